"""The puzzles that one deal holds.

Obvious play goes as far as it can. Where it gets stuck with a way out still open a few moves
earlier, that is a puzzle; the way out is played, and obvious play takes over again.
"""

from collections.abc import Iterator

from canfield.rules import Link, Move, Position, deal
from canfield.rules.moves import DRAW
from canfield.rules.seen import Seen, count_turned
from canfield.solver.puzzles.making import CARD_MOVES, puzzle_at
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.puzzles.puzzle import Goal, Puzzle
from canfield.solver.puzzles.reach import first_lost, solutions


class Playthrough:
    def __init__(self, number: int) -> None:
        self.number = number
        self.moves: list[Move] = []
        self.positions: list[Position] = [deal(number)]
        self.turned = [0]

    def add(self, move: Move, position: Position) -> None:
        self.moves.append(move)
        self.positions.append(position)
        self.turned.append(count_turned(position, self.turned[-1]))

    def go_back_to(self, ply: int) -> None:
        del self.moves[ply:], self.positions[ply + 1 :], self.turned[ply + 1 :]

    def seen(self, ply: int) -> Seen:
        return Seen.of(self.positions[ply], self.turned[ply])

    def puzzle(self, ply: int, goal: Goal) -> Puzzle | None:
        return puzzle_at(Link(self.number, moves=tuple(self.moves[:ply])), self.seen(ply), goal)


def candidates(number: int) -> Iterator[Puzzle]:
    game = Playthrough(number)
    while True:
        for move, position in obvious_play(game.positions[-1]):
            game.add(move, position)
        stuck = game.positions[-1]
        if stuck.won:
            return
        if not game.seen(-1).unseen and (puzzle := _endgame(game)):
            yield puzzle
        if not stuck.reserve or (ply := _last_chance(game, Goal.RESERVE)) is None:
            return
        if puzzle := game.puzzle(ply, Goal.RESERVE):
            yield puzzle
        game.go_back_to(ply)
        ways = [puzzle.solution_moves] if puzzle else solutions(Goal.RESERVE, game.positions[ply])
        if not ways:
            return
        for move in ways[0]:
            game.add(move, game.positions[-1].play(move))


def _endgame(game: Playthrough) -> Puzzle | None:
    ply = _last_chance(game, Goal.WIN)
    if ply is None:
        return None
    start = game.positions[ply]
    is_near = len(start.stock + start.waste + start.reserve) <= max(CARD_MOVES)
    return game.puzzle(ply, Goal.WIN) if is_near else None


def _last_chance(game: Playthrough, goal: Goal) -> int | None:
    """The ply that follows the last harmless move of a card, so that no easy moves come first."""
    sizes = [len(position.reserve) for position in game.positions]
    first = sizes.index(sizes[-1]) if goal is Goal.RESERVE else sizes.index(2)
    lost = first_lost(goal, game.positions[first:])
    if lost == 0:
        return None
    ply = len(game.moves) if lost is None else first + lost - 1
    while ply > first and game.moves[ply - 1] == DRAW and not game.seen(ply - 1).unseen_in_stock:
        ply -= 1
    return ply
