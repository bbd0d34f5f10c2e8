"""Runs a solution in Pyodide as `python3 solution.py` would. The worker then restores the memory."""

import ast
import atexit
import io
import linecache
import os
import sys
import threading
import traceback
import types
from contextlib import suppress

FILE = "solution.py"
# How Python says that a number does not fit its 32-bit lengths.
PAST_32_BITS = ("ssize_t", "index-sized", "C long", "too many items")

compiled = compile("", FILE, "exec")


def run_at_once(thread: threading.Thread) -> None:
    """There are no threads, and solutions start one only for its larger stack."""
    thread.run()


threading.Thread.start = run_at_once  # type: ignore[method-assign, assignment]
threading.Thread.join = lambda *_: None  # type: ignore[method-assign]
threading.stack_size = lambda *_: 0
os.environ["ONLINE_JUDGE"] = "1"
sys.argv = [FILE]
sys.dont_write_bytecode = True
# A judge has none of these, and what they changed would outlast a test.
sys.modules.update(dict.fromkeys(["js", "pyodide", "pyodide_js"]))  # type: ignore[arg-type]


def prepare(source: str) -> str:
    """Compiles the solution and loads its modules, once for all tests. Returns any syntax error."""
    global compiled
    try:
        compiled = compile(source, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    for node in ast.walk(ast.parse(source)):
        with suppress(Exception):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    __import__(alias.name)
            elif isinstance(node, ast.ImportFrom) and node.module:
                __import__(node.module)
    # Solutions use it for infinity, and a judge's is this large.
    sys.maxsize = 2**63 - 1
    return ""


def run() -> str:
    """Runs the solution. Returns its exit status, or what ended it."""
    streams = [
        open(number, mode, encoding="utf-8", closefd=False)  # noqa: SIM115 - open until the end
        for number, mode in enumerate("rww")
    ]
    for name, stream in zip(["stdin", "stdout", "stderr"], streams, strict=True):
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    if "random" in sys.modules:
        sys.modules["random"].seed()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    end = execute(vars(main))
    atexit._run_exitfuncs()
    for stream in [*vars(main).values(), sys.stdout, *streams]:
        if isinstance(stream, io.IOBase):
            with suppress(Exception):
                stream.flush()
    return end


def execute(names: dict[str, object]) -> str:
    try:
        exec(compiled, names)  # noqa: S102 - running the solution is the point
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return str((end.code or 0) % 256)
        print(end.code, file=sys.stderr)
        return "1"
    except BaseException as error:  # noqa: BLE001 - each is the solution's own
        own_frames = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, own_frames)
        if isinstance(error, OverflowError) and any(it in str(error) for it in PAST_32_BITS):
            return "past32_bits"
        if isinstance(error, RecursionError) and "Stack overflow" in str(error):
            return "out_of_stack"
        return type(error).__name__
    return "0"
