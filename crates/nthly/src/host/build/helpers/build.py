"""Compiles a solution, and names the interpreter: a shim in front of it can be slower than a test.

The text is compiled, and not the file, since a copy is UTF-8 whatever its `coding` line says.
"""

import marshal
import sys
from importlib.util import MAGIC_NUMBER

*sources, compiled = sys.argv[1:]
sys.tracebacklimit = 0
for source in sources:
    with open(source, encoding="utf-8") as text:
        code = compile(text.read(), source, "exec", dont_inherit=True)
with open(compiled, "wb") as file:
    file.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
print(sys.executable)
