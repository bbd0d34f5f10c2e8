playground_picture = 지금 보이는 부분의 그림
playground_time_is_scaled = 브라우저는 채점 서버보다 느리므로, 테스트마다 이 언어 시간 제한의 { $scale }배인 { $seconds }초를 적용했습니다.
playground_out_of_stack = 재귀가 브라우저의 한계보다 깊어져서 채점할 수 없습니다. 입력: `{ $input }`
playground_past_32_bits = 길이나 인덱스가 브라우저용 Python의 한계인 2^31을 넘어서 채점할 수 없습니다. 입력: `{ $input }`
playground_use_the_program = 의도한 동작이라면 내 컴퓨터에서 `nthly check` 명령으로 채점하세요
