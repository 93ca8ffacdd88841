"""The mistakes of a reviewed game that are puzzles, and so can be tried before they are told."""

from canfield.engine.puzzles.book import PuzzleBook
from canfield.rules import Link
from canfield.solver.puzzles.making import puzzle_of_mistake
from canfield.solver.puzzles.puzzle import Puzzle
from canfield.solver.review.report import Review, ReviewedMove


class OwnMistakes:
    def __init__(self, book: PuzzleBook, game: Link) -> None:
        self._book, self._game = book, game
        self._puzzles: dict[int, Puzzle | None] = {}
        """By ply."""
        self._answered: set[int] = set()

    def unanswered(self, move: ReviewedMove | None) -> Puzzle | None:
        """The move's puzzle, until the player has tried it or asked for the answer."""
        return self._puzzle(move) if move and move.ply not in self._answered else None

    def note_answered(self, ply: int) -> None:
        self._answered.add(ply)

    def keep(self, review: Review) -> None:
        """Add them to the player's own puzzles."""
        for puzzle in filter(None, map(self._puzzle, review.moves)):
            self._book.add_mistake(puzzle)

    def _puzzle(self, move: ReviewedMove) -> Puzzle | None:
        if not (move.is_serious or (move.lost_game and move.is_fault)):
            return None
        if move.ply not in self._puzzles:
            before = self._game._replace(moves=self._game.moves[: move.ply - 1])
            self._puzzles[move.ply] = puzzle_of_mistake(before, move.move)
        return self._puzzles[move.ply]
