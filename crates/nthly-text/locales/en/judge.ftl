## Verdicts

judge_accepted = accepted on { $tests } { $tests ->
        [one] test
       *[other] tests
    }
judge_wrong_answer = wrong answer
judge_too_much_output = wrong answer (far too long, and cut off)
judge_runtime_error = runtime error ({ $status })
judge_out_of_time = time limit exceeded ({ $seconds } s)
judge_out_of_memory = memory limit exceeded ({ $megabytes } MB)
judge_compile_error = compile error
judge_failed = { $what } on test { $number } ({ $stage })
judge_failed_and_shrunk = { $what } on test { $number } ({ $stage }), shrunk to this input
judge_exit_status = exit status { $code }
judge_signal = signal { $number }

## Why there is no verdict

judge_no_verdict = no verdict
judge_passed_without_verdict = no verdict, though it passed { $tests } { $tests ->
        [one] test
       *[other] tests
    }
judge_no_long_input = { $far } No longer input could be made. State each condition in a `read` line and not in `require` (`sorted=true`, `distinct=true`, `one_of`), put a long input in the header's `tests`, or lower the bound.
judge_no_large_answer = { $far } With a greater value, the answer is past nthly's limits. Write a faster definition, lower the bound, or take the answers from another program that is right.
judge_missing_library = The solution uses `{ $library }`, which some judges have and this machine lacks. Install it where the compiler or the interpreter finds it, or build the solution yourself and run `nthly check PROBLEM -- COMMAND…`.
judge_no_driver = { $file } is only a function, and nthly can call one in Python, JavaScript (`.js`), Java and C++ alone. Add a `main` that reads standard input and prints the answer.
judge_narrow_long = It fails on the input below, but `long` has { $bits } bits here and 64 at a judge, which may be the cause. Write `long long`, and check it again.

## The stages of the tests

judge_stage_example = example
judge_stage_given = given
judge_stage_small = small
judge_stage_bound = bound
judge_stage_pattern = pattern
judge_stage_seam = seam
judge_stage_power = power
judge_stage_random = random

## Notes under a verdict

judge_time_and_memory = The slowest test took { $milliseconds } ms, and the most memory was { $megabytes } MB.
judge_time_only = The slowest test took { $milliseconds } ms. Memory was not measured.
judge_unanswered = Tests skipped, since the `--against` program was too slow or too large for them: { $tests }.
judge_refused = Inputs skipped, and replaced by others, since they or their answers are past nthly's limits: { $inputs }.
judge_short_of_bound = The tests took `{ $name }` only to { $reached }, and its bound is { $bound }.
judge_not_utf8 = { $file } has bytes that are not UTF-8, which may be the cause. Save it as UTF-8.
judge_not_main = To submit it at Baekjoon or AtCoder, call the class `Main`, and have no `package` line.
judge_found_problem = The path names the problem { $problem }: { $title }.

## The parts of a report

judge_input = input
judge_input_cut = input (`--json` gives all of it)
judge_expected = expected
judge_one_right_answer = one right answer
judge_rejected = why it is wrong
judge_got = got
judge_got_differs = got (differs in line { $line }, column { $column })
judge_stderr = standard error
judge_why = why
judge_first_failure = Found: { $what }. Looking closer at this input:
judge_to_see_why = to see why
judge_nothing = (nothing)
judge_answer_unknown = (not known: it is past a limit)
judge_more_lines = … ({ $lines } more)
judge_compiler_past_limits = The compiler ran out of time or memory.
judge_wrote_tests = wrote { $tests } { $tests ->
        [one] test
       *[other] tests
    } to { $folder }

## Progress

judge_testing = tests
judge_shrinking = looking for a smaller input
judge_watching = looking for the cause
progress_terms = terms

## Mistakes in a problem

judge_input_leads_here = the `read` lines allow the input `{ $input }`, which leads here
judge_output_leads_here = the input `{ $input }` with the output `{ $output }` leads here
judge_in_example = this is in example { $number } of { $problem }
judge_in_given_test = this is in input { $number } of the `tests` of { $problem }
judge_example_disagrees = example { $number } of { $problem } has the answer `{ $stated }`, but its program prints `{ $printed }`
judge_no_input_found = found no input that { $problem } accepts
judge_no_input_found_help = check its bounds, and state what you can in them and not in `require`
judge_prints_no_answer = { $problem } prints no answer
judge_prints_no_answer_help = take the answers from a program that is right, with `--against SOURCE`
judge_answer_too_long = the answer is past the limit of { $megabytes } MB
judge_input_too_long = the input is past the limit of { $most } integers and letters
judge_unknown_argument = `arguments` has `{ $name }`, which no `read` line of { $problem } names
judge_unknown_argument_help = the names are { $names }

## The program that gives the right answers

judge_reference_not_compiled = { $name }, which is to give the right answers, does not compile
judge_reference_fails = { $name }, which is to give the right answers, fails on the input `{ $input }` ({ $status })
judge_it_says = it says:
    { $quoted }
judge_reference_answered_nothing = { $name } answered no test within the limits
judge_reference_answered_nothing_help = raise `seconds` or `megabytes` in the problem's header

## Mistakes in what is checked

judge_no_function = { $file } is only a function, but { $problem } has no `function` to call
judge_no_function_help = write a whole program, which reads standard input and prints the answer
judge_other_function = { $problem } calls `{ $function }`, which { $file } does not define
judge_other_function_help = give the function that name, or read standard input and print the answer
judge_no_solution = there is no solution to check
judge_solution_is_problem = the solution is a .nth file
judge_argument_order = the problem comes first, and then the solution: `nthly check PROBLEM SOURCE`
judge_own_problem = `nthly list` shows them all. For another, put its `read` lines in a .nth file, and give a brute force with `--against`
judge_unknown_language = cannot tell the language of { $file }
judge_unknown_language_help = the extensions are { $extensions }
    any other solution runs as `nthly check PROBLEM -- COMMAND…`
judge_no_compiler_flags = `--flags` is for a compiler, and { $language } has none
judge_open_quote_in_flags = a quote in `--flags` is not closed
judge_expected_seconds = expected a positive number, such as 2 or 0.5
judge_test_exists = { $file } is there already, so nothing was written
judge_test_exists_help = choose another folder, or replace the files with `--force`

## The system

judge_missing_tool = cannot find `{ $tool }`, which { $file } needs as { $language }
judge_missing_tool_help = install { $package }, or put its folder in PATH
judge_cannot_run = cannot run `{ $tool }`: { $reason }
judge_command_in_quotes = write the command without quotes around it: `-- { $command }`
judge_no_temporary_folder = cannot make a temporary folder: { $reason }
judge_cannot_catch = cannot catch Ctrl-C: { $reason }
judge_interrupted = interrupted

## Help

about_check = Judge a solution, and find a smallest input on which it fails
help_check_problem = An id or a name from `nthly list`, or the path of a .nth file. Leave it out if the solution's path has the problem's number or name
help_check_source = The solution, in C, C++, Go, Java, JavaScript, Kotlin, Python or Rust, or a folder of them. This is no sandbox: other people's code runs with your rights too
help_check_command = A command that runs the solution, in place of a source
help_check_seconds = The time for one test, in place of the problem's limit and its allowance for the language
help_check_megabytes = The memory for one test, in place of the problem's limit and its allowance for the language
help_check_flags = More flags for the compiler, such as "-std=c++17 -Wall"
help_check_no_causes = Do not look for why the solution is wrong
help_check_json = Print the report as one JSON object, or one for each source in a folder
help_check_csv = Also write a folder's rows to this file, for a spreadsheet
help_check_against = Take the right answers from this program, and not from the problem
help_check_tests = How many tests
help_check_seed = The same seed gives the same tests
about_gen = Write the tests that `check` would run, as NAME.in and NAME.out
help_gen_dir = The folder to write to, which is made if it is missing
help_gen_force = Replace files of the same names

class_path = path
class_problem = problem
class_verdict = verdict
class_cause = cause
class_folder = folder
class_solved = solved
class_at_line = line { $line }: { $what }
class_no_sources = there is no solution's source under { $folder }
class_csv_needs_folder = `--csv` is for a folder of solutions, as in `nthly check class --csv marks.csv`
class_against_needs_problem = `--against` gives the answers of one problem, so name that before the folder
