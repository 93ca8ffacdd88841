"""A game as a value: all that is stored of it."""

from collections.abc import Iterable
from datetime import date, timedelta
from enum import IntEnum, StrEnum
from typing import NamedTuple

from canfield.rules import Link, Move, RuleSet
from canfield.rules.position import casino_score


class Help(IntEnum):
    """How much of a game was not the player's own doing. The numbers are stored."""

    NONE = 0
    SOLVER = 1
    """The solver has said something of the deal, or the game holds moves that a link gave."""
    SHOWN = 2
    """The player saw the deal won, and has not won it."""


class Disclosure(StrEnum):
    """What the player has been shown of a deal number, under any rules. The texts are stored."""

    HINT = "hint"
    GIVEN_MOVES = "moves"
    HELP = "help"
    RESERVE = "reserve"
    """It was dealt face up, which is help under the rules that hide it."""


class Origin(NamedTuple):
    """Why this deal was chosen."""

    level: str | None = None
    """A `Difficulty`, for a deal that was picked as winnable."""
    daily: str | None = None
    """The ISO date of which it is the deal of the day."""
    late: bool = False
    """Whether the first move on the deal came after that date."""

    def on(self, today: date, attempts: Iterable["Summary"] = ()) -> "Origin":
        """For a move made today. A deal that any of its `attempts` began in time stays on time."""
        if self.daily is None:
            return self
        day = date.fromisoformat(self.daily)
        return self._replace(late=day < today and not any(it.began_in_time(day) for it in attempts))


class Summary(NamedTuple):
    """A stored game without its moves. The field names are the database's columns."""

    id: int
    deal: int
    rules: RuleSet
    length: int
    cursor: int
    elapsed_ms: int
    help: int
    played: bool
    """Whether the player has made a move, as opposed to being handed moves by a link."""
    won: bool
    abandoned: bool
    counted: bool
    played_at: float
    cards_up: int
    level: str | None
    daily: str | None
    late: bool
    blocked: bool | None = None
    """Whether it stands at a dead end; None until that has been worked out."""
    banked_cards: int = 0
    """The most cards that were up before any help; 0 if it began with given moves."""
    unassisted: bool = False
    """Whether it is known that no hint or undo came before its end."""
    begun_on: str | None = None
    """The local ISO date of the player's first move."""
    first_sight: bool = False
    """Whether no other game, hint, help or given move on its number came before its end."""
    hints: int = 0

    @property
    def origin(self) -> Origin:
        return Origin(self.level, self.daily, bool(self.late))

    @property
    def score(self) -> int:
        return casino_score(self.cards_up)

    @property
    def began_with_given_moves(self) -> bool:
        return not self.banked_cards

    @property
    def move_count(self) -> int:
        return self.length if self.won else self.cursor

    @property
    def is_finished(self) -> bool:
        return bool(self.won or self.abandoned or self.blocked)

    def counts_for(self, day: date) -> bool:
        """Of a game on that day's deal. A friend further east may send it on the evening before."""
        return bool(self.played) and self._first_day >= (day - timedelta(days=1)).isoformat()

    def began_in_time(self, day: date) -> bool:
        """Of a game on that day's deal."""
        if self.daily:
            return bool(self.played and not self.late)
        return self.counts_for(day) and self._first_day <= day.isoformat()

    @property
    def _first_day(self) -> str:
        return str(self.begun_on or date.fromtimestamp(self.played_at))


class Record(NamedTuple):
    summary: Summary
    moves: tuple[Move, ...]
    """Those that wait to be redone included."""
    batched: frozenset[int] = frozenset()
    turned: int = 0
    replayed_from: int | None = None
    hinted: frozenset[int] = frozenset()
    """The plies, from 1, whose move a hint showed."""

    @property
    def link(self) -> Link:
        return Link(self.summary.deal, self.summary.rules, self.moves)
