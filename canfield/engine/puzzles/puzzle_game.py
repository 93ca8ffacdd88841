"""A puzzle on the table: it judges each move, gives hints, and notes how the attempt went."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from canfield.engine.puzzles.book import PuzzleBook
from canfield.engine.side_game import SideGame
from canfield.rules import Card, Move
from canfield.rules.moves import DRAW, Moves
from canfield.solver.puzzles.puzzle import Puzzle
from canfield.solver.puzzles.reach import WrongMove, explained, first_lost, solutions


class PuzzleHint(Enum):
    THEME = auto()
    CARD = auto()
    LINE = auto()


class PuzzleGame(SideGame):
    """One attempt is noted: a success, unless the goal is lost or a card is shown first."""

    def __init__(self, puzzle: Puzzle, book: PuzzleBook) -> None:
        link = puzzle.link
        super().__init__(link, len(link.moves))
        self.puzzle, self._book = puzzle, book
        self.shows_strip = True
        self.accepts = lambda _: not self.is_solved
        self.rating_before = self.rating = book.rating()
        """The player's."""
        self.succeeded: bool | None = None
        """None until the attempt is noted."""
        self.theme_is_told = False
        self._card_hint: tuple[Moves, Card] | None = None
        """With the moves of cards that had been made when it was given."""
        self._lost: tuple[int, WrongMove] | None = None
        """The first ply of the present line at which the goal is out of reach, and why."""

    @property
    def can_undo(self) -> bool:
        return self.cursor > self.first_ply

    @property
    def is_solved(self) -> bool:
        return self.puzzle.goal.is_reached(self.positions[self.first_ply], self.position)

    @property
    def wrong_move(self) -> WrongMove | None:
        """The one that has put the goal out of reach, if one has."""
        return self._lost[1] if self._lost and self.cursor >= self._lost[0] else None

    @property
    def is_open(self) -> bool:
        return not (self.is_solved or self.wrong_move)

    @property
    def hinted_card(self) -> Card | None:
        """It holds through draws, until a card is played."""
        if self._card_hint and self.is_open and self._card_hint[0] == self._card_moves():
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
        if was_lost:
            return
        self._lost, goal = None, self.puzzle.goal
        if self.is_solved:
            self._note(succeeded=True)
        elif count := first_lost(goal, self.positions[start:]):
            ply = start + count
            self._lost = ply, explained(goal, self.positions[ply - 1], self.moves[ply - 1])
            self._note(succeeded=False)

    def tell_theme(self) -> None:
        self.theme_is_told = True

    def tell_card(self) -> bool:
        """Says whether a way on from here was found."""
        if not (line := self._way_on()):
            return False
        self._note(succeeded=False)
        self._card_hint = self._card_moves(), next_card(SideGame.continuing(self.link, line))
        return True

    def tell_line(self) -> SideGame:
        """A game to watch: the way on from here if there is one, or else from the start."""
        self._note(succeeded=False)
        if line := self._way_on():
            game = SideGame.continuing(self.link, line)
        else:
            game = SideGame.continuing(self.puzzle.link, self.puzzle.solution_moves)
        pairs = enumerate(pairwise(game.moves[game.first_ply :]), start=game.first_ply + 1)
        game.batched = frozenset(ply for ply, pair in pairs if pair == (DRAW, DRAW))
        game.shows_strip, game.title = True, self.title
        return game

    def _way_on(self) -> Moves:
        return next(iter(solutions(self.puzzle.goal, self.position)), ()) if self.is_open else ()

    def _card_moves(self) -> Moves:
        return tuple(move for move in self.moves[self.first_ply : self.cursor] if move != DRAW)

    def _note(self, *, succeeded: bool) -> None:
        if self.succeeded is None:
            self.succeeded = succeeded
            self._book.note_attempt(self.puzzle, solved=succeeded)
            self.rating = self._book.rating()


def next_card(game: SideGame) -> Card:
    """The first that the moves still to come play."""
    ply = next(ply for ply in range(game.cursor, len(game.moves)) if game.moves[ply] != DRAW)
    return game.positions[ply].lead_card(game.moves[ply])
