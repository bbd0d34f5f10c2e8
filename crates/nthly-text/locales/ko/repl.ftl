## The session

repl_greeting = nthly { $version }. 도움말은 `help`, 끝내려면 Ctrl-D를 입력하세요.
repl_cancelled = 취소했습니다. 지금까지의 정의는 그대로 남아 있습니다
repl_not_text = 입력한 내용이 UTF-8 텍스트가 아닙니다
repl_no_terminal = 터미널을 사용할 수 없습니다: { $reason }

## Help

repl_own_name = 직접 정의한 이름입니다: `{ $name }`
repl_unknown_name = 없는 이름입니다: `{ $name }`
repl_unknown_name_help = `help`를 입력하면 이름 목록을 볼 수 있습니다
repl_keys = `help 이름`은 그 이름을 설명하고, Tab 키는 이름을 자동 완성합니다. 여는 괄호나 연산자, 쉼표로 끝나는 줄은 다음 줄로 이어집니다. Ctrl-C는 계산을 취소하고 Ctrl-D는 REPL을 끝냅니다.
repl_binding = 값에 이름을 붙입니다
repl_rule = 규칙을 경우별로 정의합니다
repl_print = 값을 출력합니다
repl_sequences = 이어 붙이기, 반복, 자르기
repl_choice = 조건식, a가 none이면 b
repl_least = c가 참이 되는 가장 작은 n
repl_read = 입력 한 줄을 읽습니다
repl_repeat = 블록을 q번 실행합니다
repl_require = 입력의 조건, 검산
repl_bisect = c가 참이 되는 경계를 이분 탐색합니다
repl_comprehension = 리스트로 새 리스트를 만듭니다
repl_for = 원소마다 실행, 조건이 참일 때 실행

## Commands

repl_explain = 답을 구하는 과정을 설명합니다
repl_solve = 문제의 정답을 출력합니다
repl_draw = 값을 그림 파일로 저장합니다
repl_load = 파일을 실행하고 그 정의를 가져옵니다
repl_request_incomplete = `{ $word }` 뒤에 빠진 것이 있습니다
repl_request_help =
    { $word ->
        [explain] `explain burger 2 7`처럼 문제나 식을 써 주세요
        [solve] `solve snail 2 1 5`처럼 문제를 써 주세요
        [draw] `draw carpet(4) -o carpet.png`처럼 값과 파일 이름을 써 주세요
       *[load] `load rules.nth`처럼 파일 이름을 써 주세요
    }
