"""What a player with a perfect memory knows of a position, and nothing more."""

from collections.abc import Iterable
from typing import NamedTuple

from canfield.rules.cards import DECK, Card, Suit
from canfield.rules.moves import Move
from canfield.rules.position import Position


class Seen(NamedTuple):
    """Equal for any two games that differ only in the order of their unseen cards.

    The unseen cards are the lowest ones of the reserve and of the stock. A single one is known by
    elimination, and counts as seen.
    """

    position: Position
    """The position, but with the unseen cards sorted into their places: only their set is true."""
    unseen_in_reserve: int
    unseen_in_stock: int

    @staticmethod
    def of(position: Position, stock_turned: int) -> "Seen":
        """`stock_turned` is the most that `count_turned` has given in this deal, Undo or not."""
        in_reserve = 0 if position.rules.reserve_face_up else max(len(position.reserve) - 1, 0)
        in_stock = min(max(_dealt_stock_size(position) - stock_turned, 0), len(position.stock))
        if in_reserve + in_stock <= 1:
            return Seen(position, 0, 0)
        return Seen(position, in_reserve, in_stock)._sorted()

    @staticmethod
    def after(start: Position, moves: Iterable[Move], stock_turned: int = 0) -> "Seen":
        """What has been seen after some moves from a deal. Raises IllegalMoveError."""
        return Seen.of(*replay(start, moves, stock_turned)[-1])

    @property
    def unseen(self) -> tuple[Card, ...]:
        """In the deck's order. Empty when nothing is hidden."""
        position = self.position
        return position.reserve[: self.unseen_in_reserve] + position.stock[: self.unseen_in_stock]

    def dealt(self, unseen: Iterable[Card]) -> Position:
        """The position as it would be if the unseen cards lay in this order."""
        cards, position = tuple(unseen), self.position
        return position._replace(
            reserve=cards[: self.unseen_in_reserve] + position.reserve[self.unseen_in_reserve :],
            stock=cards[self.unseen_in_reserve :] + position.stock[self.unseen_in_stock :],
        )

    def shows_unseen_card(self, later: Position) -> bool:
        """Whether the last move has shown one, when moves from here have led to `later`."""
        return (
            0 < len(later.reserve) <= self.unseen_in_reserve
            or len(later.stock) < self.unseen_in_stock
        )

    def _sorted(self) -> "Seen":
        return self._replace(position=self.dealt(sorted(self.unseen)))


def count_turned(position: Position, before: int = 0) -> int:
    """How many cards of the dealt stock have been turned, given the count one move earlier."""
    return max(before, _dealt_stock_size(position) - len(position.stock))


def replay(
    start: Position, moves: Iterable[Move], stock_turned: int = 0
) -> list[tuple[Position, int]]:
    """Each position of a game with its `count_turned`, as `Seen.of` takes them."""
    states = [(start, count_turned(start, stock_turned))]
    for move in moves:
        position = states[-1][0].play(move)
        states.append((position, count_turned(position, states[-1][1])))
    return states


def _dealt_stock_size(position: Position) -> int:
    rules = position.rules
    on_foundations = 1 if rules.base_rank is None else len(Suit)
    return len(DECK) - on_foundations - rules.reserve_size - rules.column_count
