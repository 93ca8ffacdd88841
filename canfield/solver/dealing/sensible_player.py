"""A player who sees only the face-up cards, never undoes, and is a little erratic.

The deals of the day are those that this player wins, so any change in its play changes them.
"""

from collections.abc import Iterator

from canfield.rules import Position
from canfield.solver.search.any_rules.numbering import numbering_of
from canfield.solver.search.bitset.card_sets import BIT

_PATIENCE = 2  # passes through the stock without a move before giving up
_OVERLOOKED = 0.05  # the share of good moves that wait for another turn
_IDLE_BUILDS = 0.85  # the share of waste cards that are built although they free nothing


def chances(seed: int) -> Iterator[float]:
    """Numbers from 0 to 1 that no version of Python can change (SplitMix64)."""
    while True:
        seed = (seed + 0x9E3779B97F4A7C15) % 2**64
        mixed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        yield ((mixed ^ mixed >> 31) >> 11) / 2**53


def games(position: Position, luck: Iterator[float]) -> Iterator[bool]:
    """Whether each game is won. Every move is legal, so a win proves the position winnable."""
    player = _Player(position, luck)
    while True:
        yield player.play()


class _Player:
    def __init__(self, position: Position, luck: Iterator[float]) -> None:
        self._luck = luck
        self._position = position
        self._rules = position.rules
        self._numbering = numbering = numbering_of(position)
        self._guests = numbering.guests
        piles = position.reserve, position.waste, position.stock, *position.columns
        self._first_piles = [numbering.numbers(pile) for pile in piles]
        self._first_wanted = numbering.wanted(position)

    def play(self) -> bool:
        self._reserve, self._waste, self._stock, *self._columns = map(list, self._first_piles)
        self._wanted = self._first_wanted
        idle_passes, redeals, passes = 0, self._position.redeals, self._rules.passes
        draw_size = self._position.draw_size
        self._tidy_table()
        while self._wanted:
            last_chance = not self._stock and redeals + 1 == passes
            if self._waste and self._play_waste(eager=last_chance or idle_passes >= _PATIENCE):
                idle_passes = 0
                self._tidy_table()
            elif self._stock:
                self._waste += self._stock[-draw_size:][::-1]
                del self._stock[-draw_size:]
            elif last_chance or idle_passes > _PATIENCE:
                return False
            else:
                idle_passes += 1
                redeals += 1
                draw_size = self._rules.draw_size(redeals)
                self._stock, self._waste = self._waste[::-1], []
        return True

    def _tidy_table(self) -> None:
        while self._play_reserve() or self._send_up() or self._join_columns() or self._dig():
            pass

    def _play_reserve(self) -> bool:
        if not self._reserve:
            return False
        card = self._reserve[-1]
        if BIT[card] & self._wanted:
            self._found(self._reserve.pop())
        elif column := self._column_taking(card):
            column.append(self._reserve.pop())
        elif [] in self._columns:
            self._columns[self._columns.index([])].append(self._reserve.pop())
        else:
            return False
        return True

    def _send_up(self) -> bool:
        for column in self._columns:
            if column and BIT[column[-1]] & self._wanted:
                self._found(column.pop())
                self._refill(column)
                return True
        return False

    def _join_columns(self) -> bool:
        for column in self._columns:
            if column and (target := self._column_taking(column[0], besides=column)):
                target += column
                column.clear()
                self._refill(column)
                return True
        return False

    def _dig(self) -> bool:
        """Move the end of a column aside, and send up the card that it covered."""
        if self._rules.whole_columns:
            return False
        for column in self._columns:
            for depth, card in enumerate(column[:-1], start=1):
                if BIT[card] & self._wanted:
                    target = self._column_taking(column[depth], besides=column)
                    if target is None and [] in self._columns:
                        target = self._columns[self._columns.index([])]
                    if target is not None:
                        target += column[depth:]
                        del column[depth:]
                        return self._send_up()
        return False

    def _play_waste(self, *, eager: bool) -> bool:
        card = self._waste[-1]
        if BIT[card] & self._wanted:
            if not eager and next(self._luck) < _OVERLOOKED:
                return False
            self._found(self._waste.pop())
            return True
        column = self._column_taking(card)
        if column is not None:
            keenness = 1 - _OVERLOOKED if self._frees_something(card) else _IDLE_BUILDS
        elif [] in self._columns:
            column = self._columns[self._columns.index([])]
            keenness = self._numbering.height[card] / 13
        else:
            return False
        if not eager and next(self._luck) >= keenness:
            return False
        column.append(self._waste.pop())
        return True

    def _frees_something(self, card: int) -> bool:
        """Whether the reserve's top card or a whole column could then go on this card."""
        waiting = self._reserve[-1:] + [column[0] for column in self._columns if column]
        return any(BIT[other] & self._numbering.next_below[card] for other in waiting)

    def _column_taking(self, card: int, besides: list[int] | None = None) -> list[int] | None:
        bit, guests = BIT[card], self._guests
        for column in self._columns:
            if column and bit & guests[column[-1]] and column is not besides:
                return column
        return None

    def _found(self, card: int) -> None:
        self._wanted ^= BIT[card] | self._numbering.next_in_suit[card]

    def _refill(self, column: list[int]) -> None:
        if not column and self._reserve and self._rules.refills:
            column.append(self._reserve.pop())
