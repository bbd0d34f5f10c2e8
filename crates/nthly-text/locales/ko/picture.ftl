## Labels

picture_side = 한 변 { $side }
picture_highest = 최댓값 { $high }
picture_lowest = 최솟값 { $low }
picture_letters = 원소 { $start }개부터 { $end }개까지 더한 값

## How a picture differs from the thing itself

picture_start_only = 무한 수열이라 앞부분만 그렸습니다.
picture_coarse_path = 경로의 점 하나는 한 변이 { $side }칸인 정사각형을 나타냅니다.
picture_shaded = 픽셀 하나에 여러 칸이 들어 있으며, 많이 채워진 곳일수록 진하게 그렸습니다.
picture_sampled = 누적 합 { $samples }개만 이은 선이라 그 사이의 오르내림은 보이지 않습니다.

## What cannot be drawn

picture_of_text = 문자열에는 누적 합이 없어 그릴 수 없습니다
picture_of_text_help = `apply(morphism("a->1,b->-1"), s)`처럼 문자마다 수를 정해 주거나 `grid(s)`를 그려 보세요
picture_of_other = 격자, 곡선, 리스트만 그릴 수 있습니다
picture_of_other_help = 마지막 줄에 `carpet(4)`, `hilbert(5)` 같은 값을 써 주세요
picture_no_cells = { $rows }×{ $cols } 격자에는 그릴 칸이 없습니다
picture_empty_list = 빈 리스트라 그릴 누적 합이 없습니다
picture_too_many_letters = 그림보다 큰 격자는 값이 { $limit }종류 이하여야 하는데, 이 격자에는 { $count }종류가 있습니다
picture_too_faint = 격자가 거의 비어 있어서 채워진 비율이 한도인 10^-300보다 작습니다
picture_window_help = `g[:{ $most }, :{ $most }]`처럼 일부만 그려 보세요
