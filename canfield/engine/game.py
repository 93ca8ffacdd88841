"""One game: a deal, its moves, and a cursor into them."""

import time
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate

from canfield.rules import Link, Move, Position
from canfield.rules.moves import DRAW
from canfield.rules.seen import Seen, count_turned
from canfield.storage.record import Help, Origin, Record, Summary


class Change(Enum):
    """What has just happened to the game on the table."""

    DEALT = auto()
    RESUMED = auto()
    PLAYED = auto()
    REDONE = auto()
    UNDONE = auto()
    JUMPED = auto()


class Game:
    """Views read it; only `Session` changes it."""

    def __init__(self, link: Link, game_id: int = 0) -> None:
        """Raises IllegalMoveError."""
        self.id, self.deal, self.rules = game_id, link.deal, link.rules
        self.positions = link.positions()
        self.moves = list(link.moves)
        self.cursor = len(self.moves)
        self.batched: frozenset[int] = frozenset()
        """The plies that are undone and redone together with the move before them."""
        self.turned = 0
        """How many cards of the dealt stock have ever been face up, undone draws included."""
        self.replayed_from: int | None = None
        """Where the cursor was before Replay, for as long as that line can be returned to."""
        self.blocked_from: int | None = None
        """The first ply known to be a dead end, or proven lost. No move leads out of either."""
        self.origin = Origin()
        self.help = Help.NONE
        self.played = False
        self.played_at = time.time()
        self.begun_on: str | None = None
        self.unassisted = True
        """Until a hint or an undo, unless it was won by then."""
        self.counted = True
        self.first_sight = True
        """Until a move is made with knowledge of the deal from outside this game."""
        self.banked_cards = 0 if self.moves else self.position.cards_up
        """The most cards that were up before any help; 0 if it began with given moves."""
        self.hints = 0
        """Asking again in one position adds none."""
        self.hinted: frozenset[int] = frozenset()
        """The plies, from 1, whose move a hint showed."""
        self._hinted_moves: dict[Position, set[Move]] = {}
        self._note_turned(self.positions)

    @classmethod
    def from_record(cls, record: Record) -> "Game":
        """Raises IllegalMoveError."""
        summary = record.summary
        game = cls(record.link, summary.id)
        game.cursor, game.batched = summary.cursor, record.batched
        game.turned, game.replayed_from = max(game.turned, record.turned), record.replayed_from
        game.origin, game.blocked_from = summary.origin, summary.cursor if summary.blocked else None
        game.help, game.played = Help(summary.help), bool(summary.played)
        game.played_at, game.counted = summary.played_at, bool(summary.counted)
        game.begun_on, game.unassisted = summary.begun_on, bool(summary.unassisted)
        game.first_sight, game.banked_cards = bool(summary.first_sight), summary.banked_cards
        game.hints, game.hinted = summary.hints, record.hinted
        for ply in game.hinted:
            game._hinted_moves.setdefault(game.positions[ply - 1], set()).add(game.moves[ply - 1])
        return game

    def record(self, elapsed_ms: int, *, left: bool = False) -> Record:
        """A game that is `left` is put away at its win, or where it was before a replay."""
        won = self.ends_in_a_win
        furthest = len(self.moves) if won else self.replayed_from or self.cursor
        cursor = furthest if left else self.cursor
        summary = Summary(
            *(self.id, self.deal, self.rules),
            length=len(self.moves),
            cursor=cursor,
            elapsed_ms=elapsed_ms,
            help=self.help,
            played=self.played,
            won=won,
            abandoned=left and not won,
            counted=self.counted,
            played_at=max(0, self.played_at),
            cards_up=self.positions[furthest].cards_up,
            level=self.origin.level,
            daily=self.origin.daily,
            late=self.origin.late,
            blocked=True if self._is_blocked_at(cursor) else None,
            banked_cards=self.banked_cards,
            unassisted=self.unassisted,
            begun_on=self.begun_on,
            first_sight=self.first_sight,
            hints=self.hints,
        )
        replayed_from = None if left else self.replayed_from
        return Record(
            summary, tuple(self.moves), self.batched, self.turned, replayed_from, self.hinted
        )

    def branch(self, game_id: int) -> "Game":
        """Another game with the same moves up to the cursor, and the same cards seen."""
        game = Game(self.link, game_id)
        game.batched = frozenset(ply for ply in self.batched if ply < self.cursor)
        game.turned, game.origin = self.turned, self.origin
        if self.banked_cards:  # its first moves are the player's own
            game.banked_cards = game.position.cards_up
        game.hinted, game._hinted_moves = self.hinted, self._hinted_moves
        return game

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def seen(self) -> Seen:
        """What the player knows of the position."""
        return Seen.of(self.position, self.turned)

    @property
    def link(self) -> Link:
        """The deal and the moves that lead to the position."""
        return Link(self.deal, self.rules, tuple(self.moves[: self.cursor]))

    @property
    def ends_in_a_win(self) -> bool:
        """Whether the game was won, even if the player has gone back since."""
        return self.positions[-1].won

    @property
    def is_blocked(self) -> bool:
        return self._is_blocked_at(self.cursor)

    @property
    def is_lost(self) -> bool:
        """Whether it is known that no win is left. A game played for its score is never lost."""
        return self.is_blocked and not self.rules.scored

    @property
    def is_under_way(self) -> bool:
        """False once it is won or blocked, and after a replay: a move then begins another game."""
        return not (self.ends_in_a_win or self.is_blocked or self.replayed_from is not None)

    @property
    def played_line(self) -> Link:
        """Moves that were taken back are no part of it, unless that would leave none."""
        end = None if self.ends_in_a_win else self.replayed_from or self.cursor or None
        return Link(self.deal, self.rules, tuple(self.moves[:end]))

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 or self.replayed_from is not None

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def past(self) -> Iterator[tuple[Position, Move]]:
        """Each move made and the position that it was made in, the latest first."""
        for ply in reversed(range(self.cursor)):
            yield self.positions[ply], self.moves[ply]

    def last_batch(self) -> list[tuple[Position, Move]]:
        """The moves that one Undo would take back, in order, as in `past`."""
        start = self.cursor - 1
        while start in self.batched:
            start -= 1
        return [(self.positions[ply], self.moves[ply]) for ply in range(max(0, start), self.cursor)]

    def play(self, moves: Sequence[Move], *, as_batch: bool = True) -> None:
        """Make moves, in place of those that could be redone.

        Raises IllegalMoveError, and then changes nothing.
        """
        positions = list(accumulate(moves, Position.play, initial=self.position))
        start, end = self.cursor, self.cursor + len(moves)
        self.moves[start:], self.positions[start:] = moves, positions
        self.batched = frozenset(ply for ply in self.batched if ply < start)
        self.batched |= frozenset(range(start + 1, end) if as_batch else ())
        self.blocked_from = self.blocked_from if self._is_blocked_at(start) else None
        self.cursor, self.replayed_from = end, None
        self.hinted = frozenset(ply for ply in self.hinted if ply <= start) | {
            ply
            for ply, (position, move) in enumerate(zip(positions, moves, strict=False), start + 1)
            if move in self._hinted_moves.get(position, ())
        }
        # A game that branches off has the moves of earlier hints. A run of draws was one hint.
        draws = {ply for ply in self.hinted if self.moves[ply - 1] == DRAW}
        self.hints = max(self.hints, len(self.hinted) - sum(ply + 1 in draws for ply in draws))
        self._note_turned(positions)

    def undo(self) -> None:
        """Take back the last batch or, at the start of the deal, the replay that led there."""
        self.go_to(self.cursor - len(self.last_batch()) if self.cursor else self.replayed_from or 0)

    def redo(self) -> None:
        end = self.cursor + 1
        while end in self.batched:
            end += 1
        self.go_to(end)

    def replay(self) -> None:
        self.note_assistance()
        self.cursor, self.replayed_from = 0, self.replayed_from or self.cursor

    def go_to(self, cursor: int) -> None:
        if cursor < self.cursor:
            self.note_assistance()
        self.cursor = cursor
        if self.replayed_from is not None and cursor >= self.replayed_from:
            self.replayed_from = None

    def note_assistance(self) -> None:
        self.unassisted &= self.ends_in_a_win

    def note_hint(self, moves: Sequence[Move]) -> None:
        """Each is the hint's whenever it is played in the position that it was shown for."""
        self.note_assistance()
        self.hints += self.is_under_way and self.position not in self._hinted_moves
        positions = accumulate(moves, Position.play, initial=self.position)
        for position, move in zip(positions, moves, strict=False):
            self._hinted_moves.setdefault(position, set()).add(move)

    def note_dead_end(self) -> None:
        self.blocked_from = self.cursor

    def _is_blocked_at(self, ply: int) -> bool:
        return self.blocked_from is not None and ply >= self.blocked_from

    def _note_turned(self, positions: Sequence[Position]) -> None:
        furthest = min(positions, key=lambda position: len(position.stock))
        self.turned = count_turned(furthest, self.turned)
