#!/usr/bin/env python3
"""A letter of the Fibonacci word, by nthly and by Sage: beside_sage.py PATH/TO/nthly

Needs `pip install passagemath-combinat passagemath-modules`. nthly's times are those of whole runs, which read each
position and print each letter. Its warm time is what more positions add to a run.
"""
import random
import subprocess
import sys
import time

import passagemath_combinat  # noqa: F401 (sets Sage up)
from sage.combinat.words.morphism import WordMorphism
from sage.rings.integer import Integer

from timing import cost

PROGRAM = 'w = word("a->ab,b->a"); repeat { read i; w[i] }'


def compare(nthly: str, digits: int, sage_queries: int, own_queries: int) -> None:
    positions = [random.randrange(10**digits // 2, 10**digits) for _ in range(2 * own_queries)]
    word = WordMorphism("a->ab,b->a").fixed_point("a")
    letters: list[str] = []
    times: list[float] = []
    for position in positions[:1 + sage_queries]:
        start = time.perf_counter()
        letters.append(word[Integer(position)])
        times.append(time.perf_counter() - start)
    sage_first, sage_warm = times[0], sum(times[1:]) / sage_queries

    command = [nthly, "eval", PROGRAM]
    texts = [" ".join(map(str, positions[:count])) for count in (1, own_queries, 2 * own_queries)]
    assert subprocess.check_output(command, input=texts[1], text=True).split()[:len(letters)] == letters
    first, half, whole = (cost(command, text, runs=5).seconds for text in texts)
    warm = (whole - half) / own_queries
    print(f"near 10^{digits}, first query: nthly {first * 1e3:.1f} ms, Sage {sage_first * 1e3:.1f} ms")
    print(f"near 10^{digits}, warm: nthly {warm * 1e6:.2f} µs, Sage {sage_warm * 1e6:.0f} µs, {sage_warm / warm:.0f}×")


if __name__ == "__main__":
    random.seed(1)
    compare(sys.argv[1], 18, sage_queries=300, own_queries=500_000)
    compare(sys.argv[1], 1000, sage_queries=5, own_queries=500)
