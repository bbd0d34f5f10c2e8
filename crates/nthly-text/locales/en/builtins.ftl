print_has_no_value = `print` is a statement, and has no value
print_has_no_value_help = put it on a line of its own
zeros_of_zero = the trailing zeros of 0 never end
no_such_character = no character has the number { $code }
argument_too_small = { $role } must be { $least } or more, but is { $value }
text_not_integer = { $text } is not an integer
no_extreme = the sequence is empty
no_extreme_help = `default=` gives the value for no items, as in `max(s, default=0)`
chapter_integers = Integers and text
chapter_sequences = Sequences
chapter_lists = Lists
chapter_substitutions = Substitutions
chapter_words = Words
chapter_grids = Grids and curves
grid_has_no_length = a grid has no length
grid_has_no_length_help = `rows(g)` and `cols(g)` give its size
