"""Where every card is, which moves are legal, and what they lead to."""

from collections.abc import Iterator
from typing import NamedTuple

from canfield.rules.cards import DECK, Card, rank_above
from canfield.rules.errors import IllegalMoveError
from canfield.rules.moves import COLUMNS, DRAW, FOUNDATIONS, Move, Pile
from canfield.rules.refusals import Refusal
from canfield.rules.rule_sets import RuleSet

Cards = tuple[Card, ...]

_COLUMN_INDEX = {pile: index for index, pile in enumerate(COLUMNS)}
_FOUNDATION_INDEX = {pile: index for index, pile in enumerate(FOUNDATIONS)}


class Position(NamedTuple):
    """An immutable state of the table. Every pile runs from bottom to top."""

    rules: RuleSet
    base: int
    reserve: Cards
    foundations: tuple[Cards, ...]
    columns: tuple[Cards, ...]
    stock: Cards
    waste: Cards

    @property
    def won(self) -> bool:
        return sum(map(len, self.foundations)) == len(DECK)

    def cards(self, pile: Pile) -> Cards:
        if pile in _COLUMN_INDEX:
            return self.columns[_COLUMN_INDEX[pile]]
        if pile in _FOUNDATION_INDEX:
            return self.foundations[_FOUNDATION_INDEX[pile]]
        return {Pile.STOCK: self.stock, Pile.WASTE: self.waste, Pile.RESERVE: self.reserve}[pile]

    def lead_card(self, move: Move) -> Card:
        """The card that a move takes hold of: the lowest one, for a group."""
        return self.cards(move.source)[-move.size]

    def landing(self, move: Move) -> Pile:
        """The pile on which a legal move puts its cards."""
        if move.target is not Pile.FOUNDATION:
            return move.target
        return FOUNDATIONS[self._foundation_for(self.lead_card(move))]

    def refusal(self, move: Move) -> Refusal | None:
        """Why a move is illegal, or None when it is legal. All legality is decided here."""
        source, target, size = move
        if move == DRAW:
            return None if self.stock or self.waste else Refusal.NOTHING_TO_DRAW
        if refusal := self.refusal_to_lift(source, size):
            return refusal
        card = self.lead_card(move)
        if target is Pile.FOUNDATION:
            return Refusal.GROUP_TO_FOUNDATION if size > 1 else self._foundation_refusal(card)
        if target is source or target not in _COLUMN_INDEX:
            return Refusal.NO_SUCH_TARGET
        return self._column_refusal(card, self.cards(target))

    def refusal_to_lift(self, pile: Pile, size: int) -> Refusal | None:
        """Why the top `size` cards of a pile cannot be picked up, or None when they can."""
        if pile is Pile.FOUNDATION or pile in _FOUNDATION_INDEX:
            return Refusal.LEAVES_FOUNDATION
        if not 1 <= size <= len(self.cards(pile)):
            return Refusal.NO_SUCH_CARDS
        if pile is Pile.STOCK or (size > 1 and pile not in _COLUMN_INDEX):
            return Refusal.COVERED
        return None

    def moves_from(self, pile: Pile, size: int = 1) -> list[Move]:
        """The legal moves of a pile's top `size` cards: foundation first, then from the left."""
        moves = (Move(pile, target, size) for target in (Pile.FOUNDATION, *COLUMNS))
        return [move for move in moves if self.refusal(move) is None]

    def legal_moves(self) -> Iterator[Move]:
        yield from self.moves_from(Pile.RESERVE)
        yield from self.moves_from(Pile.WASTE)
        for pile, column in zip(COLUMNS, self.columns, strict=True):
            for size in range(len(column), 0, -1):
                yield from self.moves_from(pile, size)
        if self.refusal(DRAW) is None:
            yield DRAW

    def play(self, move: Move) -> "Position":
        """The position after a move, its refill and the automatic finish.

        Raises IllegalMoveError when the rules refuse the move.
        """
        return self.stages(move)[-1]

    def stages(self, move: Move) -> list["Position"]:
        """As `play`, step by step: after the move, then after each card that goes up by itself."""
        if refusal := self.refusal(move):
            raise IllegalMoveError(str(refusal))
        moved = self._draw() if move == DRAW else self._transfer(move)
        stages = [moved]
        if not (moved.stock or moved.waste or moved.reserve):
            while going_up := stages[-1]._next_to_go_up():
                stages.append(stages[-1]._transfer(going_up))
        return stages if stages[-1].won else [moved]

    def _foundation_for(self, card: Card) -> int:
        """The foundation of the card's suit, or else the leftmost empty one."""
        return next(
            index
            for index, cards in enumerate(self.foundations)
            if not cards or cards[0].suit is card.suit
        )

    def _foundation_refusal(self, card: Card) -> Refusal | None:
        cards = self.foundations[self._foundation_for(card)]
        wanted = rank_above(cards[-1].rank) if cards else self.base
        return None if card.rank == wanted else Refusal.NOT_NEXT_ON_FOUNDATION

    def _column_refusal(self, card: Card, column: Cards) -> Refusal | None:
        # A column is refilled at once, so it is only ever empty when the reserve is.
        if not column:
            return None
        top = column[-1]
        if top.rank != rank_above(card.rank) or top.red == card.red:
            return Refusal.NOT_NEXT_IN_COLUMN
        if top.rank == self.base and not self.rules.builds_on_base:
            return Refusal.ON_BASE_RANK
        return None

    def _next_to_go_up(self) -> Move | None:
        moves = (Move(pile, Pile.FOUNDATION) for pile in COLUMNS)
        return min(
            (move for move in moves if self.refusal(move) is None),
            key=lambda move: len(self.cards(self.landing(move))),
            default=None,
        )

    def _draw(self) -> "Position":
        if not self.stock:
            return self._replace(stock=self.waste[::-1], waste=())
        count = self.rules.cards_per_draw
        drawn = self.stock[-count:][::-1]
        return self._replace(stock=self.stock[:-count], waste=self.waste + drawn)

    def _transfer(self, move: Move) -> "Position":
        reserve, waste = self.reserve, self.waste
        columns, foundations = list(self.columns), list(self.foundations)
        moved = self.cards(move.source)[-move.size :]
        if move.source is Pile.RESERVE:
            reserve = reserve[:-1]
        elif move.source is Pile.WASTE:
            waste = waste[:-1]
        else:
            index = _COLUMN_INDEX[move.source]
            columns[index] = columns[index][: -move.size]
            if not columns[index]:
                columns[index], reserve = reserve[-1:], reserve[:-1]
        if move.target is Pile.FOUNDATION:
            foundations[self._foundation_for(moved[0])] += moved
        else:
            columns[_COLUMN_INDEX[move.target]] += moved
        return Position(
            self.rules, self.base, reserve, tuple(foundations), tuple(columns), self.stock, waste
        )
