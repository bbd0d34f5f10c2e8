## Labels

picture_side = side { $side }
picture_highest = highest { $high }
picture_lowest = lowest { $low }
picture_letters = after { $start } to { $end } letters

## How a picture differs from the thing itself

picture_start_only = The list is infinite, so only its start is drawn.
picture_coarse_path = Each point of the path stands for a square of side { $side }.
picture_shaded = Each pixel stands for many cells, and the fullest is drawn solid.
picture_sampled = The line joins { $samples } sums, and misses any peak between them.

## What cannot be drawn

picture_of_text = text has no running sum to draw
picture_of_text_help = give each letter a number, as in `apply(morphism("a->1,b->-1"), s)`, or draw `grid(s)`
picture_of_other = only a grid, a curve or a list can be drawn
picture_of_other_help = end the program with one, such as `carpet(4)` or `hilbert(5)`
picture_no_cells = a grid of { $rows } by { $cols } has no cells to draw
picture_empty_list = the list is empty, so it has no running sum to draw
picture_too_many_letters = this grid has { $count } letters, past the limit of { $limit } for one that is larger than its picture
picture_too_faint = this grid is so nearly blank that its shade is below the limit of 10^-300
picture_window_help = draw a window of it, as in `g[:{ $most }, :{ $most }]`
