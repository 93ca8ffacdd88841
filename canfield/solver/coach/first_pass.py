"""Before the stock has been seen: take what is plainly good, and otherwise look further.

Passes are free, so a card that is passed over now can be had later, knowing all the others.
"""

from collections.abc import Iterator
from functools import reduce

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW, Moves
from canfield.rules.plain_moves import reserve_moves
from canfield.rules.safe_moves import safe_move
from canfield.rules.seen import Seen
from canfield.solver.coach.estimates import estimate, face_up_odds, stated, tolerance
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


def _next_moves(seen: Seen) -> tuple[Moves, float]:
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


def _best(seen: Seen, lines: list[Moves]) -> tuple[Moves, float]:
    """Lines that differ only in which twin they cover have the same odds: the most even wins."""
    position, rated = seen.position, {line: estimate(seen, *line) for line in lines}

    def worth(line: Moves) -> tuple[float, list[int]]:
        lengths = sorted(map(len, reduce(Position.play, line, position).columns))
        return rated[line] + tolerance(position, line[0], rated[line]), lengths

    best = max(lines, key=worth)
    return best, rated[best]


def _tempting_lines(position: Position) -> Iterator[Moves]:
    """A card to the foundations, or a move that lets a reserve card follow."""
    for move in position.legal_moves():
        if move == DRAW:
            continue
        after = position.play(move)
        followers = [(move, then) for then in reserve_moves(after)]
        yield from followers
        if move.target is Pile.FOUNDATION and not followers:
            yield (move,)


def plan_stock_first(seen: Seen) -> Advice:
    """For rules under which a hasty move is hard to make up for."""
    return Advice(_safe_moves_and_draws(seen), stated(seen, estimate(seen)))


def plan_face_up(seen: Seen) -> Advice:
    return Advice(_safe_moves_and_draws(seen), face_up_odds(seen))


def _safe_moves_and_draws(seen: Seen) -> Moves:
    """Up to the first that shows a card."""
    position = seen.position
    moves: Moves = ()
    while not seen.shows_unseen_card(position):
        moves += (safe_move(position) or DRAW,)
        position = position.play(moves[-1])
    return moves
