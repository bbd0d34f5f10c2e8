export const EXAMPLES = {
  carpet: `ring("#") = grid("###", "#.#", "###")
rug = iterate(ring, grid("#"), 40)

count(rug, "#")
rug
`,
  word: `word = thue_morse[:10^18]

count(word, [1, 1])
word
`,
  burger: `burger(0) = "P"
burger(n) = "B" + burger(n-1) + "P" + burger(n-1) + "B"

len(burger(50))
count(burger(50)[:4321098765432109], "P")
burger(50)
`,
  curve: `hilbert(30)[123456789, 987654321]
hilbert(5)
`,
  problem: `---
title = "Stairs"
task = "Level 0 is the letter a. Level n is level n-1, then b, then level n-1 again. How many b are among the first k letters of level n?"
examples = [{ in = "3 10", out = "5" }]

[ko]
title = "계단"
task = "레벨 0은 글자 a입니다. 레벨 n은 레벨 n-1, b, 레벨 n-1을 이어 붙인 것입니다. 레벨 n의 처음 k글자 중 b는 몇 개인지 구하세요."
---
stairs(0) = "a"
stairs(n) = stairs(n-1) + "b" + stairs(n-1)

read n: int(0, 50), k: int(1, len(stairs(n)))
print(count(stairs(n)[:k], "b"))
`,
};

export type ExampleName = keyof typeof EXAMPLES;

export const EXAMPLE_INPUTS: Partial<Record<ExampleName, string>> = { problem: "3 10" };
