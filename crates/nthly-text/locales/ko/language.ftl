unknown_language = 지원하지 않는 언어입니다: `{ $typed }`. `ko`와 `en` 중에서 골라 주세요
