"""With the talon known: the best way to show the next reserve card."""

from typing import NamedTuple

from canfield.rules import Move, Position
from canfield.rules.seen import Seen
from canfield.solver.coach.certainty import LEAST_ODDS
from canfield.solver.coach.close_calls import best_ending
from canfield.solver.coach.endings import Effort, rated, rated_endings, view_for, with_top_card
from canfield.solver.coach.estimates import stated
from canfield.solver.coach.fewest_draws import with_fewest_draws
from canfield.solver.coach.way_costs import WayCosts
from canfield.solver.coach.way_out import way_out
from canfield.solver.search.bitset.card_sets import (
    NEXT_IN_SUIT,
    NumberedPosition,
    members,
    number_cards,
    set_of,
)
from canfield.solver.search.bitset.lines import write_out
from canfield.solver.search.bitset.set_view import STEPS, UP, SetView
from canfield.solver.search.bitset.shortening import nodes_along
from canfield.solver.verdict import Advice, Verdict

_EFFORT = 500
_EFFORT_WHEN_STUCK = 12_000


class Way(NamedTuple):
    moves: tuple[Move, ...]
    """Empty when no way to show a card was found."""
    odds: float
    """The network's, before `stated`. 0 only when there is proof that no way exists."""


def plan_to_next_card(seen: Seen) -> Advice:
    moves, odds = best_way(seen.position, look_further=True)
    return Advice(moves, stated(seen, odds) if moves else odds)


def best_way(position: Position, effort: int = _EFFORT, *, look_further: bool = False) -> Way:
    """Of the reserve, only the top card and the set of the others are read.

    `look_further` finds better moves in two or three times as long. The odds stay the same.
    """
    rules, numbered = position.rules, number_cards(position)
    start = with_top_card(SetView(numbered).start(), numbered.reserve[-1])
    hidden = set_of(numbered.reserve[:-1])
    endings = rated_endings(rules, start, hidden, Effort(effort, _EFFORT_WHEN_STUCK))
    if not endings:
        verdict, steps = way_out(numbered)
        if verdict is not Verdict.WINNABLE:
            return Way((), 0.0 if verdict is Verdict.LOST else LEAST_ODDS)
        endings = [rated(rules, start, nodes_along(SetView(numbered), steps)[-1], hidden)]
    while endings:
        # The highest odds rather than the chosen ones, so that idle clicks leave the figure alone.
        odds = max(ending.odds for ending in endings)
        costs = WayCosts(view_for(rules), start, odds)
        worth = {ending: ending.odds - costs.of(ending.node) for ending in endings}
        best = (
            best_ending(rules, worth, hidden) if look_further else max(worth, key=worth.__getitem__)
        )
        steps = with_fewest_draws(view_for(rules), start, best.node)[STEPS]
        moves = tuple(write_out(numbered, steps, _likely_order(numbered)))
        if not rules.whole_columns or _is_legal(position, moves):
            return Way(moves, odds)
        endings.remove(best)  # the set view may split a column, though it seldom needs to
    return Way((), LEAST_ODDS)


def _is_legal(position: Position, moves: tuple[Move, ...]) -> bool:
    for move in moves:
        if position.refusal(move):
            return False
        position = position.play(move)
    return True


def _likely_order(numbered: NumberedPosition) -> bytes:
    """The steps that send the cards up, those that the foundations want soonest first."""
    order: list[int] = []
    cards = numbered.wanted
    while cards:
        order += members(cards)
        cards = sum(NEXT_IN_SUIT[card] for card in members(cards))
    return bytes(card + UP for card in order)
