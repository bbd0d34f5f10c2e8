## Files and streams

file_not_text = { $name }의 { $line }번째 줄이 UTF-8 텍스트가 아닙니다
file_not_text_help = UTF-8로 저장해 주세요
file_unreadable = 파일을 읽을 수 없습니다: { $name } ({ $reason })
file_unwritable = 저장할 수 없습니다: { $name } ({ $reason })
file_has_extension = 파일 이름을 `{ $name }.nth`까지 써 주세요
file_reason_missing = 그런 파일이나 폴더가 없습니다
file_reason_denied = 권한이 없습니다
file_reason_folder = 파일이 아니라 폴더입니다
file_reason_not_folder = 경로 중간에 폴더가 아닌 것이 있습니다
file_reason_exists = 이미 있습니다
file_reason_full = 저장 공간이 부족합니다
file_reason_read_only = 읽기 전용 디스크입니다
standard_input = 표준 입력
prompt_for_more = 다음 입력 (끝내려면 Ctrl-D)

## Drawing

draw_unknown_format = 어떤 형식으로 저장할지 알 수 없습니다: { $name }
draw_unknown_format_help = 파일의 확장자를 .svg 또는 .png로 해 주세요
draw_nothing = 프로그램이 아무것도 출력하지 않아 그릴 것이 없습니다
draw_nothing_help = 마지막 줄에 `carpet(4)` 같은 격자나 곡선, 리스트를 써 주세요
