#!/usr/bin/env python3
"""The Python package's array calls, beside other packages and beside the same calls in Rust.

Needs cargo, and `pip install . geopandas numpy-hilbert-curve`. Rivals take turns, and each one's
least time counts.
"""

import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import hilbert as numpy_hilbert_curve
import numpy as np
from geopandas.tools.hilbert_curve import _encode as geopandas_encode

import nthly

POINTS = 10**6
ORDER = 16
ROUNDS = 25
RUST = ["cargo", "run", "--quiet", "--profile", "python", "--package", "nthly-py", "--example", "array_calls"]

random = np.random.default_rng(1)
keys = random.integers(4**ORDER, size=POINTS, dtype=np.uint64)
positions = random.integers(10**18, size=POINTS, dtype=np.uint64)
xs, ys = nthly.morton.decode(keys)
word = nthly.word("0->01,1->0")


def seconds(work: Callable[[], object]) -> float:
    """Of the second of two calls, so that no rival meets the caches that another has left."""
    work()
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def beside_packages() -> None:
    points, wide = np.stack([xs, ys], axis=1), (xs.astype(np.int64), ys.astype(np.int64))
    rivals: dict[str, Callable[[], object]] = {
        "GeoPandas": lambda: geopandas_encode(ORDER, xs, ys),
        "nthly, uint32": lambda: nthly.hilbert.encode(ORDER, xs, ys),
        "nthly, int64": lambda: nthly.hilbert.encode(ORDER, *wide),
    }
    assert np.array_equal(geopandas_encode(ORDER, xs, ys), nthly.hilbert.encode(ORDER, xs, ys))
    rounds = [[seconds(work) for work in rivals.values()] for _ in range(ROUNDS)]
    least = dict(zip(rivals, np.min(rounds, axis=0), strict=True))
    # It takes seconds, so it gets a tenth of the points, and one round.
    least["numpy-hilbert-curve"] = 10 * seconds(lambda: numpy_hilbert_curve.encode(points[::10], 2, ORDER))
    peer = min(least["GeoPandas"], least["numpy-hilbert-curve"])
    for name, taken in least.items():
        print(f"10^6 Hilbert keys, {name}: {taken * 1e3:.2f} ms, {peer / taken:.2f}× the best peer")


def beside_rust() -> None:
    calls: dict[str, Callable[[], object]] = {
        "hilbert.encode": lambda: nthly.hilbert.encode(ORDER, xs, ys),
        "hilbert.decode": lambda: nthly.hilbert.decode(ORDER, keys),
        "morton.encode": lambda: nthly.morton.encode(xs, ys),
        "morton.decode": lambda: nthly.morton.decode(keys),
        "take": lambda: word.take(positions),
        "rank": lambda: word.rank(1, positions),
    }
    pipe, folder = subprocess.PIPE, Path(__file__).parent
    with subprocess.Popen(RUST, stdin=pipe, stdout=pipe, text=True, cwd=folder) as rust:

        def in_rust(name: str) -> float:
            assert rust.stdin and rust.stdout
            print(name, name, sep="\n", file=rust.stdin, flush=True)
            return [float(rust.stdout.readline()) for _ in range(2)][1]

        for name, work in calls.items():
            rounds = [(in_rust(name), seconds(work)) for _ in range(ROUNDS)]
            peer, own = np.min(rounds, axis=0) * 1e9 / POINTS
            print(f"{name}: {own:.2f} ns each, Rust {peer:.2f} ns, {own / peer:.2f}× its time")


if __name__ == "__main__":
    beside_packages()
    beside_rust()
