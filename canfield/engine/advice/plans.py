"""The plan behind the hints, and the proof of a loss. Both rest on the seen cards alone."""

from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from canfield.engine.advice.automatic_moves import finishing_line
from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW, Moves
from canfield.rules.plain_moves import stock_cycle
from canfield.rules.safe_moves import safe_move
from canfield.rules.seen import Seen
from canfield.solver.advice import advice_task
from canfield.solver.budget import Interrupted
from canfield.solver.solving import most_cards_up

_SECONDS_FOR_MORE_CARDS = 0.5


class Plan(NamedTuple):
    """What the hints will say, one move at a time, for as long as the player follows them."""

    moves: Moves
    """Up to the next unseen card at most. Empty when the coach finds nothing to try."""
    is_lost: bool = False
    """Whether the seen cards prove the game lost. The moves then only send more cards up."""

    def rests(self, seen: Seen) -> dict[Seen, "Plan"]:
        """What is left of it at each position on its way."""
        positions = accumulate(self.moves[:-1], Position.play, initial=seen.position)
        return {
            seen._replace(position=position): self._replace(moves=self.moves[done:])
            for done, position in enumerate(positions)
        }


def is_proven_lost(seen: Seen, interrupted: Interrupted | None = None) -> bool:
    """A task. A game that is played for its score is never lost."""
    from canfield.solver.coach.planning import proven_lost  # only a worker loads the coach

    return not seen.position.rules.scored and proven_lost(seen)


def make_plan(
    start: Position,
    moves: Moves,
    turned: int,
    known_lost: bool = False,
    interrupted: Interrupted | None = None,
) -> Plan:
    """A task: the coach's advice, with what cannot go wrong put first."""
    seen = Seen.after(start, moves, turned)
    if known_lost or is_proven_lost(seen):
        line = most_cards_up(seen.position, _SECONDS_FOR_MORE_CARDS, interrupted).moves
        return Plan(_tidied(seen, _without_needless_moves(seen.position, line)), is_lost=True)
    return Plan(_tidied(seen, advice_task(start, moves, turned).moves))


def _tidied(seen: Seen, line: Moves) -> Moves:
    """Up to the first unseen card, with safe cards and a plain finish as soon as they come."""
    position = seen.position
    tidied: list[Move] = []
    while not (position.won or seen.shows_unseen_card(position)):
        if tidied[-1:] != [DRAW]:  # a run of draws is one step
            now = seen._replace(position=position)
            finish = finishing_line(now)
            if finish and not _wins_with_fewer_draws(position, line, finish):
                return (*tidied, *finish)
            line = _safe_card_first(now, line)
        if not line:
            break
        tidied.append(line[0])
        position, line = position.play(line[0]), line[1:]
    return tuple(tidied)


def _wins_with_fewer_draws(position: Position, line: Moves, other: Moves) -> bool:
    return line.count(DRAW) < other.count(DRAW) and reduce(Position.play, line, position).won


def _safe_card_first(seen: Seen, line: Moves) -> Moves:
    safe = safe_move(seen.position)
    if safe is None or line[:1] == (safe,):
        return line
    after = seen.position.play(safe)
    if seen.shows_unseen_card(after) or line[-1:] == (DRAW,):  # the line only led to a new card
        return (safe,)
    rest = _same_plays(line, seen.position, after)
    return line if rest is None else (safe, *rest)


def _without_needless_moves(position: Position, line: Moves) -> Moves:
    """The same cards go up. Backwards, since a needless move often serves only a later one."""
    befores = list(accumulate(line, Position.play, initial=position))
    for ply in reversed(range(len(line))):
        move, before = line[ply], befores[ply]
        if move != DRAW and move.target is not Pile.FOUNDATION:
            rest = _same_plays(line[ply + 1 :], before.play(move), before)
            if rest is not None and len(rest) < len(line) - ply:
                line = line[:ply] + rest
    return line


def _same_plays(line: Moves, start: Position, other: Position) -> Moves | None:
    """The line's moves of cards from another position, with the draws that they then need.

    The cards that are up there already are left out. None if the others do not get as far.
    """
    moves: Moves = ()
    *befores, end = accumulate(line, Position.play, initial=start)
    for before, move in zip(befores, line, strict=True):
        if move == DRAW or any(before.lead_card(move) in pile for pile in other.foundations):
            continue
        step = _same_play(before, move, other)
        if step is None:
            return None
        moves, other = moves + step, reduce(Position.play, step, other)
    as_far = other.cards_up >= end.cards_up and len(other.reserve) <= len(end.reserve)
    return moves if as_far else None


def _same_play(before: Position, move: Move, other: Position) -> Moves | None:
    card = before.lead_card(move)
    for clicks, drawn in enumerate(stock_cycle(other) if move.source is Pile.WASTE else [other]):
        pile = drawn.cards(move.source)
        if card in pile and drawn.redeals <= before.redeals:
            same = move._replace(size=len(pile) - pile.index(card))
            if drawn.refusal(same) is None:
                return (*[DRAW] * clicks, same)
    return None
