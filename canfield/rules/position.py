"""Where every card is, which moves are legal, and what they lead to."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from canfield.language import tr
from canfield.rules.cards import DECK, Card
from canfield.rules.errors import IllegalMoveError
from canfield.rules.moves import COLUMNS, DRAW, FOUNDATIONS, Move, Pile
from canfield.rules.rule_sets import Building, RuleSet

Cards = tuple[Card, ...]

STAKE = 52
POINTS_PER_CARD = 5

_COLUMN_INDEX = {pile: index for index, pile in enumerate(COLUMNS)}
_FOUNDATION_INDEX = {pile: index for index, pile in enumerate(FOUNDATIONS)}


class Refusal(Enum):
    """Why a move is illegal; `str` says it to the player."""

    NOTHING_TO_DRAW = auto()
    NO_PASS_LEFT = auto()
    NO_SUCH_COLUMN = auto()
    NO_SUCH_CARDS = auto()
    COVERED = auto()
    LEAVES_FOUNDATION = auto()
    NO_SUCH_TARGET = auto()
    GROUP_TO_FOUNDATION = auto()
    NOT_NEXT_ON_FOUNDATION = auto()
    NOT_NEXT_IN_COLUMN = auto()
    NOT_NEXT_IN_SUIT = auto()
    NOT_NEXT_IN_RANK = auto()
    PART_OF_COLUMN = auto()
    ON_BASE_RANK = auto()

    def __str__(self) -> str:
        return {
            Refusal.NOTHING_TO_DRAW: tr("The stock and the waste are empty."),
            Refusal.NO_PASS_LEFT: tr("That was the last pass: the waste cannot be turned over."),
            Refusal.NO_SUCH_COLUMN: tr("Under these rules, there is no such column."),
            Refusal.NO_SUCH_CARDS: tr("The pile does not hold enough cards."),
            Refusal.COVERED: tr("Only the top card of this pile can be played."),
            Refusal.LEAVES_FOUNDATION: tr("A card never leaves its foundation."),
            Refusal.NO_SUCH_TARGET: tr("Cards go to a foundation or to another column."),
            Refusal.GROUP_TO_FOUNDATION: tr("Cards go to the foundations one at a time."),
            Refusal.NOT_NEXT_ON_FOUNDATION: tr("Foundations rise by suit from the base rank."),
            Refusal.NOT_NEXT_IN_COLUMN: tr("Columns descend in alternating colours."),
            Refusal.NOT_NEXT_IN_SUIT: tr("Under these rules, columns descend by suit."),
            Refusal.NOT_NEXT_IN_RANK: tr("Columns descend one rank at a time, in any suit."),
            Refusal.PART_OF_COLUMN: tr("Under these rules, only a whole column moves to another."),
            Refusal.ON_BASE_RANK: tr("Under these rules, no card goes on a base-rank card."),
        }[self]


_NOT_NEXT_BY_BUILDING = {
    Building.ALTERNATE_COLOURS: Refusal.NOT_NEXT_IN_COLUMN,
    Building.SAME_SUIT: Refusal.NOT_NEXT_IN_SUIT,
    Building.ANY_SUIT: Refusal.NOT_NEXT_IN_RANK,
}


def casino_score(cards_up: int) -> int:
    return POINTS_PER_CARD * cards_up - STAKE


class Position(NamedTuple):
    """An immutable state of the table. Every pile runs from bottom to top."""

    rules: RuleSet
    base: int
    reserve: Cards
    foundations: tuple[Cards, ...]
    columns: tuple[Cards, ...]
    stock: Cards
    waste: Cards
    redeals: int = 0
    """How often the waste has been turned over. Counted only where passes are limited."""

    @property
    def won(self) -> bool:
        return sum(map(len, self.foundations)) == len(DECK)

    @property
    def cards_up(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def score(self) -> int:
        """The casino score, which can be counted under any rules."""
        return casino_score(self.cards_up)

    @property
    def redeals_left(self) -> int | None:
        """How often the waste can still be turned over; None for no limit."""
        passes = self.rules.passes
        return None if passes is None else max(0, passes - 1 - self.redeals)

    @property
    def draw_size(self) -> int:
        """How many cards a click turns in this pass, as long as the stock has that many."""
        return self.rules.draw_size(self.redeals)

    @property
    def next_draw_size(self) -> int:
        """How many cards the next draw turns, after a redeal if need be; 0 when there is none."""
        if self.stock:
            return min(len(self.stock), self.draw_size)
        if self.redeals_left == 0:
            return 0
        return min(len(self.waste), self.rules.draw_size(self.redeals + 1))

    def cards(self, pile: Pile) -> Cards:
        """A column that the rules lack has none."""
        if pile in _COLUMN_INDEX:
            index = _COLUMN_INDEX[pile]
            return self.columns[index] if index < len(self.columns) else ()
        if pile in _FOUNDATION_INDEX:
            return self.foundations[_FOUNDATION_INDEX[pile]]
        return {Pile.STOCK: self.stock, Pile.WASTE: self.waste, Pile.RESERVE: self.reserve}[pile]

    def can_lie_on(self, card: Card, other: Card) -> bool:
        """Whether a card may be built on another in a column, wherever the two are now."""
        return self._building_refusal(card, other) is None

    def can_go_up(self, card: Card) -> bool:
        """Whether a foundation takes this card next, wherever it is now."""
        return (card.rank - self.base) % 13 == len(self.foundations[self._foundation_for(card)])

    def lead_card(self, move: Move) -> Card:
        """The card that a move takes hold of: the lowest one, for a group."""
        return self.cards(move.source)[-move.size]

    def landing(self, move: Move) -> Pile:
        """The pile on which a legal move puts its cards."""
        if move.target is not Pile.FOUNDATION:
            return move.target
        return FOUNDATIONS[self._foundation_for(self.lead_card(move))]

    def empties_column(self, move: Move) -> bool:
        return move.source in _COLUMN_INDEX and move.size == len(self.cards(move.source))

    def frees_reserve(self, move: Move) -> bool:
        """Whether a move takes a card from the reserve, directly or as a refill."""
        refilled = self.rules.refills and bool(self.reserve) and self.empties_column(move)
        return refilled or move.source is Pile.RESERVE

    def refusal(self, move: Move) -> Refusal | None:
        """Why a move is illegal, or None when it is legal. All legality is decided here."""
        source, target, size = move
        if move == DRAW:
            return self._draw_refusal()
        if _COLUMN_INDEX.get(target, 0) >= len(self.columns):
            return Refusal.NO_SUCH_COLUMN
        if refusal := self.refusal_to_lift(source, size):
            return refusal
        cards = self.cards(source)
        if target is Pile.FOUNDATION:
            if size > 1:
                return Refusal.GROUP_TO_FOUNDATION
            return None if self.can_go_up(cards[-1]) else Refusal.NOT_NEXT_ON_FOUNDATION
        if target is source or target not in _COLUMN_INDEX:
            return Refusal.NO_SUCH_TARGET
        if self.rules.whole_columns and source in _COLUMN_INDEX and size < len(cards):
            return Refusal.PART_OF_COLUMN
        # Where columns are refilled, one is only ever empty when the reserve is.
        column = self.columns[_COLUMN_INDEX[target]]
        return self._building_refusal(cards[-size], column[-1]) if column else None

    def refusal_to_lift(self, pile: Pile, size: int) -> Refusal | None:
        """Why the top `size` cards of a pile cannot be picked up, or None when they can."""
        if pile is Pile.FOUNDATION or pile in _FOUNDATION_INDEX:
            return Refusal.LEAVES_FOUNDATION
        held = len(self.cards(pile))
        if not 1 <= size <= held:
            missing = _COLUMN_INDEX.get(pile, 0) >= len(self.columns)
            return Refusal.NO_SUCH_COLUMN if missing else Refusal.NO_SUCH_CARDS
        if pile is Pile.STOCK or (size > 1 and pile not in _COLUMN_INDEX):
            return Refusal.COVERED
        if 1 < size < held and self.rules.whole_columns:
            return Refusal.PART_OF_COLUMN
        return None

    def moves_from(self, pile: Pile, size: int = 1) -> list[Move]:
        """The legal moves of a pile's top `size` cards: foundation first, then from the left."""
        moves = (Move(pile, target, size) for target in (Pile.FOUNDATION, *COLUMNS))
        return [move for move in moves if self.refusal(move) is None]

    def legal_moves(self) -> Iterator[Move]:
        yield from self.moves_from(Pile.RESERVE)
        yield from self.moves_from(Pile.WASTE)
        for pile, column in zip(COLUMNS, self.columns, strict=False):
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

    def _draw_refusal(self) -> Refusal | None:
        if self.stock:
            return None
        if not self.waste:
            return Refusal.NOTHING_TO_DRAW
        return Refusal.NO_PASS_LEFT if self.redeals_left == 0 else None

    def _building_refusal(self, card: Card, other: Card) -> Refusal | None:
        if not self.rules.follows(card, other):
            return _NOT_NEXT_BY_BUILDING[self.rules.building]
        if other.rank == self.base and not self.rules.builds_on_base:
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
            redeals = self.redeals + (self.rules.passes is not None)
            return Position(*self[:5], self.waste[::-1], (), redeals)
        count = self.draw_size
        waste = self.waste + self.stock[-count:][::-1]
        return Position(*self[:5], self.stock[:-count], waste, self.redeals)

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
            if not columns[index] and self.rules.refills:
                columns[index], reserve = reserve[-1:], reserve[:-1]
        if move.target is Pile.FOUNDATION:
            foundations[self._foundation_for(moved[0])] += moved
        else:
            columns[_COLUMN_INDEX[move.target]] += moved
        piles = reserve, tuple(foundations), tuple(columns), self.stock, waste
        return Position(self.rules, self.base, *piles, self.redeals)
