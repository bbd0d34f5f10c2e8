about_serve = 브라우저에 플레이그라운드를 열고, 이 컴퓨터의 컴파일러로 채점합니다
help_serve_port = 127.0.0.1의 포트. 브라우저는 기록을 포트마다 따로 저장합니다. 0이면 비어 있는 포트를 씁니다
help_serve_no_open = 주소만 출력하고 브라우저는 열지 않습니다
help_serve_site = 빌드한 플레이그라운드가 있는 폴더(예: web/dist)

serve_running = nthly가 실행 중입니다. 브라우저가 열리지 않으면 위 주소를 복사해 붙여 넣으세요. 끝내려면 Ctrl-C를 누르세요.
serve_press_enter = Enter를 누르면 창이 닫힙니다.
serve_no_site = 이 nthly는 플레이그라운드 없이 빌드되었습니다
serve_no_site_help = 플레이그라운드가 들어 있는 배포 파일을 쓰세요. 또는 소스의 `web` 폴더에서 `npm ci`와 `npm run build`를 실행한 다음 `--site web/dist`를 붙이세요
serve_not_a_site = 빌드한 플레이그라운드가 아닙니다: { $folder }
serve_not_a_site_help = `web` 폴더에서 `npm run build`로 만든 `web/dist`를 지정해 주세요
serve_port_is_busy = { $port }번 포트를 이미 쓰고 있습니다
serve_port_is_busy_help = 다른 창에서 nthly가 이미 실행 중일 수 있습니다. 아니라면 `--port`로 다른 포트를 고르세요. 브라우저는 기록을 포트마다 따로 저장합니다
serve_cannot_listen = { $port }번 포트를 열 수 없습니다: { $reason }
serve_cannot_listen_help = `--port`로 다른 포트를 고르세요
serve_no_randomness = 비밀 키에 쓸 난수를 운영 체제에서 받지 못했습니다: { $reason }

## What a page is told

serve_wrong_address = `nthly serve`가 출력한 주소가 아닙니다
serve_no_secret = 이 페이지는 nthly에 연결되어 있지 않습니다
serve_no_secret_help = `nthly serve`가 시작할 때 출력한 주소를 여세요. 작성한 코드는 그대로 남아 있습니다
serve_left_out = 위의 오류 때문에 목록에서 뺀 문제: { $count }개
serve_not_found = 그런 파일이 없습니다
serve_too_long = 코드와 문제를 합한 크기가 { $megabytes } MB를 넘습니다
serve_bad_request = 페이지와 프로그램의 버전이 다릅니다
serve_bad_request_help = 페이지를 새로 고쳐 주세요
serve_linked_files = 링크로 연 문제에서는 쓸 수 없는 파일 이름입니다: `{ $name }`
serve_linked_files_help = `files`의 이름은 글자, 숫자, `-`, `_`로만 짓고 .in, .out, .txt 중 하나로 끝내야 합니다
serve_linked_limits = 링크로 연 문제이므로 제한을 최대 { $seconds }초, { $megabytes } MB로 낮췄습니다(언어별 추가 시간과 메모리는 별도).
