"""The player's stored games."""

import os
import time
from collections.abc import Hashable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStandardPaths, Qt, Signal

from canfield.engine.game import Game
from canfield.rules import STANDARD, IllegalMoveError, Link, RuleSet
from canfield.storage import grades, outcomes, played_lines, progress
from canfield.storage.games import Edition, Store
from canfield.storage.grades import CoachGame, Grade, GradedGame, Merit
from canfield.storage.live_store import LiveStore, News
from canfield.storage.outcomes import GameResult, Outcome, Selection
from canfield.storage.record import Disclosure, Help, Origin, Record, Summary

if TYPE_CHECKING:  # the first paint needs no statistics
    from canfield.engine.results.tally import Bank, Tally


class GameHistory(QObject):
    """No method raises, and only `games_at_risk` and `close` wait for the disk."""

    skipped = Signal(int)
    """This many games cannot be read. Each is only ever counted once."""
    file_changed = Signal(News, object)
    """What has happened to the file, and the path that goes with it."""
    reloaded = Signal()
    """The games may have changed from outside, as by an import."""
    _told = Signal(News, object)

    def __init__(self, folder: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self._told.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self.storage = LiveStore(folder, self._told.emit)
        self._opened_at = time.time()
        self._last_id = 0
        self._editions: dict[int, frozenset[Edition]] = {}
        """Of each game that has been opened: the one that was read, and those saved since."""
        self._disclosed: set[tuple[int, Disclosure]] = set()
        """In this run."""
        self._banks: dict[RuleSet, Bank] = {}
        """Kept up to date as games are saved, since the panel shows one at each move."""
        self._worth_asking_about: dict[Hashable, int] = {}
        """The deal of each write that the player would miss."""

    def new_id(self) -> int:
        """Taken from the time, so that a game has its id even when the file cannot be read."""
        self._last_id = max(self._last_id + 1, time.time_ns() // 1000)
        while self._edition(self._last_id):  # another computer's clock gave it
            self._last_id += 1
        return self._last_id

    def latest(self) -> int | None:
        return self.storage.read(Store.latest)

    def matching_ids(self, wanted: outcomes.Filter) -> list[int]:
        self._report_unreadable()
        return self.storage.read(lambda store: outcomes.matching_ids(store, wanted))

    def summary(self, game_id: int) -> Summary | None:
        return self.storage.read(lambda store: store.summary(game_id))

    def outcome(self, game_id: int) -> Outcome | None:
        return self.storage.read(lambda store: outcomes.outcome_of(store, game_id))

    def merit(self, game_id: int) -> Merit:
        return self.storage.read(lambda store: grades.merit_of(store, game_id))

    def coach_game(self, game: Summary) -> CoachGame | None:
        """Only once it can tell nothing new: the coach's win proves a deal winnable."""
        return self.stored_coach_game(game) if game.daily or game.won else None

    def stored_coach_game(self, game: Summary) -> CoachGame | None:
        return self.storage.read(lambda store: grades.coach_game(store, game))

    def deal_verdict(self, game: Summary) -> str | None:
        return self.storage.read(lambda store: outcomes.verdict_on(store, game))

    def unexamined_ids(self, only: int | None = None) -> list[int]:
        """The finished games that lack findings or a grade, the newest first."""
        span = (0, 2**63 - 1) if only is None else (only, only)
        lost = self.storage.read(lambda store: outcomes.unexamined_ids(store, *span))
        ungraded = self.storage.read(lambda store: grades.ungraded_ids(store, *span))
        return sorted({*lost, *ungraded}, reverse=True)

    def lacks_findings(self, game_id: int) -> bool:
        query = partial(outcomes.unexamined_ids, lowest=game_id, highest=game_id)
        return bool(self.storage.read(query))

    def lacks_grade(self, game_id: int) -> bool:
        query = partial(grades.ungraded_ids, lowest=game_id, highest=game_id)
        return bool(self.storage.read(query))

    def note_findings(self, game: Summary, blocked: bool, verdict: str) -> None:
        write = partial(outcomes.note_findings, game=game, blocked=blocked, verdict=verdict)
        self.storage.write(("findings", game.id), write)

    def note_grade(self, game: Summary, grade: Grade) -> None:
        write = partial(grades.note_grade, game=game, grade=grade)
        self.storage.write(("grade", game.id), write)

    def results(self, wanted: Selection) -> list[GameResult]:
        return self.storage.read(lambda store: outcomes.game_results(store, wanted))

    def tally(self, wanted: Selection) -> "Tally":
        from canfield.engine.results.tally import Tally

        return Tally(self.results(wanted))

    def bank(self, rules: RuleSet) -> int:
        if rules not in self._banks:
            self._banks[rules] = self.tally(Selection(rules)).bank(rules)
        return self._banks[rules].total

    def graded_games(self, rules: RuleSet | None, most: int) -> list[GradedGame]:
        return self.storage.read(partial(grades.graded_games, rules=rules, most=most))

    def take_upgrade(self) -> bool:
        """Whether the games came from an earlier release. It is only ever said once."""
        if upgraded := self.storage.read(Store.was_upgraded):
            self.storage.write("upgrade", Store.forget_upgrade)
        return upgraded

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
        self._editions[game_id] = frozenset(filter(None, [self._edition(game_id)]))
        record = self.open_record(game_id)
        try:
            return record and (Game.from_record(record), record.summary.elapsed_ms)
        except IllegalMoveError:
            self._skip(game_id)
            return None

    def successor_of(self, game: Game) -> int | None:
        """If a merge has changed an open game, the id of the one that now holds its moves."""
        if self._edition(game.id) in (None, *self._editions.get(game.id, ())):
            return None
        line = game.link._replace(moves=tuple(game.moves))
        return self.storage.read(lambda store: played_lines.branch_holding(store, game.id, line))

    def had_help(self, deal: int, rules: RuleSet = STANDARD) -> bool:
        """Whether play on that number, under those rules, is play with help from now on."""
        return not self._disclosures(deal, rules).isdisjoint((Disclosure.HELP, Disclosure.RESERVE))

    def is_at_first_sight(self, game: Game) -> bool:
        """Whether all that the player knows of a deal number comes from playing this game."""
        has_other = self.storage.read(lambda store: store.has_other_game(game.deal, game.id))
        return not (has_other or self._disclosures(game.deal, game.rules))

    def gives_moves(self, link: Link) -> bool:
        """Whether it has moves that the player has not played."""
        return not self.storage.read(lambda store: played_lines.were_played(store, link))

    def help_behind(self, link: Link) -> Help:
        """What a game owes to others, if it goes on from a link's position."""
        helped = self.gives_moves(link) or self.had_help(link.deal, link.rules)
        return Help.SOLVER if helped else Help.NONE

    def time_spent_on(self, link: Link) -> int:
        """So that a link to one's own moves does not put the clock back."""
        if not link.moves:
            return 0
        if own := self.storage.read(lambda store: played_lines.game_beginning_with(store, link)):
            return own.summary.elapsed_ms
        if self.storage.read(lambda store: played_lines.were_played(store, link)):
            return max((it.elapsed_ms for it in self.attempts(link.deal, link.rules)), default=0)
        return 0

    def was_announced_winnable(self, game: Game) -> bool:
        return any(it.level or it.daily for it in self.attempts(game.deal, game.rules))

    def save(self, record: Record) -> None:
        game = record.summary
        if game.played and game.played_at >= self._opened_at:
            self._worth_asking_about[game.id] = game.deal
        ours = self._editions.get(game.id, frozenset())
        revision = next((edition.revision for edition in ours), 0)
        self._editions[game.id] = ours = ours | {Edition(game.deal, game.played_at, revision)}
        self.storage.write(game.id, partial(_save, record, ours, revision))
        if bank := self._banks.get(game.rules):
            bank.add(self.results(Selection(game.rules, game.deal)))

    def note_undone_moves(self, game: Game) -> None:
        """Call it before other moves replace those that wait to be redone."""
        line = game.link._replace(moves=tuple(game.moves))
        write = partial(
            played_lines.note_undone, line=line, kept=game.cursor, helped=bool(game.help)
        )
        self.storage.write(("undone", line, game.cursor), write)

    def delete(self, game_id: int) -> None:
        self.storage.write(game_id, lambda store: store.delete(game_id))

    def note_disclosure(self, deal: int, kind: Disclosure) -> None:
        self._disclosed.add((deal, kind))
        if kind not in self.storage.read(lambda store: store.disclosures(deal)):
            if kind is Disclosure.HELP:
                self._worth_asking_about[deal, kind] = deal
            self.storage.write((deal, kind), lambda store: store.note_disclosure(deal, kind))

    def note_day(self, link: Link, day: date, *, late: bool) -> None:
        """Credit a day with the games that were played on its deal before it was recognised."""
        for game in self.attempts(link.deal, link.rules):
            if not game.daily and game.counts_for(day):
                write = partial(Store.note_day, game_id=game.id, day=day, late=late)
                self.storage.write(("day", game.id), write)

    def reset_statistics(self) -> None:
        self._banks.clear()
        self.storage.write("reset", Store.reset_statistics)

    def reset_puzzles(self) -> None:
        self.storage.write("reset puzzles", progress.clear_attempts)

    def games_at_risk(self) -> int:
        """On how many deals quitting would lose moves or help, after one more try at saving."""
        self.storage.catch_up()
        return len({self._worth_asking_about.get(it) for it in self.storage.unsaved} - {None})

    def close(self) -> None:
        self.storage.close()

    def _hear(self, news: News, path: Path | None) -> None:
        if news is not News.RELOADED:
            self.file_changed.emit(news, path)
            return
        self._banks.clear()
        for deal, kind in list(self._disclosed):  # another file does not undo what was seen
            self.note_disclosure(deal, kind)
        self.reloaded.emit()

    def _edition(self, game_id: int) -> Edition | None:
        return self.storage.read(lambda store: store.edition(game_id))

    def _disclosures(self, deal: int, rules: RuleSet) -> set[Disclosure]:
        known = self.storage.read(lambda store: store.disclosures(deal))
        return known - {Disclosure.RESERVE} if rules.reserve_face_up else known

    def _skip(self, game_id: int) -> None:
        if self.summary(game_id):
            self.storage.write(("bad moves", game_id), lambda store: store.note_bad_moves(game_id))
        self._report_unreadable()

    def _report_unreadable(self) -> None:
        if count := self.storage.read(lambda store: store.unreadable_games(unreported_only=True)):
            self.storage.write("reported", Store.note_reported)
            self.skipped.emit(count)


def _save(record: Record, ours: frozenset[Edition], revision: int, store: Store) -> None:
    stored = store.edition(record.summary.id)
    if stored is None or stored in ours:
        store.save(record, revision)
    else:
        from canfield.storage.merge import merge_record

        merge_record(store, record)


def data_folder() -> Path:
    """The one folder that holds everything the game stores."""
    if chosen := os.environ.get("CANFIELD_DATA_DIR"):
        return Path(chosen).expanduser().absolute()
    # The generic location does not depend on the application's name having been set.
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(shared) / "canfield-solitaire"
