"""Under rules without odds, a game is measured against the most cards that could have gone up."""

from collections.abc import Iterator
from functools import cache
from time import process_time

from canfield.rules import DECK, Link, Position
from canfield.rules.moves import DRAW, Moves
from canfield.solver.budget import Interrupted
from canfield.solver.review.turning_point import TurningPoint
from canfield.solver.solving import most_cards_up
from canfield.solver.verdict import BestResult, Verdict

_SECONDS_A_POSITION = 1.0
_SECONDS_FOR_LOSSES = 4.0


def best_play(link: Link, point: TurningPoint, interrupted: Interrupted) -> BestResult:
    """From the deal. It is never worse than the game itself."""
    if point.verdict is Verdict.WINNABLE:
        return BestResult(len(DECK), True, link.moves[: point.ply] + (point.moves or ()))
    positions = link.positions()
    found = most_cards_up(positions[0], _SECONDS_A_POSITION, interrupted)
    own = BestResult(positions[-1].cards_up, False, link.moves)
    return found if found.cards_up >= own.cards_up else own


def cards_up_alongside(link: Link, line: Moves) -> tuple[int, ...]:
    """For each position of a game, the cards that another line has up after as many draws."""
    after_draws = [link.positions()[0].cards_up]
    for move, position in zip(line, link._replace(moves=line).positions()[1:], strict=True):
        if move == DRAW:
            after_draws.append(position.cards_up)
        after_draws[-1] = position.cards_up
    draws, counts = 0, [link.positions()[0].cards_up]
    for move in link.moves:
        draws += move == DRAW
        counts.append(after_draws[min(draws, len(after_draws) - 1)])
    return tuple(counts)


def lost_cards(
    positions: list[Position], interrupted: Interrupted
) -> Iterator[tuple[int, int, Moves]]:
    """Each move that is proven to lower the most cards that can go up: its ply, by how many, and
    the best line from the position before it.

    That number never rises during a game, so the game is halved wherever it differs at both ends.
    """
    deadline = process_time() + _SECONDS_FOR_LOSSES

    @cache
    def best(ply: int) -> BestResult:
        return most_cards_up(positions[ply], _SECONDS_A_POSITION, interrupted)

    def between(first: int, last: int) -> Iterator[tuple[int, int, Moves]]:
        if process_time() > deadline or interrupted():
            return
        fall = best(first).cards_up - best(last).cards_up
        if fall > 0 and last > first + 1:
            middle = (first + last) // 2
            yield from between(middle, last)  # later positions are quicker to prove
            yield from between(first, middle)
        elif fall > 0 and best(first).proven and best(last).proven:
            yield last, fall, best(first).moves

    yield from between(0, len(positions) - 1)
