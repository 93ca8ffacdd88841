"""The moves to the foundations that can never turn a winnable game into a lost one."""

from canfield.rules.cards import DECK, Card
from canfield.rules.moves import Move, Pile
from canfield.rules.position import Position


def safe_move(position: Position, *, with_base_cards: bool = False) -> Move | None:
    """The next safe move, judged from the foundations and the top cards alone.

    Where columns wrap, a base-rank card can hold the last cards of the suits, and some deals are
    won no other way. So it is seldom safe, although most players send it up at once.
    `with_base_cards` does as they do, from any pile, and gives up the guarantee for those cards.
    """
    unneeded = _unneeded_cards(position)
    for pile in (Pile.RESERVE, *position.rules.column_piles, Pile.WASTE):
        for card in position.cards(pile)[-1:]:
            safe = card in unneeded and (pile is not Pile.WASTE or _draws_unchanged(position))
            if safe or (with_base_cards and card.rank == position.base):
                return Move(pile, Pile.FOUNDATION)
    return None


def _unneeded_cards(position: Position) -> set[Card]:
    """The cards that the foundations take next, and that no other card needs to lie on.

    A card needs no place in the columns when it is up already, or is itself one of these.
    """
    in_play = set(DECK).difference(*position.foundations)
    guests = {
        card: {other for other in in_play if position.can_lie_on(other, card)}
        for card in in_play
        if position.can_go_up(card)
    }
    unneeded: set[Card] = set()
    while (found := {card for card in guests if guests[card] <= unneeded}) != unneeded:
        unneeded = found
    return unneeded


def _draws_unchanged(position: Position) -> bool:
    """Whether taking the waste's top card keeps every other card within reach.

    In later passes the cards behind it move up one place, which changes the groups turned.
    """
    next_draw = position.rules.draw_size(position.redeals + 1)
    return not position.stock or position.redeals_left == 0 or next_draw == 1
