## Verdicts

judge_accepted = 맞았습니다!! 테스트 { $tests }개를 통과했습니다
judge_wrong_answer = 틀렸습니다
judge_too_much_output = 틀렸습니다 (출력이 너무 길어 중간에 끊었습니다)
judge_runtime_error = 런타임 에러 ({ $status })
judge_out_of_time = 시간 초과 (제한 { $seconds }초)
judge_out_of_memory = 메모리 초과 (제한 { $megabytes } MB)
judge_compile_error = 컴파일 에러
judge_failed = { $what } - { $number }번 테스트 ({ $stage })
judge_failed_and_shrunk = { $what } - { $number }번 테스트 ({ $stage }). 입력을 줄여서 찾은 반례입니다
judge_exit_status = 종료 코드 { $code }
judge_signal = 시그널 { $number }

## Why there is no verdict

judge_no_verdict = 판정할 수 없습니다
judge_passed_without_verdict = 테스트 { $tests }개를 통과했지만 판정할 수 없습니다
judge_no_long_input = { $far } 더 긴 입력은 만들지 못했습니다. 조건을 `require` 대신 `read` 줄에 적거나(`sorted=true`, `distinct=true`, `one_of`), 헤더의 `tests`에 긴 입력을 넣거나, 상한을 낮춰 주세요.
judge_no_large_answer = { $far } 값이 더 크면 답을 구하는 일이 nthly의 한도를 넘습니다. 정의를 더 빠르게 고치거나, 상한을 낮추거나, 맞는 프로그램에서 답을 가져오세요.
judge_missing_library = 풀이가 쓰는 `{ $library }` 라이브러리는 일부 채점 서버에는 있지만 이 컴퓨터에는 없습니다. 컴파일러나 인터프리터가 찾을 수 있는 곳에 설치하거나, 직접 빌드한 뒤 `nthly check PROBLEM -- COMMAND…`로 채점해 주세요.
judge_no_driver = { $file } 파일에는 함수만 있는데, nthly는 Python, JavaScript(`.js`), Java, C++ 함수만 호출할 수 있습니다. 표준 입력을 읽고 답을 출력하는 `main`을 추가해 주세요.
judge_narrow_long = 아래 입력에서 실패했지만, `long`이 채점 서버에서는 64비트이고 이 컴퓨터에서는 { $bits }비트여서 그럴 수도 있습니다. `long long`으로 바꿔서 다시 채점해 주세요.

## The stages of the tests

judge_stage_example = 예제
judge_stage_given = 출제자가 넣은 입력
judge_stage_small = 작은 입력
judge_stage_bound = 경곗값
judge_stage_pattern = 규칙적인 입력
judge_stage_seam = 재귀의 경계
judge_stage_power = 2의 거듭제곱 근처
judge_stage_random = 무작위

## Notes under a verdict

judge_time_and_memory = 실행 시간은 최대 { $milliseconds } ms, 메모리는 최대 { $megabytes } MB입니다.
judge_time_only = 실행 시간은 최대 { $milliseconds } ms입니다. 메모리는 재지 않았습니다.
judge_unanswered = `--against` 프로그램이 제한 안에 답을 내지 못한 테스트 { $tests }개는 건너뛰었습니다.
judge_refused = 입력이나 답이 nthly의 한도를 넘는 입력 { $inputs }개는 건너뛰고 다른 입력으로 대신했습니다.
judge_short_of_bound = `{ $name }`의 상한은 { $bound }인데, 테스트는 { $reached }까지만 해 보았습니다.
judge_not_utf8 = { $file } 파일에 UTF-8이 아닌 바이트가 있어서 그럴 수도 있습니다. 파일을 UTF-8로 저장해 주세요.
judge_not_main = 백준이나 AtCoder에 제출하려면 클래스 이름이 `Main`이어야 하고, `package` 줄이 없어야 합니다.
judge_found_problem = 경로에서 찾은 문제는 { $problem } ({ $title })입니다.

## The parts of a report

judge_input = 입력
judge_input_cut = 입력 (전체는 `--json`에서 볼 수 있습니다)
judge_expected = 정답
judge_one_right_answer = 정답의 한 예
judge_rejected = 틀린 이유
judge_got = 내 출력
judge_got_differs = 내 출력 ({ $line }번째 줄, { $column }번째 글자부터 다릅니다)
judge_stderr = 표준 에러
judge_why = 원인
judge_first_failure = 반례 발견: { $what }. 다음 입력을 더 살펴보는 중입니다.
judge_to_see_why = 풀이 보기
judge_nothing = (없음)
judge_answer_unknown = (한도를 넘어서 구하지 못했습니다)
judge_more_lines = … ({ $lines }줄 생략)
judge_compiler_past_limits = 컴파일러가 시간이나 메모리 한도를 넘었습니다.
judge_wrote_tests = { $folder } 폴더에 테스트 { $tests }개를 저장했습니다

## Progress

judge_testing = 테스트 진행 중
judge_shrinking = 더 작은 반례를 찾는 중
judge_watching = 원인을 찾는 중
progress_terms = 항 계산 중

## Mistakes in a problem

judge_input_leads_here = `read` 줄이 허용하는 입력에서 이 오류가 납니다: `{ $input }`
judge_output_leads_here = 입력이 `{ $input }`, 출력이 `{ $output }`일 때 이 오류가 납니다
judge_in_example = { $problem }의 예제 { $number }번에서 난 오류입니다
judge_in_given_test = { $problem }의 `tests` 중 { $number }번째 입력에서 난 오류입니다
judge_example_disagrees = { $problem }의 예제 { $number }번에 적힌 답은 `{ $stated }`인데, 프로그램의 출력은 `{ $printed }`입니다
judge_no_input_found = { $problem }의 조건에 맞는 입력을 찾지 못했습니다
judge_no_input_found_help = 범위를 확인하고, 조건은 되도록 `require` 대신 `read`의 범위에 적어 주세요
judge_prints_no_answer = { $problem }에는 답을 출력하는 부분이 없습니다
judge_prints_no_answer_help = `--against SOURCE` 옵션을 쓰면 맞는 프로그램에서 답을 가져옵니다
judge_answer_too_long = 답의 크기가 한도({ $megabytes } MB)를 넘습니다
judge_input_too_long = 입력의 정수와 글자 수가 한도({ $most }개)를 넘습니다
judge_unknown_argument = `arguments`에 { $problem }의 `read` 줄에 없는 이름이 있습니다: `{ $name }`
judge_unknown_argument_help = 쓸 수 있는 이름은 { $names }입니다

## The program that gives the right answers

judge_reference_not_compiled = 정답을 내야 할 프로그램({ $name })이 컴파일되지 않습니다
judge_reference_fails = 정답을 내야 할 프로그램({ $name })이 입력 `{ $input }`에서 비정상 종료했습니다 ({ $status })
judge_it_says = 프로그램이 남긴 메시지는 다음과 같습니다.
    { $quoted }
judge_reference_answered_nothing = { $name } 프로그램이 제한 안에 답을 낸 테스트가 하나도 없습니다
judge_reference_answered_nothing_help = 문제 헤더의 `seconds`나 `megabytes`를 늘려 주세요

## Mistakes in what is checked

judge_no_function = { $file } 파일에는 함수만 있는데, { $problem } 문제는 함수를 호출하는 방식(`function`)이 아닙니다
judge_no_function_help = 표준 입력을 읽고 답을 출력하는 프로그램으로 작성해 주세요
judge_other_function = { $problem } 문제가 호출하는 함수가 { $file } 파일에 없습니다: `{ $function }`
judge_other_function_help = 함수 이름을 맞추거나, 표준 입력을 읽고 답을 출력하도록 작성해 주세요
judge_no_solution = 채점할 풀이를 지정하지 않았습니다
judge_solution_is_problem = 풀이 자리에 .nth 파일이 있습니다
judge_argument_order = 문제를 먼저, 풀이를 그다음에 적습니다: `nthly check PROBLEM SOURCE`
judge_own_problem = 전체 목록은 `nthly list`로 볼 수 있습니다. 목록에 없는 문제는 `read` 줄만 적은 .nth 파일을 만들고, `--against` 옵션으로 완전 탐색 풀이를 주면 됩니다
judge_unknown_language = { $file } 파일이 어떤 언어인지 알 수 없습니다
judge_unknown_language_help = 지원하는 확장자는 { $extensions }입니다
    그 밖의 풀이는 이렇게 실행합니다: `nthly check PROBLEM -- COMMAND…`
judge_no_compiler_flags = `--flags`는 컴파일러에 넘기는 옵션이어서 { $language } 풀이에는 쓸 수 없습니다
judge_open_quote_in_flags = `--flags` 안의 따옴표가 닫히지 않았습니다
judge_expected_seconds = 2나 0.5 같은 양수를 적어 주세요
judge_test_exists = { $file } 파일이 이미 있어서 아무것도 저장하지 않았습니다
judge_test_exists_help = 다른 폴더를 고르거나, `--force` 옵션으로 덮어써 주세요

## The system

judge_missing_tool = { $language } 풀이({ $file })에 필요한 프로그램을 찾을 수 없습니다: `{ $tool }`
judge_missing_tool_help = { $package } 설치가 필요합니다. 이미 설치했다면 그 폴더를 PATH에 추가해 주세요
judge_cannot_run = `{ $tool }` 실행에 실패했습니다: { $reason }
judge_command_in_quotes = 명령 전체를 따옴표로 묶지 말고 적어 주세요: `-- { $command }`
judge_no_temporary_folder = 임시 폴더를 만들 수 없습니다: { $reason }
judge_cannot_catch = Ctrl-C를 받을 수 없습니다: { $reason }
judge_interrupted = 중단했습니다

## Help

about_check = 풀이를 채점하고, 가장 작은 반례를 찾습니다
help_check_problem = `nthly list`에 나오는 번호나 이름, 또는 .nth 파일의 경로입니다. 풀이의 경로에 문제 번호나 이름이 있으면 생략할 수 있습니다
help_check_source = C, C++, Go, Java, JavaScript, Kotlin, Python, Rust 중 하나로 쓴 풀이, 또는 풀이가 든 폴더입니다. 샌드박스가 없으므로 다른 사람의 코드도 사용자의 권한으로 실행됩니다
help_check_command = 소스 파일 대신 지정하는, 풀이를 실행하는 명령입니다
help_check_seconds = 테스트 하나의 시간 제한(초)입니다. 생략하면 문제의 제한에 언어별 추가 시간을 더합니다
help_check_megabytes = 테스트 하나의 메모리 제한(MB)입니다. 생략하면 문제의 제한에 언어별 추가 메모리를 더합니다
help_check_flags = 컴파일러에 더 넘길 옵션입니다 (예: "-std=c++17 -Wall")
help_check_no_causes = 풀이가 틀린 원인을 찾지 않습니다
help_check_json = 채점 결과를 JSON 객체로 출력합니다. 폴더를 채점하면 풀이마다 한 줄씩 출력합니다
help_check_csv = 폴더의 채점 결과를 스프레드시트에서 열 수 있는 파일로도 저장합니다
help_check_against = 정답을 문제 대신 이 프로그램에서 가져옵니다
help_check_tests = 테스트의 개수입니다
help_check_seed = 시드가 같으면 테스트도 같습니다
about_gen = `check`가 실행할 테스트를 NAME.in과 NAME.out 파일로 저장합니다
help_gen_dir = 저장할 폴더입니다. 없으면 새로 만듭니다
help_gen_force = 이름이 같은 파일을 덮어씁니다

class_path = 경로
class_problem = 문제
class_verdict = 결과
class_cause = 원인
class_folder = 폴더
class_solved = 맞힌 수
class_at_line = { $line }번째 줄: { $what }
class_no_sources = { $folder } 폴더에 풀이 파일이 없습니다
class_csv_needs_folder = `--csv`는 `nthly check class --csv marks.csv`처럼 폴더를 채점할 때 씁니다
class_against_needs_problem = `--against`는 한 문제의 정답만 만들므로, 폴더 앞에 그 문제를 적어 주세요
