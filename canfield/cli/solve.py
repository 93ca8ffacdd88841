"""`canfield solve`: a verdict for each deal, and a summary."""

import json
import multiprocessing
import os
import re
import signal
import sys
from argparse import Namespace
from collections import Counter, deque
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing
from functools import partial
from math import inf, sqrt
from threading import Thread
from typing import TypeVar

from tqdm import tqdm

from canfield.cli.arguments import deal_texts, link_of
from canfield.language import tr
from canfield.rules import IllegalMoveError, Link, MalformedError, format_moves
from canfield.rules.errors import quoted
from canfield.rules.position import casino_score
from canfield.rules.written_deals import parse_deal
from canfield.solver import Solution, Verdict, solve
from canfield.solver.solving import solve_for_score
from canfield.solver.verdict import BestResult
from canfield.wording.names import game_name

DEFAULT_SECONDS = 10.0
MAX_JOBS = 60  # Windows cannot wait on more processes
_Z_95 = 1.959964


def run(arguments: Namespace) -> int:
    link, deals = _deals(arguments)
    seconds, jobs = _seconds(arguments.time_limit), _jobs(arguments.jobs)
    if link.moves:
        _check_moves(link, deals)
    counts: Counter[Verdict] = Counter()
    hidden = len(deals) == 1 or not (sys.stderr and sys.stderr.isatty())
    with_score = arguments.json and link.rules.scored
    answers = in_order(partial(_solve, link, seconds, with_score), deals, jobs)
    progress = tqdm(total=len(deals), unit=tr("deal"), disable=hidden, leave=False)
    try:
        with progress, closing(answers):
            for number, (solution, best) in zip(deals, answers, strict=True):
                counts[solution.verdict] += 1
                line = _line(link._replace(deal=number), solution, best, arguments.json)
                with progress.external_write_mode():
                    print(line, flush=True)
                progress.update()
    finally:
        if counts:
            print(summary(counts), file=sys.stderr)
    return 0


def summary(counts: Counter[Verdict]) -> str:
    total, winnable, unknown = counts.total(), counts[Verdict.WINNABLE], counts[Verdict.UNKNOWN]
    text = tr(
        "Winnable: {winnable} of {total}, or {share}% (95% interval: {low}% to {high}%). "
        "Lost: {lost}. Unknown: {unknown}."
    )
    low, high = winnable_interval(total, winnable, unknown)
    shares = {"share": winnable / total, "low": low, "high": high}
    point = tr(".", "decimal separator")
    return text.format(
        winnable=winnable,
        total=total,
        lost=counts[Verdict.LOST],
        unknown=unknown,
        **{name: f"{abs(100 * share):.2f}".replace(".", point) for name, share in shares.items()},
    )


def winnable_interval(total: int, winnable: int, unknown: int) -> tuple[float, float]:
    """Wilson's 95 % interval, widened to hold however the unknown deals would turn out."""
    return _wilson(winnable, total, -_Z_95), _wilson(winnable + unknown, total, _Z_95)


def _wilson(successes: int, total: int, z: float) -> float:
    spread = z * sqrt(successes * (total - successes) / total + z * z / 4)
    return (successes + z * z / 2 + spread) / (total + z * z)


def _solve(
    link: Link, seconds: float, with_score: bool, number: int
) -> tuple[Solution, BestResult | None]:
    position = link._replace(deal=number).position()
    if with_score:
        return solve_for_score(position, seconds)
    return solve(position, max_seconds=seconds), None


def _line(link: Link, solution: Solution, best: BestResult | None, as_json: bool) -> str:
    moves = None if solution.moves is None else format_moves(solution.moves)
    if not as_json:
        return " ".join(filter(None, (str(link.deal), solution.verdict, moves)))
    fields = {"deal": link.deal, "rules": link.rules.name, **solution._asdict(), "moves": moves}
    if best is not None:
        fields["best_score"] = casino_score(best.cards_up)
        fields["best_moves"] = format_moves(best.moves)
        fields["best_proven"] = best.proven
    return json.dumps(fields)


def _deals(arguments: Namespace) -> tuple[Link, range]:
    texts = deal_texts(arguments)
    if len(arguments.DEAL) > 1 and all(word.isdecimal() for word in arguments.DEAL):
        message = tr("{text} is not one deal. Write a range as 100-200.")  # not deal 100 200
        raise MalformedError(message.format(text=quoted(texts[0])))
    span = re.fullmatch(r"\s*(\d[\d\s]*)[-–]\s*(\d[\d\s]*)", texts[0]) if len(texts) == 1 else None
    link = link_of(arguments, [span[1]] if span else texts)
    last = parse_deal(span[2]) if span else link.deal
    if last < link.deal:
        raise MalformedError(
            tr("The range {range} ends before it starts.").format(range=quoted(texts[0]))
        )
    return link, range(link.deal, last + 1)


def _check_moves(link: Link, deals: range) -> None:
    for number in deals:
        try:
            link._replace(deal=number).positions()
        except IllegalMoveError as error:
            raise IllegalMoveError(f"{game_name(number)}. {error}") from None


def _seconds(text: str | None) -> float:
    try:
        seconds = DEFAULT_SECONDS if text is None else float(text.replace(",", "."))
    except ValueError:
        seconds = 0
    if not 0 < seconds < inf:
        message = tr("--time-limit takes a positive number of seconds, not {text}.")
        raise MalformedError(message.format(text=quoted(text or "")))
    return seconds


def _jobs(text: str | None) -> int:
    if text is None:
        return 1
    if not (re.fullmatch("[0-9]{1,3}", text) and 1 <= int(text) <= MAX_JOBS):
        message = tr("--jobs takes a whole number from 1 to {most}, not {text}.")
        raise MalformedError(message.format(most=MAX_JOBS, text=quoted(text)))
    return int(text)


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
