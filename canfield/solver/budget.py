"""How much work a search may do."""

from collections.abc import Callable
from time import process_time

Interrupted = Callable[[], bool]

_POSITIONS_BETWEEN_CHECKS = 128  # about a millisecond


class OutOfBudgetError(Exception):
    """Unwinds a search that must stop."""


class Budget:
    """Counts positions, and looks at the clock and the caller only now and then."""

    __slots__ = ("_interrupted", "_max_positions", "_max_seconds", "_next", "_start", "positions")

    def __init__(
        self,
        max_positions: int | None = None,
        max_seconds: float | None = None,
        interrupted: Interrupted | None = None,
    ) -> None:
        self._max_positions = max_positions
        self._max_seconds = max_seconds
        self._interrupted = interrupted
        self._start = process_time()
        self._next = 0
        self.positions = 0

    @property
    def seconds(self) -> float:
        return process_time() - self._start

    def spend(self) -> int:
        """Count one position and return the total. Raises OutOfBudgetError."""
        if self.positions >= self._next:
            self._check()
        self.positions += 1
        return self.positions

    def check_interrupted(self) -> None:
        """Raises OutOfBudgetError when the caller has lost interest."""
        if self._interrupted is not None and self._interrupted():
            raise OutOfBudgetError

    def has_time(self) -> bool:
        """Whether the clock allows more work. Raises OutOfBudgetError when interrupted."""
        self.check_interrupted()
        return self._max_seconds is None or self.seconds < self._max_seconds

    def _check(self) -> None:
        self._next = self.positions + _POSITIONS_BETWEEN_CHECKS
        if self._max_positions is not None:
            self._next = min(self._next, self._max_positions)
        if self.positions >= self._next or not self.has_time():
            raise OutOfBudgetError
