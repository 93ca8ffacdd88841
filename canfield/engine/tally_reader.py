"""Goes through the history a part at a time, so that a long one never holds up a frame."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from canfield.engine.history import GameHistory
from canfield.engine.results.tally import Tally
from canfield.rules import RuleSet
from canfield.storage.outcomes import GameResult, Selection, game_results

_GAMES_AT_A_TIME = 500  # a few milliseconds


class TallyReader(QObject):
    def __init__(self, history: GameHistory, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self._next_step: Callable[[], None] | None = None
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._take_step)

    def ask(self, rules: RuleSet, answer: Callable[[Tally], None]) -> None:
        """Replaces any earlier question. With a short history, the answer comes at once."""
        self._next_step = partial(self._read, rules, answer, Tally(), None)
        self._take_step()

    def cancel(self) -> None:
        self._next_step = None

    def _take_step(self) -> None:
        step, self._next_step = self._next_step, None
        if step:
            step()

    def _read(
        self,
        rules: RuleSet,
        answer: Callable[[Tally], None],
        so_far: Tally,
        after: GameResult | None,
    ) -> None:
        query = partial(game_results, wanted=Selection(rules), after=after, most=_GAMES_AT_A_TIME)
        results = self._history.storage.read(query)
        so_far.add(results)
        if len(results) < _GAMES_AT_A_TIME:
            answer(so_far)
        else:
            self._next_step = partial(self._read, rules, answer, so_far, results[-1])
            self._soon.start()
