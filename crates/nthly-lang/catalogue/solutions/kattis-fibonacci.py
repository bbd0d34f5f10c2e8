import sys
from functools import cache


def borders(pattern: str) -> list[int]:
    border = [0] * (len(pattern) + 1)
    matched = 0
    for i in range(1, len(pattern)):
        while matched and pattern[i] != pattern[matched]:
            matched = border[matched]
        matched += pattern[i] == pattern[matched]
        border[i + 1] = matched
    return border


def occurrences(n: int, pattern: str) -> int:
    border = borders(pattern)
    keep = len(pattern) - 1

    @cache
    def kmp(text: str) -> int:
        found = matched = 0
        for digit in text:
            while matched and digit != pattern[matched]:
                matched = border[matched]
            matched += digit == pattern[matched]
            if matched == len(pattern):
                found, matched = found + 1, border[matched]
        return found

    count = [kmp("0"), kmp("1")]
    starts, ends = ["0"[:keep], "1"[:keep]], ["0"[:keep], "1"[:keep]]
    for _ in range(2, n + 1):
        join = ends[-1] + starts[-2]
        count.append(count[-1] + count[-2] + (kmp(join) if len(join) > keep else 0))
        end = ends[-1] + ends[-2]
        starts = [starts[-1], (starts[-1] + starts[-2])[:keep]]
        ends = [ends[-1], end[max(0, len(end) - keep) :]]
    return count[n]


words = sys.stdin.read().split()
for case, (level, p) in enumerate(zip(words[::2], words[1::2]), 1):
    print(f"Case {case}: {occurrences(int(level), p)}")
