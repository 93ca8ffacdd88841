"""The solver's own process, which runs tasks for the window.

Each line of standard input is a numbered task, which cancels the one before it. Each line of
standard output is a numbered result.
"""

import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from typing import NoReturn

from canfield.solver.process.protocol import decode, encode

_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def serve() -> NoReturn:
    """Run each task as `task(interrupted=...)`. A task of None only cancels."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority()
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    try:
        while True:
            number, task = decode(requests.get())
            if task is not None and requests.empty():
                sys.stdout.buffer.write(encode(number, _run(task, lambda: not requests.empty())))
                sys.stdout.buffer.flush()
    finally:
        os._exit(1)  # an orderly exit would crash on the thread that is reading


def _run(task: Callable[..., object], interrupted: Callable[[], bool]) -> object:
    """The task's result, or an error for the window to log."""
    try:
        return task(interrupted=interrupted)
    except Exception:
        return ChildProcessError(traceback.format_exc())


def _listen(requests: SimpleQueue[bytes]) -> NoReturn:
    for line in sys.stdin.buffer:
        requests.put(line)
    # The system closes the pipe however the window ends, so this process cannot outlive it.
    os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
