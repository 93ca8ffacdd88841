"""Shares a range of deals among processes."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

from canfield.language import tr

_QUEUED = 2000  # a range may be vast, and one slow deal must not leave the other workers idle

Answer = TypeVar("Answer")


def in_order(
    task: Callable[[int], Answer], deals: range, jobs: int
) -> Generator[Answer, None, None]:
    """The answer for each deal. Raises ChildProcessError if a worker dies."""
    jobs = min(jobs, len(deals))
    if jobs == 1:
        yield from map(task, deals)
        return
    with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
        number = deals[0]
        try:
            queue = deque(pool.submit(task, first) for first in deals[:_QUEUED])
            for number in deals:
                if number + _QUEUED in deals:
                    queue.append(pool.submit(task, number + _QUEUED))
                yield queue.popleft().result()
        except BrokenExecutor:
            message = tr(
                "A worker process was stopped, perhaps for want of memory, at deal {deal}."
            )
            raise ChildProcessError(message.format(deal=number)) from None
        finally:
            for worker in multiprocessing.active_children():  # or the pool would finish its queue
                worker.kill()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches them all; the parent acts on it
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
