## The bounds

size_heading_too_large = Why the obvious way fails
size_heading = How large it gets
size_bounds = Take an input at the bounds: { $bounds }.
bound_of_list = { $count } values of { $each } in { $name }
bound_of_text = { $count } letters in { $name }
size_about = about { $amount }
size_beyond = over 10^{ $power }

## What the obvious way would take

size_too_many_letters = The sequence then has { $size } letters, too many to build or walk through. Only its structure can give the answer.
size_too_far = The answer then lies { $size } letters in, too far to go one letter at a time.
size_few_letters = The sequence then has { $size } letters, few enough to build.
size_too_many_cells = The grid then has { $size } cells, too many to fill in. Only the part that is asked about can be worked out.
size_few_cells = The grid then has { $size } cells, few enough to fill in.
size_too_many_tries = Trying each value in turn would then take { $size } tries, which is too many.
size_few_tries = Trying each value in turn would then take { $size } tries.
size_of_search = If the answer can be as large as these values, trying each candidate in turn takes { $size } tries. Halving a range that long takes { $halvings }.
size_too_many_calls = As it is written, the recursion would then make { $size } calls. Only { $distinct } of them differ, so work each out once and keep its value.
size_few_calls = Even then, the recursion makes only { $distinct } distinct calls.

## Integers

size_needs_int = The numbers there fit int.
size_needs_int_barely = The numbers there reach { $largest }. They fit int, but a sum or a product of them may need long long.
size_needs_long = The numbers there reach { $largest }, past int: use long long.
size_needs_big = The numbers there can reach { $largest }, past long long: use big integers, or keep them from growing.
size_caps_lengths = The lengths overflow even long long. They are only compared with the position, so cap each once it is larger than any position.
