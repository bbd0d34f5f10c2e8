## Values

cause_overflow = { $operation }의 값이 { $type_name } 범위를 넘습니다. { $advice }
cause_use_wider = { $wider } 타입을 쓰세요.
cause_use_widest = 나머지를 더 일찍 구하거나 상한을 두어 값을 작게 유지하세요. 아니면 { $widest } 타입을 쓰세요.
cause_overflow_reported = 결과가 타입의 범위를 넘습니다: { $error }.
cause_rounded = { $exact }의 값을 { $type_name } 타입으로 나타내면 오차가 생깁니다: { $rounded }. { $advice }
cause_rounded_result = 결과의 자릿수가 { $type_name } 타입의 정밀도를 넘어서 반올림됩니다: { $rounded }. { $advice }
cause_use_integers = 정수로 계산하세요.
cause_use_python_integers = `//`, `math.isqrt`, `bit_length` 등을 써서 정수로 계산하세요.

## What was thrown

cause_index = 인덱스가 범위를 벗어납니다: { $error }.
cause_outside = 길이가 { $len }인데 { $position }번 인덱스에 접근합니다.
cause_exception = 실행 중에 오류가 납니다: { $error }.
cause_no_entry = 실행을 시작할 `public static void main(String[] args)`가 없습니다.
cause_no_return = 이 함수가 값을 반환하지 않고 끝납니다.
cause_input = 읽는 방식이 입력과 맞지 않습니다: { $error }. 위의 입력과 비교해 보세요.
cause_wide_token = 입력에 { $type_name } 범위를 넘는 수({ $token })가 있습니다. { $wider } 타입으로 읽으세요.
cause_whole_line = 한 줄 전체(`{ $text }`)를 수 하나로 읽고 있습니다. 먼저 공백으로 나누세요.
cause_past_input = 입력이 끝났는데 더 읽으려고 합니다. 읽는 줄의 수를 위의 입력과 비교해 보세요.
cause_recursion = 재귀가 스택의 한도보다 깊어집니다. 호출할 때마다 종료 조건에 가까워지는지 확인하세요. 원래 그만큼 깊어지는 풀이라면 반복문으로 바꾸세요.
cause_recursion_limit = 재귀가 Python의 한도보다 깊어집니다. 호출할 때마다 종료 조건에 가까워지는지 확인하세요. 원래 그만큼 깊어지는 풀이라면 반복문으로 바꾸거나 `sys.setrecursionlimit`을 쓰세요.
cause_memory = 메모리가 바닥납니다. 전체를 만들지 않는 방법을 찾아보세요.
cause_large_array = 이 배열의 길이는 { $len }입니다.
cause_large_variable = 이때 `{ $name }`의 길이는 { $len }입니다.
cause_large_request = 여기서 한 번에 { $megabytes } MB를 할당하려고 합니다.

## Time

cause_slow = `{ $name }` 값이 커질수록 시간이 늘어납니다. { $low }일 때 { $quick } ms, { $middle }일 때 { $slow } ms가 걸리고, { $failing }일 때는 제한을 넘습니다.
cause_time_goes_here = 시간은 이 줄에서 쓰였습니다.
cause_stuck = 이 반복문은 { $rounds }번을 돌았고, 조건에 쓰인 값이 더는 바뀌지 않았습니다: { $stuck }.
cause_endless_loop = 이렇게 작은 입력에서도 끝나지 않습니다. 중단했을 때 이 반복문은 { $rounds }번째 돌고 있었습니다.
cause_endless = 이렇게 작은 입력에서도 끝나지 않습니다. 끝나지 않는 반복문이나 호출이 있는지 찾아보세요.
cause_endless_output = 정답보다 훨씬 길게 출력하고도 멈추지 않아서 중간에 끊었습니다.

## The output

cause_silent = 아무것도 출력하지 않고 끝납니다.
cause_not_flushed = 프로그램이 끝날 때까지 출력이 이 버퍼에 남아 있습니다. `flush()`나 `close()`를 호출하세요.
cause_hidden_character = 보이지 않는 문자(코드 { $code })만 빼면 출력이 맞습니다. 출력하기 전에 모든 칸을 채우세요.
cause_spacing = 공백과 줄바꿈만 빼면 출력이 맞습니다.
cause_float = 정답({ $right })을 실수 형식({ $written })으로 출력했습니다. 정수로 출력하세요.
cause_bigint = 정답({ $right })을 BigInt 형식({ $written })으로 출력했습니다. `toString()`의 결과를 출력하세요.
cause_brackets = 괄호, 쉼표, 따옴표만 빼면 출력이 맞습니다. 원소만 출력하세요.
cause_letter_case = 대소문자만 빼면 출력이 맞습니다.
cause_extra_text = 정답 말고도 다른 내용(`{ $text }`)을 출력했습니다. 채점할 때는 정답만 출력해야 합니다.
cause_one_more = 비교한 테스트 { $tests }개 모두에서 출력이 정답보다 1 큽니다.
cause_one_less = 비교한 테스트 { $tests }개 모두에서 출력이 정답보다 1 작습니다.
cause_moved = 비교한 테스트 { $tests }개 모두에서 출력이 `{ $name }` 대신 `{ $moved }`일 때의 정답과 같습니다. 0부터 세는지 1부터 세는지 확인하세요.
cause_swapped = 비교한 테스트 { $tests }개 모두에서 출력이 두 값(`{ $one }`, `{ $other }`)을 맞바꿨을 때의 정답과 같습니다.
