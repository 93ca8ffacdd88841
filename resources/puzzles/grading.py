"""Makes a puzzle of a position, if it is one: its solution, its theme and its rating."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import log2

from candidates import Candidate

from canfield.rules import Pile, Position, format_moves
from canfield.rules.moves import COLUMNS, DRAW, Moves
from canfield.rules.plain_moves import stock_cycle
from canfield.solver.dealing.sensible_player import chances
from canfield.solver.puzzles.ideas import ideas, is_the_point
from canfield.solver.puzzles.obvious_play import Trap, obvious_play, trap_of
from canfield.solver.puzzles.puzzle import Goal, Puzzle, PuzzleTheme, puzzle_id
from canfield.solver.puzzles.reach import (
    card_moves,
    is_solved,
    nearest_ways_out,
    numbered_for,
    plain_view,
    solutions,
    until_solved,
)
from canfield.solver.search.bitset.card_sets import LAST_CARDS
from canfield.solver.search.bitset.set_view import LEFT, STEPS, WANTED, Node, SetView

HARD = 1400
"""The least rating of a hard puzzle."""

_CARD_MOVES = range(2, 11)
_LONGEST_COLUMN = 16  # longer ones are a matter of eyesight
_MOST_DRAWS = 45
_LEAST_SUCCESS = 0.01  # below it, only trying everything finds the line
_MOST_SUCCESS = 0.8  # above it, nearly any card will do
_MOST_POSITIONS = 5_000
_TRIES = 100


@dataclass(frozen=True)
class Graded:
    candidate: Candidate
    solution: Moves
    line: Moves
    """The part of the solution that the player has to find."""
    trap: Trap | None

    def puzzle(self, theme: PuzzleTheme, number: int) -> Puzzle:
        link, start, goal = self.candidate
        way_there = link.deal, link.rules.name, format_moves(link.moves)
        solution = format_moves(self.solution)
        rating = _rating(start, self.line, self.noisy_success)
        return Puzzle(puzzle_id(start, goal), *way_there, goal, solution, theme, rating, number)

    def theme(self) -> PuzzleTheme | None:
        """That of the idea by which the solution avoids the trap."""
        found = ideas(self.candidate.position, self.line)
        return next((idea.theme for idea in found if is_the_point(idea, self.trap)), None)

    def is_readable(self) -> bool:
        positions = accumulate(self.line, Position.play, initial=self.candidate.position)
        columns = (column for it in list(positions)[:-1] for column in it.columns)
        return (
            card_moves(self.line) in _CARD_MOVES
            and self.line.count(DRAW) <= _MOST_DRAWS
            and max(map(len, columns)) <= _LONGEST_COLUMN
        )

    def is_worth_solving(self, theme: PuzzleTheme) -> bool:
        _, start, goal = self.candidate
        success = self.noisy_success
        # The noisy player splits columns without having to see it, so its success says little.
        if success < _LEAST_SUCCESS or (success > _MOST_SUCCESS and self.trap):
            return False
        if goal is Goal.WIN:
            return not _is_won_by_one_card(start)
        return theme is not PuzzleTheme.JOIN or _needs_a_base_card(start)

    @cached_property
    def noisy_success(self) -> float:
        """How often the goal is reached by playing at random any card that can be brought to play.

        This player never overlooks a goal that is one card away.
        """
        _, position, goal = self.candidate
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


def graded(candidate: Candidate) -> Graded | None:
    """None if obvious play solves it, or if no solution is found."""
    _, start, goal = candidate
    if any(goal.is_reached(start, position) for _, position in obvious_play(start)):
        return None
    if not (lines := solutions(goal, start)):
        return None
    return Graded(candidate, lines[0], until_solved(goal, start, lines[0]), trap_of(goal, start))


def is_hard(puzzle: Puzzle, start: Position) -> bool:
    """A tempting line fails, and no line that plays its cards within one pass succeeds."""
    return (
        puzzle.goal is Goal.RESERVE
        and puzzle.theme is not PuzzleTheme.SPLIT
        and puzzle.rating >= HARD
        and _needs_two_passes(start)
    )


def _needs_two_passes(start: Position) -> bool:
    view = plain_view(numbered_for(Goal.RESERVE, start))

    def within_the_pass(node: Node) -> list[Node]:
        *_, talon, waste, _ = node
        if talon and len(talon) < len(view.numbered.talon):
            node = (*node[:-1], sum(talon[waste - 1 if waste else 2 :: 3]) | talon[-1])
        return view.successors(node)

    return nearest_ways_out(within_the_pass, view.start(), _MOST_POSITIONS) == []


def _needs_a_base_card(start: Position) -> bool:
    """Whether every way out builds on one."""
    numbered = numbered_for(Goal.RESERVE, start)
    view = plain_view(numbered._replace(buildable=numbered.buildable & ~LAST_CARDS))
    return nearest_ways_out(view.successors, view.start(), _MOST_POSITIONS) == []


def _is_won_by_one_card(start: Position) -> bool:
    """The solver's wins are short, but it does not know where a puzzle ends."""
    after = (it.play(move) for it in stock_cycle(start) for move in it.legal_moves())
    return any(is_solved(Goal.WIN, start, it) for it in after)


def _rating(position: Position, line: Moves, success: float) -> int:
    points = 450 - 110 * log2(success)
    for move in line:
        if move == DRAW:
            points += 0 if position.stock else 50
        elif move.target is Pile.FOUNDATION:
            points += 45
        else:
            points += 150 if move.source in COLUMNS and not position.empties_column(move) else 90
        position = position.play(move)
    return round(points)
