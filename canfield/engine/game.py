"""The game on the table, with its history."""

from collections.abc import Iterator
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from canfield.engine.clock import Clock
from canfield.engine.record import Help, Record
from canfield.rules import Link, Move, Position


class Change(Enum):
    DEALT = auto()
    RESUMED = auto()
    PLAYED = auto()
    REDONE = auto()
    UNDONE = auto()
    JUMPED = auto()


class Game(QObject):
    """Owns the moves and a cursor into them. Everything else listens to `changed`."""

    changed = Signal(Change)
    helped = Signal()
    leaving = Signal()
    """The game is about to give way to another, and can still be read."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.clock = Clock(self)
        self._attended = True
        blank = Link(1)
        self._take_up(Record(blank), blank.positions())

    @property
    def position(self) -> Position:
        return self._positions[self.cursor]

    @property
    def link(self) -> Link:
        """The deal and the moves that lead to the position."""
        return Link(self.deal, self.rules, tuple(self.moves[: self.cursor]))

    @property
    def record(self) -> Record:
        whole = Link(self.deal, self.rules, tuple(self.moves))
        return Record(whole, self.cursor, self.clock.elapsed_ms, self.help, self.played)

    @property
    def ends_in_a_win(self) -> bool:
        """Whether the game was won, even if the player has gone back since."""
        return self._positions[-1].won

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def past(self) -> Iterator[tuple[Position, Move]]:
        """Each move made and the position that it was made in, the latest first."""
        for ply in reversed(range(self.cursor)):
            yield self._positions[ply], self.moves[ply]

    def start(self, link: Link) -> None:
        """Begin a game. A link with an illegal move raises, and changes nothing."""
        positions = link.positions()
        # Moves that come with a link may be anyone's, the solver's included.
        given = Help.SHOWN if positions[-1].won else Help.SOLVER if link.moves else Help.NONE
        self._replace(Record(link, len(link.moves), help=given), positions, Change.DEALT)

    def resume(self, record: Record) -> None:
        """Take up a stored game. One with an illegal move raises, and changes nothing."""
        self._replace(record, record.link.positions(), Change.RESUMED)

    def play(self, move: Move, *, by_player: bool = True) -> None:
        """Make a move, which replaces those that could be redone. Raises IllegalMoveError."""
        position = self.position.play(move)
        if position.won and self.moves[self.cursor :] == [move]:  # the same win, not a second one
            self.redo()
            return
        if self.ends_in_a_win:
            self._branch_off()
        del self.moves[self.cursor :], self._positions[self.cursor + 1 :]
        self.moves.append(move)
        self._positions.append(position)
        if not by_player:
            self.help = Help.SHOWN
        elif self.cursor == 0:  # none of the moves that were shown is left
            self.help = min(self.help, Help.SOLVER)
        self.played |= by_player
        self._move_cursor(self.cursor + 1, Change.PLAYED)

    def undo(self) -> None:
        if self.can_undo:
            self._move_cursor(self.cursor - 1, Change.UNDONE)

    def redo(self) -> None:
        if self.can_redo:
            self._move_cursor(self.cursor + 1, Change.REDONE)

    def replay(self) -> None:
        self.go_to(0)

    def go_to(self, cursor: int) -> None:
        if cursor != self.cursor and 0 <= cursor <= len(self.moves):
            self._move_cursor(cursor, Change.JUMPED)

    def note_solver_help(self) -> None:
        """Remember that the solver told the player something. A win already made stays as it is."""
        if self.help is Help.NONE and not self.ends_in_a_win:
            self.help = Help.SOLVER
            self.helped.emit()

    def set_attended(self, attended: bool) -> None:
        """Time only counts while the player is there."""
        self._attended = attended
        self._run_clock()

    def _branch_off(self) -> None:
        """Go on from here as another game, so that the won one stays whole."""
        self.leaving.emit()
        if self.cursor == 0:
            self.clock.reset(0)

    def _replace(self, record: Record, positions: list[Position], change: Change) -> None:
        self.leaving.emit()
        self._take_up(record, positions)
        self._move_cursor(record.cursor, change)

    def _take_up(self, record: Record, positions: list[Position]) -> None:
        self.deal, self.rules = record.link.deal, record.link.rules
        self.moves = list(record.link.moves)
        self.cursor, self.help, self.played = record.cursor, record.help, record.played
        self._positions: list[Position] = positions
        self.clock.reset(record.elapsed_ms)

    def _move_cursor(self, cursor: int, change: Change) -> None:
        self.cursor = cursor
        self.changed.emit(change)
        self._run_clock()

    def _run_clock(self) -> None:
        self.clock.set_running(self._attended and self.played and not self.ends_in_a_win)
