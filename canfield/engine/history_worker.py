"""Works something out, in the background, about each finished game that lacks it."""

from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.engine.advice.solver_client import SolverClient
from canfield.engine.history import GameHistory
from canfield.engine.storage import result_queries
from canfield.engine.storage.store import Store
from canfield.storage.record import Record, Summary

_GAMES_AT_A_TIME = 500  # a few milliseconds
_LEAST_REST_MS = 10
_REST_PER_MS_OF_WORK = 2
_SECONDS_ON_OLD_GAMES = 60
"""In one run of the game; a longer history is finished in the next ones."""

Found = TypeVar("Found")


class HistoryWorker(QObject, Generic[Found]):
    """Games that have just ended come first, then older ones from the newest.

    Nothing that it finds counts as help. Its process only lives while there is work.
    """

    examined = Signal(object)
    """The id of a game of which more may now be known."""

    launch_delay_ms = 1500
    end_of_game_delay_ms = _LEAST_REST_MS

    def __init__(self, history: GameHistory) -> None:
        super().__init__(history)
        self.solver = SolverClient(self)
        self._history = history
        self._urgent: list[int] = []
        self._old_games: Iterator[int | None] | None = None
        """None until started."""
        self._seconds_left: float = _SECONDS_ON_OLD_GAMES
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._take_next)
        history.ended.connect(self.put_first)

    def ids_to_examine(self, store: Store, lowest: int, highest: int) -> list[int]:
        """The newest first."""
        raise NotImplementedError

    def task_for(self, store: Store, record: Record) -> Callable[..., Found | None]:
        raise NotImplementedError

    def note(self, store: Store, game: Summary, found: Found) -> None:
        raise NotImplementedError

    @property
    def at_rest(self) -> bool:
        return not (self.solver.busy or self._rest.isActive())

    def start(self) -> None:
        self._old_games = self._search_history()
        self._rest.start(self.end_of_game_delay_ms if self._urgent else self.launch_delay_ms)

    def stop(self) -> None:
        self._old_games = None
        self._rest.stop()
        self.solver.stop()

    def is_pending(self, game_id: int) -> bool:
        """Whether a game that was put first is still to be examined."""
        return game_id in self._urgent

    def put_first(self, game_id: int) -> None:
        if not self.is_pending(game_id) and self._is_unexamined(game_id):
            self._urgent.append(game_id)
            if self._old_games and not self.solver.busy:
                self._rest.start(self.end_of_game_delay_ms)

    def _is_unexamined(self, game_id: int) -> bool:
        query = partial(self.ids_to_examine, lowest=game_id, highest=game_id)
        return bool(self._history.storage.read(query))

    def _search_history(self) -> Iterator[int | None]:
        """Yields None after each part of the history, so that a frame can be painted."""
        storage, ids = self._history.storage, None
        while ids := storage.read(
            partial(
                result_queries.ids_before, before=ids[-1] if ids else None, most=_GAMES_AT_A_TIME
            )
        ):
            query = partial(self.ids_to_examine, lowest=ids[-1], highest=ids[0])
            for game_id in (*storage.read(query), None):
                # What cannot be saved would only be worked out again.
                if self._seconds_left <= 0 or storage.trouble:
                    return
                yield game_id

    def _take_next(self) -> None:
        assert self._old_games
        try:
            game_id = self._urgent[-1] if self._urgent else next(self._old_games)
        except StopIteration:
            self.solver.stop()
            return
        if game_id is None:
            self._rest.start(_LEAST_REST_MS)
        else:
            self._examine(game_id)

    def _examine(self, game_id: int) -> None:
        began = monotonic()
        record = self._is_unexamined(game_id) and self._history.open_record(game_id)
        if record:
            task = self._history.storage.read(partial(self.task_for, record=record))
            self.solver.run(task, partial(self._keep, record.summary, began))
        else:
            self._finish(game_id, began)

    def _keep(self, game: Summary, began: float, found: Found | None) -> None:
        if found:
            write = partial(self.note, game=game, found=found)
            self._history.storage.write((self, game.id), write)
        self._finish(game.id, began)

    def _finish(self, game_id: int, began: float) -> None:
        seconds = monotonic() - began
        if self.is_pending(game_id):
            self._urgent.remove(game_id)
        else:
            self._seconds_left -= seconds
        earned = 0 if self._urgent else round(1000 * seconds * _REST_PER_MS_OF_WORK)
        self._rest.start(max(_LEAST_REST_MS, earned))
        self.examined.emit(game_id)
