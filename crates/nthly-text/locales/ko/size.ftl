## The bounds

size_heading_too_large = 단순한 방법이 안 되는 이유
size_heading = 입력이 가장 클 때
size_bounds = 제한 범위의 끝값을 넣어 봅니다: { $bounds }.
bound_of_list = 값이 { $each }인 수 { $count }개({ $name })
bound_of_text = { $name }의 길이 { $count }
size_about = 약 { $amount }
size_beyond = 10^{ $power } 이상

## What the obvious way would take

size_too_many_letters = 이때 전체 길이는 { $size }입니다. 직접 만들면 시간 초과나 메모리 초과가 나므로, 만들지 않고 구조만 이용해 답을 구해야 합니다.
size_too_far = 이때 답이 나올 때까지 지나야 하는 길이는 { $size }입니다. 하나씩 따라가면 시간 초과가 나므로 한꺼번에 건너뛰어야 합니다.
size_few_letters = 이때 전체 길이는 { $size }입니다. 직접 만들어도 되는 크기입니다.
size_too_many_cells = 이때 격자의 칸 수는 { $size }입니다. 모두 채우면 시간 초과나 메모리 초과가 나므로 필요한 부분만 계산해야 합니다.
size_few_cells = 이때 격자의 칸 수는 { $size }입니다. 모든 칸을 직접 다뤄도 되는 크기입니다.
size_too_many_tries = 이때 답의 후보를 하나씩 확인하면 { $size }번을 확인해야 하므로 시간 안에 끝나지 않습니다.
size_few_tries = 이때 답의 후보를 하나씩 확인해도 { $size }번이면 됩니다.
size_of_search = 답도 이만큼 커질 수 있다면, 후보를 하나씩 확인하는 데 최대 { $size }번이 걸립니다. 범위를 절반씩 줄이면 { $halvings }번이면 됩니다.
size_too_many_calls = 이때 정의 그대로 재귀를 돌리면 호출 횟수가 { $size }입니다. 하지만 서로 다른 호출은 { $distinct }개뿐이므로, 한 번 구한 값을 저장해 두고 다시 써야 합니다.
size_few_calls = 이때도 재귀의 서로 다른 호출은 { $distinct }개뿐입니다.

## Integers

size_needs_int = 여기서 나오는 수는 int 범위에 들어갑니다.
size_needs_int_barely = 여기서 나오는 가장 큰 수는 { $largest }입니다. int 범위 안이지만, 서로 더하거나 곱할 때는 넘칠 수 있으니 long long(Java는 long)이 안전합니다.
size_needs_long = 여기서 나오는 가장 큰 수는 { $largest }입니다. int 범위를 넘으므로 long long(Java는 long)을 써야 합니다.
size_needs_big = 여기서 나올 수 있는 가장 큰 수는 { $largest }입니다. long long 범위도 넘으므로 큰 정수를 쓰거나 값이 커지지 않게 막아야 합니다.
size_caps_lengths = 길이는 long long으로도 담을 수 없습니다. 하지만 위치와 비교하는 데만 쓰이므로, 가능한 가장 큰 위치를 넘으면 더 키우지 않고 그 값으로 고정하면 됩니다.
