playground_picture = A picture of the part that is in view
playground_time_is_scaled = A browser is slower than a judge, so each test had { $seconds } s, which is { $scale } times the limit for this language.
playground_out_of_stack = there is no verdict: the recursion went deeper than a browser allows, on the input `{ $input }`
playground_past_32_bits = there is no verdict: a length or an index passed 2^31, the limit of Python in a browser, on the input `{ $input }`
playground_use_the_program = if the solution is meant to go that far, judge it on your computer with `nthly check`
