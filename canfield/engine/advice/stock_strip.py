"""The waste and the stock in one line, as a player with a perfect memory would know them."""

from collections.abc import Iterator
from typing import NamedTuple

from canfield.rules import Card, Pile, Position
from canfield.rules.plain_moves import stock_cycle
from canfield.rules.seen import Seen


class StripCard(NamedTuple):
    card: Card | None
    """None for one that has not been seen."""
    clicks: int | None
    """How many clicks on the stock bring it on top of the waste; None if drawing never does."""
    playable: bool
    """Whether it could then be played, on the table as it is now."""
    next_pass: bool = False
    """Whether it only comes on top once the waste has been turned over."""
    shifted_away: bool = False
    """In a preview, whether it can come on top now and no longer could."""


Groups = list[list[StripCard]]


def stock_strip(seen: Seen) -> Groups:
    """In the order of drawing: the waste in its groups of the next pass, the stock in this one's.

    Where passes are limited, a card only counts as within reach if that uses up none.
    """
    return _in_groups(list(_cards(seen)), seen.position)


def strip_without_waste_card(seen: Seen) -> Groups:
    """What would come on top if the waste's card were played. Its place stays, empty."""
    position = seen.position
    cards = list(_cards(seen._replace(position=position._replace(waste=position.waste[:-1]))))
    cards.insert(len(position.waste) - 1, StripCard(None, None, playable=False))
    marked = [
        now._replace(shifted_away=bool(now.card and then.clicks) and now.clicks is None)
        for then, now in zip(_cards(seen), cards, strict=True)
    ]
    return _in_groups(marked, position)


def _cards(seen: Seen) -> Iterator[StripCard]:
    position, unseen = seen.position, set(seen.unseen)
    this_pass, turned_over = position.redeals + (not position.stock), False
    on_top: dict[Card, tuple[int, bool, bool]] = {}
    for clicks, drawn in enumerate(stock_cycle(position)):
        if drawn.waste and drawn.redeals <= this_pass and drawn.waste[-1] not in on_top:
            playable = drawn.waste[-1] not in unseen and bool(drawn.moves_from(Pile.WASTE))
            on_top[drawn.waste[-1]] = clicks, playable, turned_over
        turned_over |= not drawn.stock
    for card in (*position.waste, *reversed(position.stock)):
        yield StripCard(None if card in unseen else card, *on_top.get(card, (None, False, False)))


def _in_groups(cards: list[StripCard], position: Position) -> Groups:
    waste, stock = cards[: len(position.waste)], cards[len(position.waste) :]
    return _grouped(waste, _next_pass_size(position)) + _grouped(stock, position.draw_size)


def _next_pass_size(position: Position) -> int:
    return position.rules.draw_size(position.redeals + 1)


def _grouped(cards: list[StripCard], size: int) -> Groups:
    return [cards[first : first + size] for first in range(0, len(cards), size)]
