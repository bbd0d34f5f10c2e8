## The session

repl_greeting = nthly { $version }. Type `help` for help. Ctrl-D leaves.
repl_cancelled = cancelled; the definitions are kept
repl_not_text = what was typed is not UTF-8 text
repl_no_terminal = cannot use the terminal: { $reason }

## Help

repl_own_name = `{ $name }` is a name that you have defined.
repl_unknown_name = there is no name `{ $name }`
repl_unknown_name_help = `help` lists the names
repl_keys = `help NAME` describes a name, and Tab completes one. A line goes on after an open bracket, an operator or a comma. Ctrl-C cancels a query, and Ctrl-D leaves.
repl_binding = names a value
repl_rule = the clauses of a rule
repl_print = prints values
repl_sequences = joins, repeats and slices
repl_choice = a choice; b where a is none
repl_least = the smallest n for which c holds
repl_read = a line of input
repl_repeat = a block that runs q times
repl_require = a condition on the input; a claim
repl_bisect = a binary search for where c turns true
repl_comprehension = a list made from another
repl_for = a block for each item; a block if c holds

## Commands

repl_explain = shows how an answer is found
repl_solve = prints a problem's answer
repl_draw = draws a value into a file
repl_load = runs a file, and keeps its names
repl_request_incomplete = `{ $word }` needs more after it
repl_request_help =
    { $word ->
        [explain] name a problem or write an expression, as in `explain burger 2 7`
        [solve] name a problem, as in `solve snail 2 1 5`
        [draw] write a value and a file, as in `draw carpet(4) -o carpet.png`
       *[load] name a file, as in `load rules.nth`
    }
