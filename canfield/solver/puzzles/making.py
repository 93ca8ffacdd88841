"""Makes a puzzle of a position, if it is one."""

from math import log2

from canfield.rules import Link, Move, Position, format_moves
from canfield.rules.moves import Moves
from canfield.rules.seen import Seen
from canfield.solver.dealing.sensible_player import chances
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.puzzles.puzzle import THEME_OF_CAUSE, Goal, Puzzle, PuzzleTheme, puzzle_id
from canfield.solver.puzzles.reach import (
    card_moves,
    explained,
    first_lost,
    numbered_for,
    solutions,
)
from canfield.solver.search.bitset.card_sets import is_modelled
from canfield.solver.search.bitset.set_view import LEFT, STEPS, WANTED, Node, SetView

CARD_MOVES = range(2, 11)


def puzzle_at(link: Link, seen: Seen, goal: Goal) -> Puzzle | None:
    """`seen` is what has been seen of the link's position."""
    if not _can_be_set(goal, seen):
        return None
    start = seen.position
    moves, positions = [], [start]
    for move, position in obvious_play(start):
        if goal.is_reached(start, position):
            return None
        moves.append(move)
        positions.append(position)
    solution = next(iter(solutions(goal, start)), ())
    if card_moves(solution) not in CARD_MOVES:
        return None
    if not (theme := _theme(goal, moves, positions, solution)):
        return None
    return Puzzle(
        puzzle_id(start, goal),
        link.deal,
        link.rules.name,
        format_moves(link.moves),
        goal,
        format_moves(solution),
        theme,
        rating(noisy_success(goal, start), card_moves(solution)),
    )


def _can_be_set(goal: Goal, seen: Seen) -> bool:
    if seen.unseen_in_stock or not is_modelled(seen.position.rules):
        return False
    return not seen.unseen if goal is Goal.WIN else bool(seen.position.reserve)


def _theme(
    goal: Goal, obvious: list[Move], positions: list[Position], solution: Moves
) -> PuzzleTheme | None:
    """The cause of obvious play's first wrong move."""
    if lost := first_lost(goal, positions):
        cause = explained(goal, positions[lost - 1], obvious[lost - 1]).cause
        return THEME_OF_CAUSE[cause.kind] if cause else None
    return PuzzleTheme.SPLIT if _splits_a_column(positions[0], solution) else None


def _splits_a_column(position: Position, line: Moves) -> bool:
    columns = position.rules.column_piles
    for move in line:
        if move.source in columns and move.target in columns and not position.empties_column(move):
            return True
        position = position.play(move)
    return False


_TRIES = 200
_LEAST = 500
_PER_CARD_MOVE = 90
_PER_HALVING = 110


def noisy_success(goal: Goal, position: Position) -> float:
    """How often the goal is reached by playing, at random, any card that can be brought to play.

    This player never overlooks a goal that is one card away.
    """
    view, luck = SetView(numbered_for(goal, position)), chances(0)
    to_do = WANTED if goal is Goal.WIN else LEFT
    known: dict[bytes, list[Node]] = {}

    def succeeds(node: Node) -> bool:
        while True:
            if node[STEPS] not in known:
                known[node[STEPS]] = view.successors(node)
            options = known[node[STEPS]]
            if not options or not all(after[to_do] for after in options):
                return bool(options)
            node = options[int(next(luck) * len(options))]

    start = view.start()
    return max(0.5, sum(succeeds(start) for _ in range(_TRIES))) / _TRIES


def rating(success: float, card_moves: int) -> int:
    return round(_LEAST + _PER_CARD_MOVE * card_moves - _PER_HALVING * log2(success))
