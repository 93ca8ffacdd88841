"""A puzzle on the table: it judges each move, gives hints, and is stored as it goes."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from enum import Enum, IntFlag, auto

from canfield.engine.puzzles.book import PuzzleBook
from canfield.engine.side_game import SideGame
from canfield.rules import CanfieldError, Card, Move, Position, format_moves, parse_moves
from canfield.rules.moves import DRAW, Moves
from canfield.solver.puzzles.ideas import Idea, main_idea
from canfield.solver.puzzles.puzzle import Puzzle
from canfield.solver.puzzles.reach import (
    WrongMove,
    explained,
    first_lost,
    is_solved,
    solutions,
    until_solved,
)
from canfield.storage.progress import PuzzleState


class PuzzleHint(Enum):
    THEME = auto()
    CARD = auto()
    LINE = auto()


class _Told(IntFlag):
    """What the player has been told during a try. The sum is stored, as `PuzzleState.hints`."""

    THEME = 1
    CARD = 2
    """The next one to play, for as long as no card has been played since."""
    MISS = 4


class PuzzleLine(SideGame):
    """Moves from a puzzle's position on. By itself, it is a solution to watch."""

    def __init__(self, puzzle: Puzzle, line: Moves = (), played: int = 0) -> None:
        """It opens after `played` moves of the line."""
        link = puzzle.link
        super().__init__(link._replace(moves=(*link.moves, *line)), len(link.moves) + played)
        self.puzzle, self.shows_strip = puzzle, True
        self._start_ply = len(link.moves)
        self.batch_draws()

    @property
    def start(self) -> Position:
        return self.positions[self._start_ply]

    @property
    def line(self) -> Moves:
        """As far as the cursor."""
        return tuple(self.moves[self._start_ply : self.cursor])

    @property
    def is_solved(self) -> bool:
        return is_solved(self.puzzle.goal, self.start, self.position)

    @property
    def idea(self) -> Idea | None:
        """That of the line, once it has solved the puzzle."""
        return main_idea(self.puzzle.goal, self.start, self.line) if self.is_solved else None

    @property
    def next_card(self) -> Card | None:
        """The first that the moves still to come play."""
        coming = zip(self.positions[self.cursor :], self.moves[self.cursor :], strict=False)
        return next((before.lead_card(move) for before, move in coming if move != DRAW), None)


class PuzzleGame(PuzzleLine):
    """One attempt is noted: a success, unless the goal is lost or a card is shown first."""

    def __init__(self, puzzle: Puzzle, book: PuzzleBook) -> None:
        """A puzzle that is under way comes back as it was left."""
        super().__init__(puzzle)
        self._book = book
        self.accepts = lambda _: not self.is_solved
        self.standing = book.standing()
        self.rating_before = self.standing.rating
        self.earlier_tries = self.standing.tries(puzzle)
        self.succeeded: bool | None = None
        """None until the attempt is noted."""
        self.theme_is_told = False
        self._has_ended = False
        self._card_hint: tuple[Moves, Card] | None = None
        """With the moves of cards that had been made when it was given."""
        self._lost: tuple[int, WrongMove] | None = None
        """The first ply of the present line at which the goal is out of reach, and why."""
        if state := book.under_way().get(puzzle.id):
            with suppress(CanfieldError):  # moves that make no sense leave it at its start
                self._restore(state)
        self._keep()

    @property
    def can_undo(self) -> bool:
        return self.cursor > self.first_ply

    @property
    def wrong_move(self) -> WrongMove | None:
        """The one that has put the goal out of reach, if one has."""
        return self._lost[1] if self._lost and self.cursor >= self._lost[0] else None

    @property
    def is_open(self) -> bool:
        return not (self.wrong_move or self.is_solved)

    @property
    def hinted_card(self) -> Card | None:
        """It holds through draws, until a card is played."""
        if self._card_hint and self._card_hint[0] == self._card_moves() and self.is_open:
            return self._card_hint[1]
        return None

    @property
    def next_hint(self) -> PuzzleHint:
        if self.hinted_card or not self.is_open:
            return PuzzleHint.LINE
        return PuzzleHint.CARD if self.theme_is_told else PuzzleHint.THEME

    def play(self, moves: Sequence[Move], *, as_batch: bool = True) -> None:
        start, was_lost = self.cursor, self.wrong_move
        super().play(moves, as_batch=as_batch)
        if not was_lost:
            self._find_wrong_move(start)
            if not self.is_open:
                self._note(succeeded=not self._lost)
                self._has_ended |= not self._lost
        self._keep()

    def go_to(self, cursor: int) -> None:
        super().go_to(cursor)
        self._keep()

    def tell_theme(self) -> None:
        self.theme_is_told = True
        self._keep()

    def tell_card(self) -> bool:
        """Says whether a way on from here was found."""
        if self._find_card():
            self._note(succeeded=False)
            self._keep()
        return self.hinted_card is not None

    def tell_line(self) -> PuzzleLine:
        """A game to watch: the way on from here if there is one, or else from the start."""
        self._note(succeeded=False)
        self._keep()
        puzzle, way_on = self.puzzle, self._way_on()
        line = (*self.line, *way_on) if way_on else puzzle.solution_moves
        line = until_solved(puzzle.goal, self.start, line)
        game = PuzzleLine(puzzle, line, len(self.line) if way_on else 0)
        game.title = self.title
        return game

    def move_on(self) -> None:
        """The player wants another. This one stays under way if it is begun and undecided."""
        if self.succeeded is None:
            self._book.pass_over(self.puzzle)
        is_begun = bool(self.moves[self.first_ply :]) or self.theme_is_told
        self._has_ended |= self.succeeded is not None or not is_begun
        self._keep()

    def _restore(self, state: PuzzleState) -> None:
        told = _Told(state.hints & sum(_Told))
        if _Told.MISS in told and self.standing.is_due(self.puzzle, date.today()):
            return  # another day is another try
        self.theme_is_told = _Told.THEME in told
        if _Told.MISS in told and self.earlier_tries:  # a reset may have cleared it
            self.succeeded, self.earlier_tries = False, self.earlier_tries - 1
        super().play(parse_moves(state.moves))
        self.batch_draws()
        self._find_wrong_move(self.first_ply)
        self.cursor = min(self.first_ply + state.cursor, self.cursor)
        if _Told.CARD in told:
            self._find_card()

    def _keep(self) -> None:
        facts = {
            _Told.THEME: self.theme_is_told,
            _Told.CARD: self.hinted_card,
            _Told.MISS: self.succeeded is False,
        }
        told = sum(flag for flag, holds in facts.items() if holds)
        moves = format_moves(self.moves[self.first_ply :])
        self._book.keep(self.puzzle, moves, len(self.line), told, ended=self._has_ended)

    def _find_wrong_move(self, since: int) -> None:
        self._lost, goal = None, self.puzzle.goal
        if not self.is_solved and (count := first_lost(goal, self.positions[since:])):
            ply = since + count
            self._lost = ply, explained(goal, self.positions[ply - 1], self.moves[ply - 1])

    def _find_card(self) -> bool:
        line = (*self.line, *self._way_on())
        if card := PuzzleLine(self.puzzle, line, len(self.line)).next_card:
            self._card_hint = self._card_moves(), card
        return card is not None

    def _way_on(self) -> Moves:
        """The catalogue's for as long as the player follows it, since it fits the theme."""
        if not self.is_open:
            return ()
        line, solution = self.line, self.puzzle.solution_moves
        if solution[: len(line)] == line:
            return solution[len(line) :]
        return next(iter(solutions(self.puzzle.goal, self.position)), ())

    def _card_moves(self) -> Moves:
        return tuple(move for move in self.line if move != DRAW)

    def _note(self, *, succeeded: bool) -> None:
        if self.succeeded is None:
            self.succeeded = succeeded
            self._book.note_attempt(self.puzzle, solved=succeeded)
            self.standing = self._book.standing()
