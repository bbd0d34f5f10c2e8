## Errors

level_error = 오류
level_help = 도움말

## Values that are cut short

brief_sequence = { $head } … { $tail } (길이 { $len })
brief_unmeasured = { $head } … { $tail } (매우 깁니다)
brief_infinite = { $head } … (무한)
brief_corner =
    { $corner }
    … ({ $rows }행 { $cols }열 중 왼쪽 위 부분)

## The end of an explanation

page_title = 풀이 과정
answer_heading = 정답
answer_in_line = 정답: { $answer }
answer_is_empty = 출력이 없습니다
answer_is_cut = ⋮ (나머지는 --all 옵션으로 볼 수 있습니다)
