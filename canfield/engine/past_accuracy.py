"""Works out, in the background, how well each finished game was played."""

from collections.abc import Callable
from functools import partial

from canfield.engine.advice.grading import grade
from canfield.engine.history_worker import HistoryWorker
from canfield.engine.results.grade import Grade
from canfield.engine.storage import grade_queries
from canfield.engine.storage.store import Store
from canfield.storage.record import Record, Summary


class PastAccuracy(HistoryWorker[Grade]):
    launch_delay_ms = 5000  # verdicts come first
    end_of_game_delay_ms = 1000  # and so do the cards that are still in the air

    def ids_to_examine(self, store: Store, lowest: int, highest: int) -> list[int]:
        return grade_queries.ungraded_ids(store, lowest, highest)

    def task_for(self, store: Store, record: Record) -> Callable[..., Grade | None]:
        return partial(grade, record, grade_queries.coach_game(store, record.summary))

    def note(self, store: Store, game: Summary, found: Grade) -> None:
        grade_queries.note_grade(store, game, found)
