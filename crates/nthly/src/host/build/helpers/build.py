"""Compiles a solution, and prints where its modules are and which interpreter runs it.

The text is compiled, and not the file, since a copy is UTF-8 whatever its `coding` line says.
"""

import marshal
import os
import sys
from importlib.util import MAGIC_NUMBER

home, *sources, compiled = sys.argv[1:]
sys.tracebacklimit = 0
for source in sources:
    with open(source, encoding="utf-8") as text:
        code = compile(text.read(), source, "exec", dont_inherit=True)
with open(compiled, "wb") as file:
    file.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

# As at a judge, no `queue.py` beside the source hides the standard library's.
standard = [folder for folder in sys.path[1:] if not folder.endswith("-packages")]
print(os.pathsep.join(filter(None, [*standard, home, os.environ.get("PYTHONPATH")])))
# A version manager's shim in front of the interpreter can take longer than a test.
print(sys.executable)
