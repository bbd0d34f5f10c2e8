"""Prints a row for `verdicts/run` for each wrong solution, from the comment that `tests/judge/causes.rs` reads."""

import json
import re
import sys
from pathlib import Path

for path in map(Path, sys.argv[1:]):
    source = path.read_text("utf-8")
    if mark := re.search(r"here: (\w+)", source):
        problem, line = path.name.partition("_")[0], source.count("\n", 0, mark.start()) + 1
        row = {"about": path.name, "args": [problem, str(path.resolve())], "verdicts": ["WA", "RE", "TLE", "MLE"]}
        print(json.dumps({**row, "cause": [mark[1]], "lines": [line]}))
