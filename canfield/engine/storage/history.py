"""The player's stored games."""

import time
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from canfield.engine.game import Game
from canfield.engine.record import Record, Summary
from canfield.engine.results.outcome import Outcome
from canfield.engine.storage import result_queries
from canfield.engine.storage.resilient_store import ResilientStore
from canfield.engine.storage.store import Store
from canfield.rules import IllegalMoveError, Link, RuleSet
from canfield.rules.position import casino_score


class GameHistory(QObject):
    """No method raises or waits: `storage` says when games are not reaching the disk."""

    skipped = Signal(int)
    """This many games cannot be read. Each is only ever counted once."""
    lost = Signal(object)
    """The id of a game that has been saved as given up or blocked."""

    def __init__(self, folder: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self.storage = ResilientStore(folder, self)
        self._opened_at = time.time()
        self._last_id = 0
        self._total_scores: dict[tuple[RuleSet, int], int] = {}
        self._played_ids: set[int] = set()

    def new_id(self) -> int:
        """Taken from the time, so that a game has its id even when the file cannot be read."""
        self._last_id = max(self._last_id + 1, time.time_ns() // 1000)
        return self._last_id

    def latest(self) -> int | None:
        return self.storage.read(Store.latest)

    def matching_ids(self, wanted: result_queries.Filter) -> list[int]:
        self._report_unreadable()
        return self.storage.read(lambda store: result_queries.matching_ids(store, wanted))

    def summary(self, game_id: int) -> Summary | None:
        return self.storage.read(lambda store: store.summary(game_id))

    def outcome(self, game_id: int) -> Outcome | None:
        return self.storage.read(lambda store: result_queries.outcome_of(store, game_id))

    def daily_games(self) -> list[result_queries.DailyGame]:
        return self.storage.read(result_queries.daily_games)

    def attempts(self, deal: int, rules: RuleSet) -> list[Summary]:
        return self.storage.read(lambda store: store.attempts(deal, rules))

    def open_record(self, game_id: int) -> Record | None:
        """None if it cannot be read, which the player is then told."""
        record = self.storage.read(lambda store: store.load(game_id))
        if record is None:
            self._skip(game_id)
        return record

    def open_game(self, game_id: int) -> tuple[Game, int] | None:
        """As `open_record`: a game whose moves are legal, and its elapsed milliseconds."""
        record = self.open_record(game_id)
        try:
            return record and (Game.from_record(record), record.summary.elapsed_ms)
        except IllegalMoveError:
            self._skip(game_id)
            return None

    def game_beginning_with(self, link: Link) -> Record | None:
        """The latest stored game whose first moves are those of a link."""

        def find(store: Store) -> Record | None:
            records = (store.load(game.id) for game in store.attempts(link.deal, link.rules))
            return next(
                (it for it in records if it and it.moves[: len(link.moves)] == link.moves), None
            )

        return self.storage.read(find)

    def had_help(self, deal: int, rules: RuleSet) -> bool:
        return self.storage.read(lambda store: store.had_help(deal, rules))

    def total_score(self, rules: RuleSet, without: int) -> int:
        """The casino score of the counted games but one. Kept for as long as that one is played."""
        if (rules, without) not in self._total_scores:
            games, cards_up = self.storage.read(lambda store: store.totals(rules, without))
            self._total_scores = {(rules, without): casino_score(cards_up, games)}
        return self._total_scores[rules, without]

    def save(self, record: Record) -> None:
        if record.summary.played and record.summary.played_at >= self._opened_at:
            self._played_ids.add(record.summary.id)
        self.storage.write(record.summary.id, lambda store: store.save(record))
        if record.summary.abandoned or record.summary.blocked:
            self.lost.emit(record.summary.id)

    def delete(self, game_id: int) -> None:
        self.storage.write(game_id, lambda store: store.delete(game_id))

    def note_help(self, deal: int, rules: RuleSet) -> None:
        if not self.had_help(deal, rules):
            self.storage.write(("help", deal, rules), lambda store: store.note_help(deal, rules))

    def reset_statistics(self) -> None:
        self._total_scores.clear()
        self.storage.write("reset", Store.reset_statistics)

    def games_at_risk(self) -> int:
        """How many played games quitting would lose moves of, after one more try at saving."""
        self.storage.catch_up()
        return len(self._played_ids.intersection(self.storage.unsaved))

    def close(self) -> None:
        self.storage.close()

    def _skip(self, game_id: int) -> None:
        # While the file cannot be read, a sound game is missing too, and must not be marked.
        if self.summary(game_id):
            self.storage.write(("bad moves", game_id), lambda store: store.note_bad_moves(game_id))
        self._report_unreadable()

    def _report_unreadable(self) -> None:
        if count := self.storage.read(lambda store: store.unreadable_games(unreported_only=True)):
            self.storage.write("reported", Store.note_reported)
            self.skipped.emit(count)
