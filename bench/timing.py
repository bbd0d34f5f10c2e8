"""Times whole commands, and measures their memory."""
import json
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    status: int


def cost(command: list[str], stdin: str = "", runs: int = 3) -> Cost:
    """The least time and memory of some runs. GNU time starts each, since a child of Python inherits its peak."""
    with tempfile.TemporaryDirectory() as folder:
        given, report = Path(folder, "in"), Path(folder, "report")
        given.write_text(stdin)
        costs = []
        for _ in range(runs):
            with given.open() as source:
                start = time.perf_counter()
                done = subprocess.run(["time", "-qf", "%M", "-o", report, *command], stdin=source,
                                      stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            costs.append(Cost(time.perf_counter() - start, int(report.read_text()) / 1000, done.returncode))
        return min(costs)


def medians(commands: list[str], *options: str, rounds: int = 5) -> list[float]:
    """Each command's median time by hyperfine. They take turns, so a slow moment falls on all of them."""
    with tempfile.NamedTemporaryFile() as report:
        subprocess.run(["hyperfine", "--style=none", "--export-json", report.name, *options, *commands * rounds],
                       check=True, stderr=subprocess.DEVNULL)
        times = [result["median"] for result in json.loads(Path(report.name).read_text())["results"]]
    return [sorted(times[place::len(commands)])[rounds // 2] for place in range(len(commands))]
