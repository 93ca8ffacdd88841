"""Before the stock has been seen: take what is plainly good, and otherwise look further.

Passes are free, so a card that is passed over now can be had later, knowing all the others.
"""

from collections.abc import Iterator

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import reserve_moves
from canfield.rules.safe_moves import safe_move
from canfield.rules.seen import Seen
from canfield.solver.coach.estimates import estimate, stated
from canfield.solver.coach.tolerance import tolerance
from canfield.solver.verdict import Advice


def plan_first_pass(seen: Seen) -> Advice:
    moves: list[Move] = []
    while True:
        line, odds = _next_moves(seen)
        for move in line:
            moves.append(move)
            after = seen.position.play(move)
            if seen.shows_unseen_card(after):
                return Advice(tuple(moves), stated(seen, odds))
            seen = seen._replace(position=after)


def _next_moves(seen: Seen) -> tuple[tuple[Move, ...], float]:
    position = seen.position
    if safe := safe_move(position):
        return (safe,), estimate(seen, safe)
    if direct := reserve_moves(position):
        return _best(seen, [(move,) for move in direct])
    odds = estimate(seen)
    if lines := list(_tempting_lines(position)):
        line, odds_after = _best(seen, lines)
        if odds_after >= odds - tolerance(position, line[0], odds):
            return line, odds_after
    return (DRAW,), odds


def _best(seen: Seen, lines: list[tuple[Move, ...]]) -> tuple[tuple[Move, ...], float]:
    rated = {line: estimate(seen, *line) for line in lines}
    best = max(lines, key=lambda line: rated[line] + tolerance(seen.position, line[0], rated[line]))
    return best, rated[best]


def _tempting_lines(position: Position) -> Iterator[tuple[Move, ...]]:
    """A card to the foundations, or a move that lets a reserve card follow."""
    for move in position.legal_moves():
        if move == DRAW:
            continue
        after = position.play(move)
        followers = [(move, then) for then in reserve_moves(after)]
        yield from followers
        if move.target is Pile.FOUNDATION and not followers:
            yield (move,)
