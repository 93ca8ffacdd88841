"""Writes the catalogue: `python resources/puzzles/mine.py`. The result is always the same."""

from collections import Counter
from collections.abc import Iterable, Iterator

from candidates import candidates
from tqdm import tqdm

from canfield.rules import Position
from canfield.rules.moves import Moves
from canfield.solver.puzzles.making import noisy_success
from canfield.solver.puzzles.puzzle import CATALOGUE, Goal, Puzzle, PuzzleTheme, to_line
from canfield.solver.puzzles.reach import card_moves
from canfield.solver.review.causes import Step, drawn_to, is_in_talon, steps_of

DEALS = range(500_001, 509_001)
_PER_SHELF = 70
_LONGEST_OF_EACH_SHELF = (2, 3, 5, 7, 10)  # card moves

_LONGEST_COLUMN = 16  # longer ones are a matter of eyesight
_MOST_DRAWS = 45
_LEAST_SUCCESS = 0.01  # below it, only trying everything finds the line
_MOST_SUCCESS = 0.7  # above it, nearly any card will do
_LONGEST_FORCED_LINE = 5  # card moves

Shelf = tuple[Goal, PuzzleTheme, int]


def is_worth_solving(puzzle: Puzzle) -> bool:
    start, solution = puzzle.link.position(), puzzle.solution_moves
    cards = card_moves(solution)
    if max(map(len, start.columns)) > _LONGEST_COLUMN or len(solution) - cards > _MOST_DRAWS:
        return False
    if puzzle.theme is PuzzleTheme.SHIFT and not _needs_a_shift(start, solution):
        return False
    if puzzle.goal is Goal.WIN and _has_a_needless_step(start, solution):
        return False
    success = noisy_success(puzzle.goal, start)
    if success > _MOST_SUCCESS:  # seeing the split is then the whole puzzle
        is_split = (puzzle.goal, puzzle.theme) == (Goal.RESERVE, PuzzleTheme.SPLIT)
        return is_split and cards <= _LONGEST_FORCED_LINE
    return success >= _LEAST_SUCCESS


def _needs_a_shift(start: Position, solution: Moves) -> bool:
    """Otherwise it is enough to play a card that already comes, and the theme's hint misleads."""
    cards = (step.card for step in steps_of(start, solution).values())
    return any(is_in_talon(start, card) and not drawn_to(start, card) for card in cards)


def _has_a_needless_step(start: Position, win: Moves) -> bool:
    """The solver's wins are short, but not always the shortest."""
    steps = list(steps_of(start, win).values())
    return any(_wins(start, steps[:place] + steps[place + 1 :]) for place in range(len(steps)))


def _wins(position: Position, steps: list[Step]) -> bool:
    for step in steps:
        ready = drawn_to(position, step.card) or position
        moves = (it for it in ready.legal_moves() if steps_of(ready, [it]).get(0) == step)
        if not (move := next(moves, None)):
            break
        position = ready.play(move)
    return position.won


def shelf_of(puzzle: Puzzle) -> Shelf:
    cards = card_moves(puzzle.solution_moves)
    return puzzle.goal, puzzle.theme, next(it for it in _LONGEST_OF_EACH_SHELF if cards <= it)


def chosen(candidates_by_deal: Iterable[Iterable[Puzzle]]) -> Iterator[Puzzle]:
    """At most one of each deal, so that every theme comes in every length."""
    filled: Counter[Shelf] = Counter()
    for puzzles in candidates_by_deal:
        wanted = (it for it in puzzles if filled[shelf_of(it)] < _PER_SHELF)
        worthy = filter(is_worth_solving, wanted)
        if puzzle := min(worthy, key=lambda it: filled[shelf_of(it)], default=None):
            filled[shelf_of(puzzle)] += 1
            yield puzzle


def write(puzzles: Iterable[Puzzle]) -> None:
    lines = ["\t".join(Puzzle._fields), *map(to_line, puzzles)]
    CATALOGUE.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    write(chosen(map(candidates, tqdm(DEALS))))
