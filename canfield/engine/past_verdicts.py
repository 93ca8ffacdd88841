"""Works out, in the background, which lost games were blocked and which could not be won."""

from collections.abc import Iterator
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.engine.advice.lost_games import Findings, examine
from canfield.engine.advice.solver_client import SolverClient
from canfield.engine.record import Summary
from canfield.engine.storage import result_queries
from canfield.engine.storage.history import GameHistory

_GAMES_AT_A_TIME = 500  # a few milliseconds
_FIRST_DELAY_MS = 1500
_LEAST_REST_MS = 10
_REST_PER_MS_OF_WORK = 2
_SECONDS_ON_OLD_GAMES = 60
"""In one run of the game; a longer history is finished in the next ones."""


class PastVerdicts(QObject):
    """Games that have just ended come first, then older ones from the newest.

    Nothing that it finds counts as help. Its process only lives while there is work.
    """

    examined = Signal(object)
    """The id of a game whose outcome may have changed."""

    def __init__(self, history: GameHistory) -> None:
        super().__init__(history)
        self.solver = SolverClient(self)
        self._history = history
        self._just_ended: list[int] = []
        self._old_games: Iterator[int | None] | None = None
        """None until started."""
        self._seconds_left: float = _SECONDS_ON_OLD_GAMES
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._take_next)
        history.lost.connect(self._put_first)

    @property
    def at_rest(self) -> bool:
        return not (self.solver.busy or self._rest.isActive())

    def start(self) -> None:
        self._old_games = self._search_history()
        self._rest.start(_LEAST_REST_MS if self._just_ended else _FIRST_DELAY_MS)

    def stop(self) -> None:
        self._old_games = None
        self._rest.stop()
        self.solver.stop()

    def is_pending(self, game_id: int) -> bool:
        """Whether the outcome of a game that has just ended may still change."""
        return game_id in self._just_ended

    def _put_first(self, game_id: int) -> None:
        if not self.is_pending(game_id) and self._is_unexamined(game_id):
            self._just_ended.append(game_id)
            if self._old_games and not self.solver.busy:
                self._rest.start(_LEAST_REST_MS)

    def _is_unexamined(self, game_id: int) -> bool:
        query = partial(result_queries.unexamined_ids, lowest=game_id, highest=game_id)
        return bool(self._history.storage.read(query))

    def _search_history(self) -> Iterator[int | None]:
        """Yields None after each part of the history, so that a frame can be painted."""
        storage, ids = self._history.storage, None
        while ids := storage.read(
            partial(
                result_queries.ids_before, before=ids[-1] if ids else None, most=_GAMES_AT_A_TIME
            )
        ):
            query = partial(result_queries.unexamined_ids, lowest=ids[-1], highest=ids[0])
            for game_id in (*storage.read(query), None):
                # What cannot be saved would only be worked out again.
                if self._seconds_left <= 0 or storage.trouble:
                    return
                yield game_id

    def _take_next(self) -> None:
        assert self._old_games
        try:
            game_id = self._just_ended[-1] if self._just_ended else next(self._old_games)
        except StopIteration:
            self.solver.stop()
            return
        if game_id is None:
            self._rest.start(_LEAST_REST_MS)
        else:
            self._examine(game_id)

    def _examine(self, game_id: int) -> None:
        read, began = self._history.storage.read, monotonic()
        record = self._is_unexamined(game_id) and self._history.open_record(game_id)
        if record:
            known = read(partial(result_queries.verdict_on, game=record.summary))
            task = partial(examine, record, known)
            self.solver.run(task, partial(self._keep, record.summary, began))
        else:
            self._finish(game_id, began)

    def _keep(self, game: Summary, began: float, findings: Findings | None) -> None:
        if findings:
            write = partial(result_queries.note_findings, game=game, **findings._asdict())
            self._history.storage.write(("findings", game.id), write)
        self._finish(game.id, began)

    def _finish(self, game_id: int, began: float) -> None:
        seconds = monotonic() - began
        if self.is_pending(game_id):
            self._just_ended.remove(game_id)
        else:
            self._seconds_left -= seconds
        earned = 0 if self._just_ended else round(1000 * seconds * _REST_PER_MS_OF_WORK)
        self._rest.start(max(_LEAST_REST_MS, earned))
        self.examined.emit(game_id)
