"""Tells whether a game's moves are legal, without making a `Position` for each.

For going through a whole history. The tests hold it to `Position.refusal`.
"""

from functools import cache, reduce

from canfield.rules.cards import DECK, Card
from canfield.rules.deals import deal
from canfield.rules.errors import IllegalMoveError
from canfield.rules.links import Link
from canfield.rules.moves import COLUMNS, DRAW, FOUNDATIONS, Move, Moves, Pile
from canfield.rules.position import Position
from canfield.rules.rule_sets import RuleSet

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


@cache
def _supports(rules: RuleSet, base: int) -> dict[Card, frozenset[Card]]:
    """The cards on which each one may lie."""
    bare = Position(rules, base, (), (), (), (), ())
    return {card: frozenset(it for it in DECK if bare.can_lie_on(card, it)) for card in DECK}


class _Table:
    """Piles that change in place. It knows nothing of the automatic finish."""

    def __init__(self, dealt: Position) -> None:
        self._rules, self._base, self._redeals = dealt.rules, dealt.base, 0
        self._supports = _supports(dealt.rules, dealt.base)
        self._reserve, self._talon = list(dealt.reserve), list(reversed(dealt.stock))
        self._turned = 0
        """The waste is the first cards of the talon, and the stock is the others."""
        self._columns = dict(zip(COLUMNS, map(list, dealt.columns), strict=False))
        self._foundations = {cards[0].suit: list(cards) for cards in dealt.foundations if cards}

    def position(self) -> Position:
        started, talon = tuple(map(tuple, self._foundations.values())), tuple(self._talon)
        return Position(
            *(self._rules, self._base, tuple(self._reserve)),
            started + ((),) * (len(FOUNDATIONS) - len(started)),
            tuple(map(tuple, self._columns.values())),
            *(talon[self._turned :][::-1], talon[: self._turned]),
            redeals=self._redeals,
        )

    def play_plain_moves(self, moves: Moves) -> int:
        """Stops before one that is in doubt or may bring the finish. Returns how many it made."""
        talon, size = self._talon, self._rules.draw_size(0)
        left = len(talon)
        for done, move in enumerate(moves):
            if move is not DRAW:
                if (left <= 1 and left + len(self._reserve) <= 1) or not self._transfer(move):
                    return done
                left = len(talon)
            elif self._turned < left:
                turned = self._turned + size
                self._turned = turned if turned < left else left
            elif left and self._redeals + 1 != self._rules.passes:
                self._turned, self._redeals = 0, self._redeals + 1
                size = self._rules.draw_size(self._redeals)
            else:
                return done
        return len(moves)

    def _transfer(self, move: Move) -> bool:
        source, target, size = move
        if source is _WASTE:
            if size != 1 or not self._turned:
                return False
            if not self._put(self._talon[self._turned - 1], target):
                return False
            self._turned -= 1
            del self._talon[self._turned]
            return True
        cards = self._reserve if source is _RESERVE else self._columns.get(source)
        if not cards or not 1 <= size <= len(cards) or target is source:
            return False
        if size > 1 and (source is _RESERVE or target is _FOUNDATION):
            return False
        splits = size < len(cards) and source is not _RESERVE and target is not _FOUNDATION
        if (splits and self._rules.whole_columns) or not self._put(cards[-size], target):
            return False
        if size > 1:
            self._columns[target] += cards[1 - size :]
        del cards[-size:]
        if not cards and self._reserve and self._rules.refills:
            cards.append(self._reserve.pop())
        return True

    def _put(self, card: Card, target: Pile) -> bool:
        if target is _FOUNDATION:
            rank, suit = card
            if (rank - self._base) % 13 != len(self._foundations.get(suit, ())):
                return False
            self._foundations.setdefault(suit, []).append(card)
            return True
        column = self._columns.get(target)
        if column is None or (column and column[-1] not in self._supports[card]):
            return False
        column.append(card)
        return True
