## Errors

level_error = error
level_help = help

## Values that are cut short

brief_sequence = { $head } … { $tail } ({ $len } letters)
brief_unmeasured = { $head } … { $tail } (very many letters)
brief_infinite = { $head } … (infinite)
brief_corner =
    { $corner }
    … (the top left of { $rows } rows and { $cols } columns)

## The end of an explanation

page_title = How the answer was found
answer_heading = answer
answer_in_line = answer: { $answer }
answer_is_empty = nothing is printed
answer_is_cut = ⋮ (--all shows the rest)
