## Folds

fold_levels = ⋮ 레벨 { $count }개 생략
fold_tries = ⋮ { $count }번 생략
fold_steps = ⋮ { $count }단계 생략 (--all 옵션으로 모두 볼 수 있습니다)
fold_hint = ⋮ 자리에 생략된 줄은 --all 옵션으로 볼 수 있습니다.
too_many_steps = ⋮ 이후 단계는 너무 많아 기록하지 않았습니다

## Statements

assertion_holds = assert { $claim } (성립합니다)
assertion_left = 좌변: { $left }
assertion_right = 우변: { $right }

## The headings of columns

column_level = 레벨
column_length = 길이
column_count = { $pattern } 개수
column_sum = 합
column_peak = 최고점
column_step = 과정
column_position = 위치
column_letters = 지나온 길이
column_letters_left = 남은 길이
column_adds = 더하는 값
column_total = 합계
column_seen = 나온 횟수
column_running_sum = 누적 합
column_cuts = 자른 횟수
column_side = 한 변
column_order = 방문 순서
column_cell = 행, 열
column_quarter =
    { $base ->
        [2] 사분면
       *[3] 구역
    }
column_visit = 방문 번호
column_row = 행
column_col = 열
column_block = 블록
column_shape = 세로, 가로
column_part = 들어갈 구역
column_condition = 조건
column_answer_range = 답의 범위

## A descent through a sequence

method_letter = 길이만 알면 찾는 위치가 어느 조각에 있는지 알 수 있습니다. 위치는 0부터 셉니다. 위치가 조각의 길이 이상이면 그 길이만큼 빼고 건너뛰고, 아니면 그 조각 안으로 들어갑니다.
method_cut = 남은 길이보다 크지 않은 조각은 통째로 가져갑니다. 그래도 모자라면 다음 조각을 잘라서 같은 일을 반복합니다.
method_prefix = 앞에서부터 조각을 봅니다. 남은 길이 안에 통째로 들어가는 조각은 미리 구한 값을 그대로 더하고, 일부만 걸치는 조각을 만나면 그 안으로 들어갑니다.
method_find = 나온 횟수가 { $seen }번을 넘지 않는 동안은 조각을 통째로 건너뛰고, 넘게 되는 조각 안으로 들어갑니다.
method_find_word = 나온 횟수가 { $seen }번을 넘지 않는 동안은 조각을 통째로 건너뛰고, 넘게 되는 조각 안으로 들어갑니다. 패턴은 그것이 끝나는 조각에서 셉니다.
method_reach = 누적 합이 { $height }에 한 번도 닿지 않는 조각은 통째로 더하고, 처음으로 닿는 조각 안으로 들어갑니다.
method_whole = 조각마다 구해 둔 값을 모두 더합니다.
method_whole_modulo = 조각마다 구해 둔 값을 더하면서 나머지만 남깁니다(mod { $modulus }).
step_start = 시작
step_in = { $parts } 안에서
step_skip = { $part } 건너뛰기
step_take = { $part } 포함
step_cut = { $part } 자르기
step_stop = { $part }에 도착
step_across_joins = 조각의 경계에 걸친 것
copies_by_length = 한 주기의 길이가 { $size }입니다. 통째로 지나는 주기는 { $room } // { $size } = { $copies }번입니다.
copies_by_count = 한 주기에 { $size }번 나옵니다. 통째로 지나는 주기는 { $room } // { $size } = { $copies }번입니다.
copies_by_height =
    한 주기마다 { $sum }씩 오르지만 도중에는 { $peak }까지 올라갑니다.
    통째로 지나는 주기는 ceil_div({ $rise } - { $peak }, { $sum }) = { $copies }번입니다.
copy_height = 한 주기의 합은 { $sum }, 도중의 최고점은 { $peak }입니다.
slice_is_difference = 구간의 값은 두 접두사의 차입니다: { $to_end } - { $to_start }.
ending_past_the_end = 그 위치에 닿기 전에 수열이 끝납니다.
ending_never = 남은 어느 조각에서도 목표에 닿지 못합니다.
ending_of_word = 여기가 패턴의 마지막 글자이므로 시작 위치는 { $last } - { $before }입니다.
huge_amount = 매우 큼

## The levels of a substitution

legend_of_levels = { $rule }^n(c) 표기는 문자 c에 치환을 n번 적용한 결과를 뜻합니다.
legend_of_stretches = (x 중 y 뒤)는 x에서 조각 y보다 뒤에 오는 부분 전체이고, (x 중 y 앞)은 앞에 오는 부분 전체입니다.
stretch_after = ({ $whole } 중 { $inner } 뒤)
stretch_before = ({ $whole } 중 { $inner } 앞)

## Curves

method_visit =
    { $base ->
        [2] 분할 정복입니다. 찾는 칸이 어느 사분면에 있는지 보고, 그보다 먼저 방문하는 사분면의 칸 수를 한꺼번에 더한 뒤 그 사분면 안으로 들어갑니다.
       *[3] 분할 정복입니다. 찾는 칸이 아홉 구역 중 어디에 있는지 보고, 그보다 먼저 방문하는 구역의 칸 수를 한꺼번에 더한 뒤 그 구역 안으로 들어갑니다.
    }
method_point =
    { $base ->
        [2] 방문 번호를 사분면 하나의 칸 수로 나눕니다. 몫은 몇 번째 사분면인지를, 나머지는 그 안에서의 방문 번호를 알려 줍니다.
       *[3] 방문 번호를 구역 하나의 칸 수로 나눕니다. 몫은 몇 번째 구역인지를, 나머지는 그 안에서의 방문 번호를 알려 줍니다.
    }
legend_of_order = 방문 순서는 각 자리를 몇 번째로 방문하는지 0부터 적은 것이며, / 기호는 줄바꿈입니다.
curve_window_starts = 행과 열은 곡선 전체를 기준으로 한 것입니다. 잘라 낸 영역은 { $row }행 { $col }열에서 시작합니다.
part_of_square =
    { $ninth ->
        [0] 왼쪽 위
        [1] 가운데 위
        [2] 오른쪽 위
        [3] 왼쪽 가운데
       *[4] 한가운데
        [5] 오른쪽 가운데
        [6] 왼쪽 아래
        [7] 가운데 아래
        [8] 오른쪽 아래
    }

## Grids

method_cell = 블록마다 찾는 칸이 들어 있는 구역으로 내려갑니다. 행, 열, 구역 모두 왼쪽 위에서 0부터 셉니다.
block_of_letter = 레벨 { $level }의 { $letter }
block_of_grids = 이어 붙인 격자
grid_size = { $rows }×{ $cols } 크기의 격자입니다.

## Searches

search_doubles = 조건이 참이 될 때까지 보폭을 두 배씩 늘립니다
search_halves = 남은 범위의 가운데를 확인해 범위를 절반씩 줄입니다
probe_holds = 참
probe_fails = 거짓
probe_test = { $test } { $truth }
range_between = { $low } 이상 { $high } 이하
range_from = { $low } 이상

## Captions

caption_bar = 파란 조각은 통째로 지나간 부분이고, 빨간 선이 찾는 위치입니다.
caption_bars = 파란 조각은 통째로 지나간 부분이고, 빨간 선이 찾는 위치입니다. 각 막대는 바로 위 막대의 주황색 조각을 확대한 것입니다.
caption_start_of_sum = 누적 합의 처음 부분입니다.
caption_arrival = { $letters }번째 원소에서 누적 합이 처음으로 { $height }에 닿습니다.
caption_running_sum = 누적 합의 그래프입니다.
caption_grid = 격자의 모습입니다.
caption_curve = 파란색에서 빨간색 순서로 방문합니다.
caption_curve_and_cell = 파란색에서 빨간색 순서로 방문하며, 동그라미가 찾는 칸입니다.
caption_squares = 각 정사각형은 바로 앞 그림의 주황색 부분을 확대한 것입니다.
