## Values

cause_overflow = { $operation } does not fit { $type_name }. { $advice }
cause_use_wider = Use { $wider }.
cause_use_widest = Keep the value smaller, by taking a remainder sooner or by capping it, or use { $widest }.
cause_overflow_reported = The result does not fit its type: { $error }.
cause_rounded = { $exact } comes out as { $rounded } in a { $type_name }, which is not its exact value. { $advice }
cause_rounded_result = The result has more digits than a { $type_name } keeps, and is rounded to { $rounded }. { $advice }
cause_use_integers = Work in integers.
cause_use_python_integers = Work in integers, with `//`, `math.isqrt` or `bit_length`.

## What was thrown

cause_index = A position is out of range: { $error }.
cause_outside = Position { $position } is out of range, since the length is { $len }.
cause_exception = The run goes wrong with: { $error }.
cause_no_entry = Java finds no `public static void main(String[] args)` to start from.
cause_no_return = This function reaches its end without returning a value.
cause_input = What is read does not fit the input: { $error }. Compare it with the input above.
cause_wide_token = The input has { $token }, which does not fit { $type_name }. Read it as a { $wider }.
cause_whole_line = The whole line `{ $text }` is read as one number. Split it first.
cause_past_input = It reads on after the input has ended. Compare the lines that it reads with the input above.
cause_recursion = The calls go deeper than the stack allows. Check that each comes nearer to a base case. If they are meant to go that deep, use a loop.
cause_recursion_limit = The calls go deeper than Python's limit. Check that each comes nearer to a base case. If they are meant to go that deep, use a loop or `sys.setrecursionlimit`.
cause_memory = The memory runs out. Look for a way that does not build the whole thing.
cause_large_array = This array has { $len } items.
cause_large_variable = `{ $name }` has { $len } items by then.
cause_large_request = This asks for { $megabytes } MB at once.

## Time

cause_slow = The time grows with `{ $name }`: { $quick } ms at { $low }, { $slow } ms at { $middle }, and past the limit at { $failing }.
cause_time_goes_here = This is where it was spent.
cause_stuck = This loop had gone round { $rounds } times, and the values in its condition had stopped changing: { $stuck }.
cause_endless_loop = It is still running on this tiny input. This loop had gone round { $rounds } times when it was stopped.
cause_endless = It is still running on this tiny input. Look for a loop or a call that never ends.
cause_endless_output = It was still printing when its output was cut off, far past the answer's length.

## The output

cause_silent = It ends without printing anything.
cause_not_flushed = This writer still holds output at the end. Call its `flush()` or `close()`.
cause_hidden_character = The output is right but for a character that does not show, whose code is { $code }. Fill every cell before it is printed.
cause_spacing = The output is right but for its spaces and line ends.
cause_float = { $written } is the answer { $right }, printed as a float. Print an integer.
cause_bigint = { $written } is the answer { $right }, printed as a BigInt. Print its `toString()`.
cause_brackets = The output is right but for its brackets, commas or quotes. Print the items themselves.
cause_letter_case = The output is right but for its capitals and small letters.
cause_extra_text = The output has the answer, but also `{ $text }`. A judge wants the answer alone.
cause_one_more = On all { $tests } tests compared, the output is the answer + 1.
cause_one_less = On all { $tests } tests compared, the output is the answer - 1.
cause_moved = On all { $tests } tests compared, the output is the answer for `{ $moved }` in place of `{ $name }`. Check whether it counts from 0 or from 1.
cause_swapped = On all { $tests } tests compared, the output is the answer with `{ $one }` and `{ $other }` swapped.
