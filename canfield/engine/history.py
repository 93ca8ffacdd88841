"""The player's stored games."""

import time
from collections.abc import Hashable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from canfield.engine.game import Game
from canfield.engine.results.game_result import GameResult
from canfield.engine.results.grade import CoachGame, Grade, Merit
from canfield.engine.results.outcome import Outcome
from canfield.engine.storage import grade_queries, own_moves, result_queries
from canfield.engine.storage.resilient_store import ResilientStore
from canfield.engine.storage.result_queries import Selection
from canfield.engine.storage.store import Store
from canfield.rules import IllegalMoveError, Link, RuleSet
from canfield.storage.record import Help, Origin, Record, Summary

if TYPE_CHECKING:  # the first paint needs no statistics
    from canfield.engine.results.bank import Bank
    from canfield.engine.results.recounts import Recount
    from canfield.engine.results.tally import Tally


class GameHistory(QObject):
    """No method raises or waits: `storage` says when games are not reaching the disk."""

    skipped = Signal(int)
    """This many games cannot be read. Each is only ever counted once."""

    def __init__(self, folder: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self.storage = ResilientStore(folder, self)
        self._opened_at = time.time()
        self._last_id = 0
        self._revisions: dict[int, object] = {}
        """Of each game that has been opened, when it was."""
        self._banks: dict[RuleSet, Bank] = {}
        """Kept up to date as games are saved, since the panel shows one at each move."""
        self._worth_asking_about: dict[Hashable, int] = {}
        """The deal of each write that the player would miss."""
        self.storage.trouble_changed.connect(self._banks.clear)
        self.storage.merged.connect(self._banks.clear)

    def new_id(self) -> int:
        """Taken from the time, so that a game has its id even when the file cannot be read."""
        self._last_id = max(self._last_id + 1, time.time_ns() // 1000)
        while self._revision(self._last_id) is not None:  # another computer's clock gave it
            self._last_id += 1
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

    def merit(self, game_id: int) -> Merit:
        return self.storage.read(lambda store: grade_queries.merit_of(store, game_id))

    def coach_game(self, game: Summary) -> CoachGame | None:
        """Only once it can tell nothing new: the coach's win proves a deal winnable."""
        return self.stored_coach_game(game) if game.daily or game.won else None

    def stored_coach_game(self, game: Summary) -> CoachGame | None:
        return self.storage.read(lambda store: grade_queries.coach_game(store, game))

    def deal_verdict(self, game: Summary) -> str | None:
        return self.storage.read(lambda store: result_queries.verdict_on(store, game))

    def unexamined_ids(self, only: int | None = None) -> list[int]:
        """The finished games that lack findings or a grade, the newest first."""
        span = (0, 2**63 - 1) if only is None else (only, only)
        lost = self.storage.read(lambda store: result_queries.unexamined_ids(store, *span))
        ungraded = self.storage.read(lambda store: grade_queries.ungraded_ids(store, *span))
        return sorted({*lost, *ungraded}, reverse=True)

    def lacks_findings(self, game_id: int) -> bool:
        query = partial(result_queries.unexamined_ids, lowest=game_id, highest=game_id)
        return bool(self.storage.read(query))

    def lacks_grade(self, game_id: int) -> bool:
        query = partial(grade_queries.ungraded_ids, lowest=game_id, highest=game_id)
        return bool(self.storage.read(query))

    def note_findings(self, game: Summary, blocked: bool, verdict: str) -> None:
        write = partial(result_queries.note_findings, game=game, blocked=blocked, verdict=verdict)
        self.storage.write(("findings", game.id), write)

    def note_grade(self, game: Summary, grade: Grade) -> None:
        write = partial(grade_queries.note_grade, game=game, grade=grade)
        self.storage.write(("grade", game.id), write)

    def tally(self, wanted: Selection) -> "Tally":
        """For a few games. `TallyReader` goes through many without holding up a frame."""
        from canfield.engine.results.tally import Tally

        return Tally(self._results(wanted))

    def bank(self, rules: RuleSet) -> int:
        if rules not in self._banks:
            self._banks[rules] = self.tally(Selection(rules)).bank(rules)
        return self._banks[rules].total

    def take_recounts(self) -> list["Recount"]:
        """The figures that an upgrade has changed. They are only ever given once."""
        version = self.storage.read(Store.upgraded_from)
        if version is None:
            return []
        self.storage.write("upgrade", Store.forget_upgrade)
        from canfield.engine.results.recounts import recounts

        return recounts(version, self._results(Selection()), date.today())

    def attempts(self, deal: int, rules: RuleSet) -> list[Summary]:
        return self.storage.read(lambda store: store.attempts(deal, rules))

    def games_of_day(self, day: date) -> list[Summary]:
        """Those played on a day's deal under any rules, the most recently played first."""
        return self.storage.read(lambda store: store.games_of_day(day))

    def origin_today(self, link: Link, origin: Origin) -> Origin:
        """For a game begun today. A deal that was once known as a day's stays that day's."""
        attempts = self.attempts(link.deal, link.rules)
        daily = origin.daily or next((it.daily for it in attempts if it.daily), None)
        return origin._replace(daily=daily).on(date.today(), attempts)

    def open_record(self, game_id: int) -> Record | None:
        """None if it cannot be read, which the player is then told."""
        record = self.storage.read(lambda store: store.load(game_id))
        if record is None:
            self._skip(game_id)
        return record

    def open_game(self, game_id: int) -> tuple[Game, int] | None:
        """As `open_record`: a game whose moves are legal, and its elapsed milliseconds."""
        self._revisions[game_id] = self._revision(game_id) or 0
        record = self.open_record(game_id)
        try:
            return record and (Game.from_record(record), record.summary.elapsed_ms)
        except IllegalMoveError:
            self._skip(game_id)
            return None

    def successor_of(self, game: Game) -> int | None:
        """If a merge has changed an open game, the id of the one that now holds its moves."""
        if self._revision(game.id) in (None, self._revisions.get(game.id, 0)):
            return None
        line = game.link._replace(moves=tuple(game.moves))
        return self.storage.read(lambda store: own_moves.branch_holding(store, game.id, line))

    def had_help(self, deal: int) -> bool:
        return self.storage.read(lambda store: store.had_help(deal))

    def help_behind(self, link: Link) -> Help:
        """What a game owes to others, if it goes on from a link's position."""
        own = self.storage.read(lambda store: own_moves.were_played(store, link))
        return Help.NONE if own and not self.had_help(link.deal) else Help.SOLVER

    def time_spent_on(self, link: Link) -> int:
        """So that a link to one's own moves does not put the clock back, and set a record."""
        if not link.moves:
            return 0
        if own := self.storage.read(lambda store: own_moves.game_beginning_with(store, link)):
            return own.summary.elapsed_ms
        if self.storage.read(lambda store: own_moves.were_played(store, link)):
            return max((it.elapsed_ms for it in self.attempts(link.deal, link.rules)), default=0)
        return 0

    def was_announced_winnable(self, game: Game) -> bool:
        return any(it.level or it.daily for it in self.attempts(game.deal, game.rules))

    def save(self, record: Record) -> None:
        game = record.summary
        if game.played and game.played_at >= self._opened_at:
            self._worth_asking_about[game.id] = game.deal
        self.storage.write(game.id, partial(_save, record, self._revisions.get(game.id, 0)))
        if bank := self._banks.get(game.rules):
            bank.add(self._results(Selection(game.rules, game.deal)))

    def note_undone_moves(self, game: Game) -> None:
        """Call it before other moves replace those that wait to be redone."""
        line = game.link._replace(moves=tuple(game.moves))
        write = partial(own_moves.note_undone, line=line, kept=game.cursor, helped=bool(game.help))
        self.storage.write(("undone", line, game.cursor), write)

    def delete(self, game_id: int) -> None:
        self.storage.write(game_id, lambda store: store.delete(game_id))

    def note_help(self, deal: int, rules: RuleSet) -> None:
        if not self.had_help(deal):
            self._worth_asking_about["help", deal] = deal
            self.storage.write(("help", deal), lambda store: store.note_help(deal, rules))

    def note_day(self, link: Link, day: date, *, late: bool) -> None:
        """Credit a day with the games that were played on its deal before it was recognised."""
        for game in self.attempts(link.deal, link.rules):
            if not game.daily and game.counts_for(day):
                write = partial(Store.note_day, game_id=game.id, day=day, late=late)
                self.storage.write(("day", game.id), write)

    def reset_statistics(self) -> None:
        self._banks.clear()
        self.storage.write("reset", Store.reset_statistics)

    def games_at_risk(self) -> int:
        """On how many deals quitting would lose moves or help, after one more try at saving."""
        self.storage.catch_up()
        return len({self._worth_asking_about.get(it) for it in self.storage.unsaved} - {None})

    def close(self) -> None:
        self.storage.close()

    def _revision(self, game_id: int) -> object:
        return self.storage.read(lambda store: store.revision(game_id))

    def _results(self, wanted: Selection) -> list[GameResult]:
        return self.storage.read(lambda store: result_queries.game_results(store, wanted))

    def _skip(self, game_id: int) -> None:
        # While the file cannot be read, a sound game is missing too, and must not be marked.
        if self.summary(game_id):
            self.storage.write(("bad moves", game_id), lambda store: store.note_bad_moves(game_id))
        self._report_unreadable()

    def _report_unreadable(self) -> None:
        if count := self.storage.read(lambda store: store.unreadable_games(unreported_only=True)):
            self.storage.write("reported", Store.note_reported)
            self.skipped.emit(count)


def _save(record: Record, revision: object, store: Store) -> None:
    if store.revision(record.summary.id) in (None, revision):
        store.save(record)
    else:
        from canfield.engine.storage.merge import merge_record

        merge_record(record, store)
