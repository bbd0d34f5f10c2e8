print_has_no_value = `print`는 문장이므로 값이 없습니다
print_has_no_value_help = 한 줄에 따로 써 주세요
zeros_of_zero = 0은 2로 끝없이 나누어떨어집니다
no_such_character = { $code }번 문자는 없습니다
argument_too_small = { $role }에는 { $least } 이상의 수가 와야 하는데, 받은 값은 { $value }입니다
text_not_integer = 정수가 아닌 문자열입니다: { $text }
no_extreme = 수열이 비어 있습니다
no_extreme_help = `max(s, default=0)`처럼 원소가 없을 때의 값을 줄 수 있습니다
chapter_integers = 정수와 문자열
chapter_sequences = 수열
chapter_lists = 리스트
chapter_substitutions = 치환
chapter_words = 문자열 조합론
chapter_grids = 격자와 곡선
grid_has_no_length = 격자에는 길이가 없습니다
grid_has_no_length_help = 크기는 `rows(g)`, `cols(g)` 함수로 구합니다
