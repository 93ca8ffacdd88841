"""The ways to ask for another game."""

import random
import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from math import inf
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication

from canfield.engine.game import Change, Game
from canfield.engine.jobs.runner import Job
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import RULE_SETS, STANDARD, CanfieldError, Link, RuleSet, parse_link
from canfield.rules.deals import MAX_RANDOM_DEAL
from canfield.solver.dealing.available_levels import (
    catalogued_deals,
    daily_rules,
    levels_offered,
    nearest_level,
)
from canfield.solver.verdict import Difficulty
from canfield.storage.named_files import is_an_export, named_file
from canfield.storage.outcomes import Selection
from canfield.storage.record import Origin
from canfield.window.actions import Actions, Command
from canfield.window.notices.board import Notice, NoticeBoard, Topic
from canfield.window.notices.trouble_notices import tell_solver_failure
from canfield.window.settings import Settings
from canfield.window.widgets.buttons import ButtonSpec

_AT_RANDOM = "random"


class NewGames(QObject):
    puzzle_named = Signal(object)
    file_given = Signal(Path)
    export_given = Signal(str)
    """The text of one. Both come in place of a deal."""

    def __init__(self, session: Session, settings: Settings, board: NoticeBoard) -> None:
        super().__init__(session)
        self._session, self._settings, self._board = session, settings, board
        self.variant = UsualVariant(session, settings)
        self._search: Job | None = None
        self._searched_at = 0

    @property
    def searching(self) -> bool:
        return bool(self._search and self._search.pending)

    def cancel_search(self) -> bool:
        """Says whether there was one."""
        return bool(self._search and self._search.cancel())

    def undo_search(self) -> bool:
        """Call a search off if asking for it was the last thing done, and say whether it was."""
        return self._searched_at == self._session.change_count and self.cancel_search()

    def follow(self, change: Change) -> None:
        self.variant.follow()
        # The player has found something else to play.
        if change in (Change.DEALT, Change.RESUMED) or self._session.side_game:
            self.cancel_search()

    def begin(self, link: Link | None, rules: RuleSet | None) -> None:
        """At start-up: open a link, or else the last game, or else a new one."""
        if self._session.resume_latest():
            self.open_request(link, rules)
        elif link:
            self._session.start(link)
            self._session.recognise_day()
        else:
            self._deal_at_once(rules or STANDARD)

    def open_request(self, link: Link | None, rules: RuleSet | None) -> None:
        """Do what a launch asks for. One that names nothing new leaves the game on the table."""
        if link:
            self.open(link)
        elif rules and rules != self._session.own_game.rules:
            self._deal_at_once(rules)

    def open(self, link: Link) -> None:
        """A link to the very position on the table keeps the game, with its clock and its redo."""
        if link == self._session.own_game.link:
            self._session.end_side_game()
            self._board.say(tr("This game is already on the table."))
        else:
            self._session.start(link)
        self._session.recognise_day()

    def new_game(self, rules: RuleSet | None = None) -> None:
        """Deal a game of the kind that was last chosen, by default under the same rules."""
        rules = rules or self._rules
        if (level := self._level(rules)) and not catalogued_deals(level, rules):
            from canfield.solver.dealing.winnable_deals import find_winnable_deal

            # No limit: an offered level is known to have deals, even if the computer is slow.
            seed = random.getrandbits(31)
            task = partial(find_winnable_deal, level, rules, seed, max_seconds=inf)
            self.search(task, rules, Origin(level=level))
        else:
            self._deal_at_once(rules)

    @property
    def kinds_offered(self) -> tuple[str, ...]:
        return _AT_RANDOM, *levels_offered(self._rules)

    @property
    def kind(self) -> str:
        """Of the next new game."""
        return self._level(self._rules) or _AT_RANDOM

    def choose_kind(self, kind: str) -> None:
        if levels_offered(self._rules):  # where there is no choice, the last one stands
            self._settings.change(**{_kind_preference(self._rules): kind}, remember=True)
        self.new_game()

    def change_rules(self, rules: RuleSet) -> None:
        """A deal that has not been touched stays on the table, unless it was picked for a level."""
        game = self._session.own_game
        self.variant.choose(rules)
        if rules == game.rules:
            return
        if game.moves or game.origin.level:
            self.new_game(rules)
        else:
            self._session.start(Link(game.deal, rules))
            if game.origin.daily:  # a day often has the same number in several variants
                self._session.recognise_day()

    def search(self, task: Callable[..., int | None], rules: RuleSet, origin: Origin) -> None:
        """Take up the deal that a task finds."""

        def deal(number: int | None) -> None:
            if number:
                self._take_up(number, rules, origin)
            else:
                tell_solver_failure(self._board)

        self._board.say(tr("Looking for a winnable deal…"))
        self._searched_at = self._session.change_count
        self.cancel_search()
        self._search = self._session.jobs.start(task, deal)

    def open_named(self, text: str) -> None:
        """Open the deal or the puzzle that a text names. Raises CanfieldError."""
        from canfield.solver.puzzles.links import puzzle_in  # not needed at launch

        if puzzle := puzzle_in(text):
            self.puzzle_named.emit(puzzle)
        else:
            self.open(parse_link(text, self._rules))

    def open_text(self, text: str) -> None:
        """Open what was pasted, dropped or sent by the system, or say what is wrong with it."""
        if is_an_export(text):
            self.export_given.emit(text)
            return
        if file := named_file(text):
            self.file_given.emit(file)
            return
        try:
            self.open_named(text)
        except CanfieldError as error:
            reason = str(error)
            self._board.show(Topic.INPUT, lambda: Notice(tr("This cannot be opened"), reason))

    def open_data(self, data: QMimeData | None) -> None:
        self.open_text(text_of(data))

    def paste(self) -> None:
        self.open_data(QGuiApplication.clipboard().mimeData())

    @property
    def _rules(self) -> RuleSet:
        return self.variant.rules

    def _level(self, rules: RuleSet) -> Difficulty | None:
        """The one last chosen, or else the nearest that these rules have."""
        kind = getattr(self._settings.now, _kind_preference(rules))
        return None if kind == _AT_RANDOM else nearest_level(Difficulty(kind), rules)

    def _deal_at_once(self, rules: RuleSet) -> None:
        """At random if the level has no catalogue: a launch cannot wait for a search."""
        if (level := self._level(rules)) and (catalogued := catalogued_deals(level, rules)):
            self._take_up(self._fresh_deal(catalogued, rules), rules, Origin(level=level))
        else:
            self._session.start(Link(random.randint(1, MAX_RANDOM_DEAL), rules))

    def _fresh_deal(self, numbers: Sequence[int], rules: RuleSet) -> int:
        """One at random among those never dealt, while there are any."""
        on_table = self._session.own_game.deal if self._session.change_count else None
        others = [number for number in numbers if number != on_table]
        random.shuffle(others)
        new = (number for number in others if not self._session.history.attempts(number, rules))
        return next(new, others[0])

    def _take_up(self, number: int, rules: RuleSet, origin: Origin) -> None:
        self._session.take_up(number, rules, origin)
        if self._session.own_game.cursor:  # it may no longer be winnable
            self._board.say(tr("Here is this deal, as you left it."))
        else:  # the panel's figures say so to the eye
            self._board.said.emit(tr("This deal can be won."))


def _kind_preference(rules: RuleSet) -> str:
    return "scored_game_kind" if rules.scored else "new_game_kind"


class UsualVariant:
    def __init__(self, session: Session, settings: Settings) -> None:
        self._session, self._settings = session, settings
        self._on_table: Game | None = None

    @property
    def rules(self) -> RuleSet:
        game = self._session.own_game
        usual = RULE_SETS.get(self._settings.now.usual_variant, game.rules)
        return usual if game.origin.daily else game.rules

    def choose(self, rules: RuleSet) -> None:
        if rules.name != self._settings.now.usual_variant:
            self._settings.change(usual_variant=rules.name)

    def follow(self) -> None:
        """A game only counts as it leaves: a link may yet turn out to be a deal of the day."""
        leaving, self._on_table = self._on_table, self._session.own_game
        if leaving and leaving is not self._on_table and not leaving.origin.daily:
            self.choose(leaving.rules)


def text_of(data: QMimeData | None) -> str:
    """The form that holds a link, if one does: in plain text, a page's link is only its label."""
    if data is None:
        return ""
    # Not `urls()`, which reads the number of `canfield://042` as octal.
    urls = bytes(data.data("text/uri-list").data()).decode(errors="replace").strip()
    forms = (urls, data.text(), data.html())
    links = (form for form in forms if re.search(r"(?i)\b(?:deal|puzzle)=|\bcanfield:/", form))
    return urls if urls.startswith("file:") else next(links, data.text())


class DailyDeals:
    def __init__(
        self, session: Session, board: NoticeBoard, actions: Actions, new_games: NewGames
    ) -> None:
        self._session, self._board = session, board
        self._actions, self._new_games = actions, new_games

    def play_today(self) -> None:
        """A day already won says so, and leaves the game on the table."""
        today, rules = date.today(), daily_rules(self._new_games.variant.rules)
        days = self._session.history.tally(Selection(daily_only=True)).days
        if days.is_won(today, rules.name):
            self._board.show(Topic.QUESTION, partial(self._already_won, today, rules))
        else:
            self._open(today, rules)

    def play(self, day: date) -> None:
        """A day that has been played keeps its variant, and so its deal."""
        games = self._session.history.games_of_day(day)
        self._open(day, games[0].rules if games else daily_rules(self._new_games.variant.rules))

    def _open(self, day: date, rules: RuleSet) -> None:
        from canfield.solver.dealing.winnable_deals import daily_deal

        self._new_games.search(
            partial(daily_deal, day, rules), rules, Origin(daily=day.isoformat())
        )

    def _already_won(self, day: date, rules: RuleSet) -> Notice:
        offers = [
            self._actions.offer(Command.CALENDAR, tr("Calendar")),
            ButtonSpec(tr("Play it again"), partial(self._open, day, rules)),
        ]
        text = tr("Come back tomorrow, or play a day that you missed.")
        return Notice(tr("You have already won today’s deal"), text, offers)
