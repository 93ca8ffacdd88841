"""Makes a puzzle of a position, if it is one."""

from canfield.rules import Link, Move, Position, deal, format_moves
from canfield.rules.moves import Moves
from canfield.rules.seen import Seen
from canfield.solver.puzzles.difficulty import noisy_success, rating
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.puzzles.puzzle import Goal, Puzzle, puzzle_id
from canfield.solver.puzzles.reach import card_moves, reach, solutions
from canfield.solver.puzzles.themes import THEME_OF_CAUSE, PuzzleTheme
from canfield.solver.puzzles.wrong_move import explained, first_lost
from canfield.solver.search.bitset.card_sets import is_modelled
from canfield.solver.verdict import Verdict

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


def puzzle_of_mistake(link: Link, mistake: Move) -> Puzzle | None:
    """The link's position as a puzzle, with a goal that this move puts out of reach."""
    seen = Seen.after(deal(link.deal, link.rules), link.moves)
    for goal in Goal:
        if _can_be_set(goal, seen) and _spoils(mistake, goal, seen.position):
            return puzzle_at(link, seen, goal)
    return None


def _can_be_set(goal: Goal, seen: Seen) -> bool:
    if seen.unseen_in_stock or not is_modelled(seen.position.rules):
        return False
    return not seen.unseen if goal is Goal.WIN else bool(seen.position.reserve)


def _spoils(move: Move, goal: Goal, position: Position) -> bool:
    after = position.play(move)
    return not goal.is_reached(position, after) and reach(goal, after) is Verdict.LOST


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
