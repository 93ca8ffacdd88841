"""What runs in a worker's process.

Each line of standard input is a numbered task, which cancels the one before it. Each line of
standard output is a numbered result.
"""

import io
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Generator, Iterable
from queue import SimpleQueue
from typing import Any, NoReturn

from canfield.engine.jobs.protocol import NO_TASK, Item, decode, encode

_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_HEARTBEAT_SECONDS = 0.5

_output = threading.Lock()


def serve() -> NoReturn:
    """Run each task as `task(interrupted=...)`. A task of None only cancels."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority()
    requests: SimpleQueue[bytes] = SimpleQueue()
    working = threading.Event()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    threading.Thread(target=_send_heartbeats, args=(working,), daemon=True).start()
    try:
        while True:
            request = requests.get()
            working.set()
            number, task = decode(request)
            if task is not None and requests.empty():
                _send(number, _run(number, task, lambda: not requests.empty()))
            working.clear()
    finally:
        os._exit(1)  # an orderly exit would crash on the thread that is reading


def _run(number: int, task: Callable[..., object], interrupted: Callable[[], bool]) -> object:
    """The task's result, or an error for the window to log."""
    try:
        result = task(interrupted=interrupted)
        if not isinstance(result, Generator):
            return result
        for value in result:
            if interrupted():
                break
            _send(number, Item(value))
        return None
    except Exception:
        return ChildProcessError(traceback.format_exc())


def _send(number: int, content: object) -> None:
    line = encode(number, content)
    with _output:
        sys.stdout.buffer.write(line)
        sys.stdout.buffer.flush()


def _send_heartbeats(working: threading.Event) -> NoReturn:
    while True:
        working.wait()
        time.sleep(_HEARTBEAT_SECONDS)
        _send(NO_TASK, None)


def _listen(requests: SimpleQueue[bytes]) -> NoReturn:
    try:
        for line in _input_lines():
            requests.put(line)
    finally:
        # The system closes the pipe however the window ends, so this process cannot outlive it.
        os._exit(0)


def _input_lines() -> Iterable[bytes]:
    if sys.platform == "win32":
        import _winapi

        class OverlappedInput(io.RawIOBase):
            """QProcess opens the pipe as overlapped, on which a plain read can fail at any time."""

            def readable(self) -> bool:
                return True

            def readinto(self, buffer: Any) -> int:
                pipe = _winapi.GetStdHandle(_winapi.STD_INPUT_HANDLE)
                reading, _ = _winapi.ReadFile(pipe, len(buffer), overlapped=True)
                size, _ = reading.GetOverlappedResult(True)
                buffer[:size] = reading.getbuffer()
                return size

        return io.BufferedReader(OverlappedInput())
    return sys.stdin.buffer


def _lower_priority() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
