"""Sets of moments of the last pass, as integers with one bit for each.

A *moment* is a size of the reserve and a size of the stock. Neither ever grows.
"""


class Moments:
    def __init__(self, reserve: int, stock: int) -> None:
        self._row = stock + 2  # one for each size of the reserve, ending in a spare bit
        self.width = self._row * (reserve + 1)
        self._row_starts = ((1 << self.width) - 1) // ((1 << self._row) - 1)
        self._row_ends = self._row_starts << self._row - 1
        self._doublings = [self._row << power for power in range(reserve.bit_length())]
        self.all = self.since(reserve, stock)

    def one(self, reserve: int, stock: int) -> int:
        return 1 << reserve * self._row + stock

    def since(self, reserve: int, stock: int) -> int:
        """That moment, and all that can follow it."""
        return self._row_starts * ((2 << stock) - 1) & (1 << self._row * (reserve + 1)) - 1

    def until(self, moments: int) -> int:
        """These moments, and all that one of them can follow."""
        moments |= self._row_ends - moments  # the borrow fills each row from its lowest bit
        for shift in self._doublings:
            moments |= moments << shift
        return moments & self.all
