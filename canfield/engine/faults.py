"""The player's own mistakes: kept by a review, tried again, and due again until they are learnt."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from canfield.engine.history import GameHistory
from canfield.engine.jobs.runner import Job, Jobs
from canfield.engine.side_game import SideGame
from canfield.rules import RULE_SETS, CanfieldError, Link, Move, format_moves, parse_moves
from canfield.rules.moves import Moves
from canfield.solver.coaches import has_odds
from canfield.solver.review import task
from canfield.solver.review.report import Attempt, Finding, Review, ReviewedMove, settles_attempt
from canfield.storage import progress

_Key = tuple[int, str, str]


class Fault(NamedTuple):
    link: Link
    """To the position in which it was made."""
    played: Move | None
    """Release 3 did not keep it."""

    @staticmethod
    def of(game: Link, move: ReviewedMove) -> "Fault":
        return Fault(game._replace(moves=game.moves[: move.ply - 1]), move.move)

    @property
    def key(self) -> _Key:
        return self.link.deal, self.link.rules.name, format_moves(self.link.moves)


def due_on(attempts: Sequence[progress.FaultAttempt]) -> date | None:
    """A day after the first try or a miss, a week after a success, and never after two running."""
    if not attempts:
        return date.min
    *earlier, last = attempts
    if earlier and earlier[-1].solved and last.solved:
        return None
    return date.fromisoformat(last.day) + timedelta(days=7 if earlier and last.solved else 1)


class FaultBook:
    """Holds nothing itself: every answer comes from the stored faults and attempts."""

    def __init__(self, history: GameHistory) -> None:
        self._storage = history.storage

    def keep_all(self, game: Link, review: Review) -> None:
        for move in review.moves:
            if move.is_serious:
                self.keep(Fault.of(game, move))

    def keep(self, fault: Fault) -> None:
        row = progress.Fault(*fault.key, str(fault.played or ""), date.today().isoformat())
        self._storage.write(("fault", fault.key), partial(progress.add_fault, fault=row))

    def waiting(self) -> Iterator[tuple[date, Fault]]:
        """Those not yet learnt, each with the day on which it is due, the earliest first."""
        attempts = self._attempts()
        rows = ((due_on(attempts[row[:3]]), row) for row in self._storage.read(progress.faults))
        dated = [(day, row) for day, row in rows if day]
        for day, row in sorted(dated, key=lambda it: it[0]):
            if fault := _read(row):
                yield day, fault

    def due(self) -> Iterator[Fault]:
        today = date.today()
        return (fault for _, fault in takewhile(lambda it: it[0] <= today, self.waiting()))

    def due_on(self, fault: Fault) -> date | None:
        return due_on(self._attempts()[fault.key])

    def note_attempt(self, fault: Fault, *, solved: bool) -> bool:
        """Says whether it counted: a try before the fault is due again is only practice."""
        earlier, today = self._attempts()[fault.key], date.today()
        if (due_on(earlier) or date.max) > today:
            return False
        # It must come after the others, even if the clock has been put back.
        at_ms = max([time.time_ns() // 10**6, *(it.at_ms + 1 for it in earlier)])
        attempt = progress.FaultAttempt(*fault.key, at_ms, today.isoformat(), solved)
        self.keep(fault)
        self._storage.write(attempt, partial(progress.add_fault_attempt, attempt=attempt))
        return True

    def _attempts(self) -> dict[_Key, list[progress.FaultAttempt]]:
        attempts = defaultdict(list)
        for attempt in self._storage.read(progress.fault_attempts):
            attempts[attempt[:3]].append(attempt)
        return attempts


def _read(row: progress.Fault) -> Fault | None:
    """None unless its moves are legal, and the coach can judge its position."""
    try:
        link = Link(row.deal, RULE_SETS[row.rules], parse_moves(row.moves))
        position, played = link.position(), next(iter(parse_moves(row.played)), None)
    except (CanfieldError, KeyError):
        return None
    is_sound = (
        has_odds(link.rules) and not position.won and not (played and position.refusal(played))
    )
    return Fault(link, played) if is_sound else None


class Retry(SideGame):
    """A fault's position, played again. The coach judges each move, and the first try counts."""

    def __init__(
        self, fault: Fault, book: FaultBook, jobs: Jobs, on_failure: Callable[[], None]
    ) -> None:
        """`on_failure` is called when the coach cannot run."""
        super().__init__(fault.link, len(fault.link.moves))
        self.fault, self._book, self._jobs, self._on_failure = fault, book, jobs, on_failure
        self.shows_strip = True
        self.accepts = lambda _: not (self.attempt or self.awaits_coach)
        self.on_judged: Callable[[], None] | None = None
        self.was_counted = False
        """Whether the latest answer has changed the day on which the fault is due."""
        self.due_on: date | None = None
        self.is_found = False
        """Whether any try has been as good as the coach's play."""
        self._job: Job | None = None
        self._judged: tuple[Moves, Attempt] | None = None
        """The last try that was settled, up to the move that settled it."""
        self._last_ply: int | None = None
        """Of the present line, once it has played a card for good or shown one."""

    @property
    def can_undo(self) -> bool:
        return self.cursor > self.first_ply or self.way_back is not None

    @property
    def attempt(self) -> Attempt | None:
        """The coach's answer to the moves on the table, once they have settled the try."""
        if self._judged and self.link.moves[: self._judged[1].ply] == self._judged[0]:
            return self._judged[1]
        return None

    @property
    def awaits_coach(self) -> bool:
        return self._last_ply is not None and self.cursor >= self._last_ply and not self.attempt

    def play(self, moves: Sequence[Move], *, as_batch: bool = True) -> None:
        seen = self.seen
        super().play(moves, as_batch=as_batch)
        self._last_ply = None
        for ply in range(self.cursor - len(moves), self.cursor):
            if settles_attempt(seen._replace(position=self.positions[ply]), self.moves[ply]):
                self._last_ply = ply + 1
                break
        if self._job:
            self._job.cancel()
        judge = partial(task.attempt, self.link, self.first_ply)
        self._job = self._jobs.start(judge, partial(self._take, self.link.moves))

    def _take(self, moves: Moves, attempt: Attempt | None) -> None:
        if attempt is None:
            self._on_failure()
            attempt = Attempt(Finding.UNCLEAR, len(moves), 0.0, 0.0)
        if attempt.finding is Finding.UNDER_WAY:
            return
        self._judged = moves[: attempt.ply], attempt
        solved = attempt.finding is Finding.AS_GOOD
        self.is_found |= solved
        is_clear = attempt.finding is not Finding.UNCLEAR
        self.was_counted = is_clear and self._book.note_attempt(self.fault, solved=solved)
        self.due_on = self._book.due_on(self.fault)
        if self.on_judged:
            self.on_judged()
