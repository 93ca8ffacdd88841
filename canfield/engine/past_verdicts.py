"""Works out, in the background, which lost games were blocked and which could not be won."""

from collections.abc import Callable
from functools import partial

from canfield.engine.advice.lost_games import Findings, examine
from canfield.engine.history_worker import HistoryWorker
from canfield.engine.storage import result_queries
from canfield.engine.storage.store import Store
from canfield.storage.record import Record, Summary


class PastVerdicts(HistoryWorker[Findings]):
    def ids_to_examine(self, store: Store, lowest: int, highest: int) -> list[int]:
        return result_queries.unexamined_ids(store, lowest, highest)

    def task_for(self, store: Store, record: Record) -> Callable[..., Findings]:
        return partial(examine, record, result_queries.verdict_on(store, record.summary))

    def note(self, store: Store, game: Summary, found: Findings) -> None:
        result_queries.note_findings(store, game, *found)
