"""Runs a solution on a thread with a large stack, where the main thread's cannot be raised."""

import os
import runpy
import sys
import threading

# Windows takes less than 256 MB.
threading.stack_size(min(int(sys.argv.pop()), 255) << 20)


def run() -> None:
    try:
        runpy.run_path(sys.argv.pop(), run_name="__main__")
    except SystemExit as end:
        if end.code:
            fail(end)
    except BaseException as error:  # noqa: BLE001 - a thread would swallow it
        fail(error)


def fail(error: BaseException) -> None:
    sys.stdout.flush()
    sys.excepthook(type(error), error, error.__traceback__)
    os._exit(1)


# A thread that a solution starts after the main thread has ended would be refused.
thread = threading.Thread(target=run)
thread.start()
thread.join()
