"""With the talon known: the best way to show the next reserve card."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from canfield.rules import Move, Position, RuleSet
from canfield.rules.seen import Seen
from canfield.solver.coach.endings import (
    Effort,
    Ending,
    draws_between,
    rated,
    rated_endings,
    view_for,
    with_fewest_draws,
    with_top_card,
)
from canfield.solver.coach.estimates import (
    LEAST_ODDS,
    SMALLEST_LEARNT_RESERVE,
    doubt,
    plain_move_tolerance,
    stated,
)
from canfield.solver.search.bitset.card_sets import (
    BASE_CARDS,
    BIT,
    NEXT_IN_SUIT,
    NumberedPosition,
    members,
    number_cards,
    set_of,
)
from canfield.solver.search.bitset.search import nodes_along
from canfield.solver.search.bitset.set_view import LEFT, STEPS, TABLE, UP, WANTED, Node, SetView
from canfield.solver.search.bitset.winning_line import free_reserve_card, write_out
from canfield.solver.verdict import Advice, Verdict

_EFFORT = 500
_EFFORT_WHEN_STUCK = 12_000
_ODDS_PER_THREE_CARDS_DRAWN = 0.002
_ODDS_PER_STEP = 0.0003
_ODDS_PER_COLUMN_CARD = 0.002
_MOST_RIVALS = 8
_MARGIN = 0.12
_SETTLED_ODDS = 0.96
_EFFORT_PER_CARD = Effort(30, when_stuck=200)
_TRUST = 0.85  # in the searches, as against the network's own figure
_SWING_PER_CARD = 0.25  # how far apart two rivals' odds may be for one card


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
        verdict, steps = free_reserve_card(numbered)
        if verdict is not Verdict.WINNABLE:
            return Way((), 0.0 if verdict is Verdict.LOST else LEAST_ODDS)
        endings = [rated(rules, start, nodes_along(SetView(numbered), steps)[-1], hidden)]
    while endings:
        # The highest odds rather than the chosen ones, so that idle clicks leave the figure alone.
        odds = max(ending.odds for ending in endings)
        costs = _WayCosts(view_for(rules), start, odds)
        worth = {ending: ending.odds - costs.of(ending.node) for ending in endings}
        best = (
            _best_ending(rules, worth, hidden)
            if look_further
            else max(worth, key=worth.__getitem__)
        )
        steps = with_fewest_draws(view_for(rules), start, best.node)[STEPS]
        # Where columns can be split, either twin is as good a place: the shorter column gets it.
        expected = _likely_order(numbered) if rules.whole_columns else b""
        moves = tuple(write_out(numbered, steps, expected))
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


class _WayCosts:
    """What each way from one start costs the player, in odds. The best way's are `odds`."""

    def __init__(self, view: SetView, start: Node, odds: float) -> None:
        self._view, self._start, self._odds = view, start, odds
        self._free_steps: dict[bytes, dict[int, Node]] = {}

    def of(self, ending: Node) -> float:
        draws = draws_between(self._start, ending)
        untidiness = (
            _ODDS_PER_STEP * len(ending[STEPS]) + _ODDS_PER_COLUMN_CARD * ending[TABLE].bit_count()
        )
        neglect = self._neglect(ending[STEPS]) if draws else 0.0
        per_draw = _ODDS_PER_THREE_CARDS_DRAWN * (self._view.numbered.cards_per_draw / 3)
        return per_draw * draws + doubt(self._odds) * untidiness + neglect

    def _neglect(self, steps: bytes) -> float:
        """For going to the stock while a card could go up, or the reserve's card be played."""
        node = self._start
        for step in steps:
            if step not in (free := self._without_drawing(node)):
                break
            node = free[step]
        plain = [
            plain_move_tolerance(self._odds, bool(node[WANTED] & ~after[WANTED] & BASE_CARDS))
            for after in free.values()
            if after[WANTED] != node[WANTED] or after[LEFT] < node[LEFT]
        ]
        return max(plain, default=0.0)

    def _without_drawing(self, node: Node) -> dict[int, Node]:
        if node[STEPS] not in self._free_steps:
            self._free_steps[node[STEPS]] = {
                after[STEPS][-1]: after
                for after in self._view.successors(node)
                if not draws_between(node, after)
            }
        return self._free_steps[node[STEPS]]


def _best_ending(rules: RuleSet, worth: dict[Ending, float], hidden: int) -> Ending:
    """Decides between the best endings by looking one reserve card further.

    The network knows little of the talon's order. A short search for each card that may show does.
    `worth` is each ending's odds, less what its way costs.
    """
    odds, count = max(ending.odds for ending in worth), hidden.bit_count()
    rivals = sorted(worth, key=worth.__getitem__, reverse=True)[:_MOST_RIVALS]
    if odds > _SETTLED_ODDS or count < SMALLEST_LEARNT_RESERVE:
        return rivals[0]
    scores = _within(_MARGIN * doubt(odds), {ending: worth[ending] for ending in rivals})
    for done, card in enumerate(members(hidden), start=1):
        if len(scores) == 1:
            break
        for ending in scores:
            # Without its score and steps, an ending is the same however it was reached.
            start = with_top_card((0, b"", *ending.node[TABLE:]), card)
            later = _best_odds(rules, start, hidden ^ BIT[card])
            scores[ending] += _TRUST * (later - ending.odds) / count
        scores = _within(_SWING_PER_CARD * doubt(odds) * sqrt(count - done) / count, scores)
    return max(scores, key=scores.__getitem__)


def _within(margin: float, scores: dict[Ending, float]) -> dict[Ending, float]:
    least = max(scores.values()) - margin
    return {ending: score for ending, score in scores.items() if score >= least}


@lru_cache(maxsize=2048)  # a review meets the same endings after each click on the stock
def _best_odds(rules: RuleSet, start: Node, hidden: int) -> float:
    endings = rated_endings(rules, start, hidden, _EFFORT_PER_CARD)
    return max((ending.odds for ending in endings), default=0.0)
