"""The largest inputs of the catalogue's problems."""
import random
import string

RANDOM = random.Random(1)


def text(letters: str, length: int) -> str:
    return "".join(RANDOM.choices(letters, k=length))


def ints(count: int, low: int, high: int) -> str:
    return " ".join(str(RANDOM.randint(low, high)) for _ in range(count))


def table(side: int, values: list[str], separator: str = " ") -> str:
    return "\n".join(separator.join(RANDOM.choices(values, k=side)) for _ in range(side))


def lines(count: int, low: int, high: int) -> str:
    return ints(count, low, high).replace(" ", "\n")


def abc_242_d(letters: int, queries: int, highest: int = 10**18) -> str:
    """Each query has a level of its own, up to `highest`."""
    levels = [RANDOM.randint(0, highest) for _ in range(queries)]
    rows = (f"{level} {RANDOM.randint(1, min(10**18, letters << min(level, 60)))}\n" for level in levels)
    return f"{text('ABC', letters)}\n{queries}\n{''.join(rows)}"


def fibonacci_factor(length: int) -> str:
    older, newer = "0", "1"
    while len(newer) < 2 * length:
        older, newer = newer, newer + older
    return newer[length // 2:][:length]


def largest() -> dict[str, str]:
    return {
        "abc-106-c": f"{'1' * 99}9\n{10**18}",
        "abc-220-c": f"100000\n{ints(10**5, 1, 10**9)}\n{10**18}",
        "abc-242-d": abc_242_d(10**5, 10**5),
        "abc-247-c": "16",
        "abc-357-c": "6",
        "abc-380-d": f"{text(string.ascii_letters, 2 * 10**5)}\n200000\n{ints(2 * 10**5, 1, 10**18)}",
        "boj-1019": f"{10**9}",
        "boj-1030": f"10 8 6 {8**9} {8**9 + 49} {8**9 - 25} {8**9 + 24}",
        "boj-1074": "15 32767 32767",
        "boj-10830": f"5 {2**36 + 2**34 - 1}\n{table(5, [str(entry) for entry in range(1001)])}",
        "boj-1094": "63",
        "boj-10994": "100",
        "boj-11444": f"{10**18}",
        "boj-11729": "20",
        "boj-1193": f"{10**7}",
        "boj-1300": f"{10**5}\n{10**9}",
        "boj-14956": f"32768 {2**30}",
        "boj-1629": f"{2**31 - 2} {2**31 - 1} {2**31 - 19}",
        "boj-1654": f"10000 10000\n{lines(10**4, 1, 2**31 - 1)}",
        "boj-1662": "1(" * 7 + "9(" * 9 + "12" + ")" * 16,
        "boj-16974": "50 4321098765432109",
        "boj-17297": f"{2**30 - 1}",
        "boj-1780": f"2187\n{table(2187, ['-1', '0', '1'])}",
        "boj-1790": f"{10**8} 788888898",
        "boj-18222": f"{10**18}",
        "boj-1891": f"50 {text('1234', 50)}\n12345 -54321",
        "boj-1992": f"64\n{table(64, ['0', '1'], '')}",
        "boj-2292": f"{10**9}",
        "boj-23250": f"60 {2**60 - 1}",
        "boj-2447": "2187",
        "boj-2448": "3072",
        "boj-2630": f"128\n{table(128, ['0', '1'])}",
        "boj-2805": f"{10**6} {2 * 10**9}\n{ints(10**6, 0, 10**9)}",
        "boj-2869": f"100 99 {10**9}",
        "boj-2885": "999999",
        "boj-4779": "12\n" * 100,
        "boj-5904": f"{10**9}",
        "cf-1141-e": f"{10**12} 200000\n{ints(2 * 10**5, -10**6, 10**6 - 10**4)}",
        "cf-185-a": f"{10**18}",
        "cf-36-b": "3 5\n.*.\n*..\n..*",
        "cf-743-b": f"50 {2**50 - 1}",
        "cf-768-b": f"{2**50 - 12345} {2**49} {2**49 + 10**5}",
        "cf-896-a": "10\n" + "".join(f"{10**5 - query} {10**18 - query}\n" for query in range(10)),
        "cses-2205": "16",
        "cses-2431": f"1000\n{lines(1000, 10**17, 10**18)}",
        "kattis-batmanacci": f"100000 {10**18}",
        "kattis-fibonacci": f"100\n{fibonacci_factor(10**5)}\n" * 10,
        "lc-1545": f"20 {2**20 - 1}",
        "lc-3337": f"{text(string.ascii_lowercase, 10**5)}\n{10**9}\n{ints(26, 1, 25)}",
        "usaco-cowcode": f"{text(string.ascii_uppercase, 30)} {10**18}",
    }
