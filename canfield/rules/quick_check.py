"""Tells whether a game's moves are legal, without making a `Position` for each.

For going through a whole history. The tests hold it to `Position.refusal`.
"""

from functools import reduce

from canfield.rules.cards import Card
from canfield.rules.deals import deal
from canfield.rules.errors import IllegalMoveError
from canfield.rules.links import Link
from canfield.rules.moves import DRAW, Move, Moves, Pile
from canfield.rules.position import Position

_WASTE, _RESERVE, _FOUNDATION = Pile.WASTE, Pile.RESERVE, Pile.FOUNDATION


def is_legal(link: Link) -> bool:
    table = _Table(deal(link.deal, link.rules))
    done = table.play_plain_moves(link.moves)
    return done == len(link.moves) or _is_legal_from(table.position(), link.moves[done:])


def is_a_win(link: Link) -> bool:
    """Whether the moves are legal, and win."""
    table = _Table(deal(link.deal, link.rules))
    done = table.play_plain_moves(link.moves)
    try:
        return reduce(Position.play, link.moves[done:], table.position()).won
    except IllegalMoveError:
        return False


def _is_legal_from(position: Position, moves: Moves) -> bool:
    try:
        for move in moves[:-1]:
            position = position.play(move)
    except IllegalMoveError:
        return False
    return position.refusal(moves[-1]) is None


class _Table:
    """Piles that change in place. It knows nothing of the automatic finish."""

    def __init__(self, dealt: Position) -> None:
        self._dealt, self._rules, self._redeals = dealt, dealt.rules, 0
        self._stock, self._reserve = list(dealt.stock), list(dealt.reserve)
        self._waste: list[Card] = []
        self._columns = dict(zip(dealt.rules.column_piles, map(list, dealt.columns), strict=True))
        self._sources = {_WASTE: self._waste, _RESERVE: self._reserve, **self._columns}
        self._foundations = {cards[0].suit: list(cards) for cards in dealt.foundations if cards}

    def position(self) -> Position:
        started = tuple(map(tuple, self._foundations.values()))
        return Position(
            *(self._rules, self._dealt.base, tuple(self._reserve)),
            started + ((),) * (len(self._dealt.foundations) - len(started)),
            tuple(map(tuple, self._columns.values())),
            *(tuple(self._stock), tuple(self._waste)),
            redeals=self._redeals,
        )

    def play_plain_moves(self, moves: Moves) -> int:
        """Stops before one that is in doubt or may bring the finish. Returns how many it made."""
        stock, waste, reserve = self._stock, self._waste, self._reserve
        size = self._rules.draw_size(0)
        for done, move in enumerate(moves):
            if move is not DRAW:
                if len(stock) + len(waste) + len(reserve) <= 1 or not self._transfer(move):
                    return done
            elif stock:
                waste += stock[: -size - 1 : -1]
                del stock[-size:]
            elif waste and self._redeals + 1 != self._rules.passes:
                stock += reversed(waste)
                waste.clear()
                self._redeals += 1
                size = self._rules.draw_size(self._redeals)
            else:
                return done
        return len(moves)

    def _transfer(self, move: Move) -> bool:
        source, target, size = move
        cards, from_column = self._sources.get(source, []), source in self._columns
        if not 1 <= size <= len(cards) or (size > 1 and (target is _FOUNDATION or not from_column)):
            return False
        card = cards[-size]
        if target is _FOUNDATION:
            if (card.rank - self._dealt.base) % 13 != len(self._foundations.get(card.suit, ())):
                return False
            place = self._foundations.setdefault(card.suit, [])
        elif target is source or target not in self._columns:
            return False
        else:
            place = self._columns[target]
            splits = from_column and size < len(cards) and self._rules.whole_columns
            if splits or (place and not self._dealt.can_lie_on(card, place[-1])):
                return False
        place += cards[-size:]
        del cards[-size:]
        if from_column and not cards and self._reserve and self._rules.refills:
            cards.append(self._reserve.pop())
        return True
