"""The waste and the stock in one line, as a player with a perfect memory would know them."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from canfield.rules import Card, Move, Pile, Position
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import stock_cycle
from canfield.rules.seen import Seen

_CARDS_AROUND = 9


class StripCard(NamedTuple):
    card: Card | None
    """None for one that has not been seen."""
    clicks: int | None
    """How many clicks on the stock bring it on top of the waste; None if drawing never does."""
    playable: bool
    """Whether it could then be played, on the table as it is now."""
    ends_waste: bool = False
    shifted_away: bool = False
    """In a preview, whether it can come on top now and no longer could."""


Groups = list[list[StripCard]]


def stock_strip(seen: Seen) -> Groups:
    """In the order of drawing: the waste in its groups of the next pass, the stock in this one's.

    Where passes are limited, a card only counts as within reach if that uses up none.
    """
    position, cards = seen.position, list(_cards(seen))
    waste, stock = cards[: len(position.waste)], cards[len(position.waste) :]
    return _grouped(waste, _next_pass_size(position)) + _grouped(stock, position.draw_size)


def groups_around(card: Card, seen: Seen, move: Move) -> list[Groups]:
    """A few groups around a seen card of the stock or the waste; nothing for any other card.

    If the move shifts the card out of reach, there are two lots: before it, and after.
    """
    cards = list(_cards(seen))
    views = [stock_strip(seen)]
    if move.source is Pile.WASTE and seen.position.redeals_left is None:
        after = strip_without_waste_card(seen)
        if any(it.card == card and it.shifted_away for group in after for it in group):
            views = [_grouped(cards, _next_pass_size(seen.position)), after]
    places = (place for place, group in enumerate(views[0]) if card in (it.card for it in group))
    place = next(places, None)
    if place is None or card in seen.position.waste[-1:]:
        return []
    count = _CARDS_AROUND // max(map(len, views[0]))
    first = max(0, place + 1 - count)
    return [[_unmarked(group) for group in view[first : first + count]] for view in views]


def strip_without_waste_card(seen: Seen) -> Groups:
    """How the groups would shift if the waste's top card were played."""
    position = seen.position
    after = seen._replace(position=position._replace(waste=position.waste[:-1]))
    before = [it for it in _cards(seen) if not it.ends_waste]
    cards = [
        now._replace(shifted_away=then.clicks is not None and now.clicks is None)
        for then, now in zip(before, _cards(after), strict=True)
    ]
    return _grouped(cards, _next_pass_size(position))


def leading_draws(plan: Sequence[Move]) -> tuple[Move, ...]:
    return tuple(takewhile(lambda move: move == DRAW, plan))


def _cards(seen: Seen) -> Iterator[StripCard]:
    position, unseen = seen.position, set(seen.unseen)
    this_pass = position.redeals + (not position.stock)
    on_top: dict[Card, tuple[int, bool]] = {}
    for clicks, drawn in enumerate(stock_cycle(position)):
        if drawn.waste and drawn.redeals <= this_pass:
            on_top.setdefault(drawn.waste[-1], (clicks, bool(drawn.moves_from(Pile.WASTE))))
    for card in (*position.waste, *reversed(position.stock)):
        count, playable = on_top.get(card, (None, False))
        known = card not in unseen
        yield StripCard(card if known else None, count, known and playable, ends_waste=count == 0)


def _unmarked(group: list[StripCard]) -> list[StripCard]:
    return [StripCard(it.card, it.clicks, playable=False) for it in group]


def _next_pass_size(position: Position) -> int:
    return position.rules.draw_size(position.redeals + 1)


def _grouped(cards: list[StripCard], size: int) -> Groups:
    return [cards[first : first + size] for first in range(0, len(cards), size)]
