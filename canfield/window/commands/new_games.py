"""The ways to ask for another game, and to pass one on."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication

from canfield.engine.advice.solver_client import SolverClient
from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import STANDARD, CanfieldError, Link, RuleSet, parse_link
from canfield.rules.deals import MAX_RANDOM_DEAL
from canfield.solver.dealing.available_levels import levels_offered, nearest_level
from canfield.solver.verdict import Difficulty
from canfield.storage.record import Origin
from canfield.window.commands.link_data import text_of
from canfield.window.commands.usual_variant import UsualVariant
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Notice, Topic
from canfield.window.settings import Settings

_AT_RANDOM = "random"


class NewGames(QObject):
    def __init__(self, session: Session, settings: Settings, board: NoticeBoard) -> None:
        super().__init__(session)
        self._session, self._settings, self._board = session, settings, board
        self.variant = UsualVariant(session, settings)
        # Its own process, so that neither a move nor a hint interrupts a search.
        self._solver = SolverClient(self)
        self._searched_at = 0

    @property
    def searching(self) -> bool:
        return self._solver.busy

    def cancel_search(self) -> bool:
        """Says whether there was one."""
        searching = self.searching
        self._solver.cancel()
        return searching

    def undo_search(self) -> bool:
        """Call a search off if asking for it was the last thing done, and say whether it was."""
        return self._searched_at == self._session.change_count and self.cancel_search()

    def follow(self, change: Change) -> None:
        self.variant.follow()
        # The player has found something else to play.
        if change in (Change.DEALT, Change.RESUMED) or self._session.side_game:
            self.cancel_search()

    def stop(self) -> None:
        self._solver.stop()

    def begin(self, link: Link | None, rules: RuleSet | None) -> None:
        """At start-up: open a link, or else the last game, or else a new one."""
        if self._session.resume_latest():
            self.open_request(link, rules)
        elif link:
            self._session.start(link)
            self._session.recognise_day()
        else:
            self._session.start(_random_deal(rules or STANDARD))

    def open_request(self, link: Link | None, rules: RuleSet | None) -> None:
        """Do what a launch asks for. One that names nothing new leaves the game on the table."""
        if link:
            self.open(link)
        elif rules and rules != self._session.own_game.rules:
            self._session.start(_random_deal(rules))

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
        if level := self._level(rules):
            self._winnable_game(level, rules)
        else:
            self._session.start(_random_deal(rules))

    @property
    def kinds_offered(self) -> tuple[str, ...]:
        return _AT_RANDOM, *levels_offered(self._rules)

    @property
    def kind(self) -> str:
        """Of the next new game."""
        return self._level(self._rules) or _AT_RANDOM

    def choose_kind(self, kind: str) -> None:
        """The tutorial may ask for a level that the variant lacks, and gets the usual game."""
        rules = self._rules if kind in self.kinds_offered else STANDARD
        if levels_offered(rules):  # where there is no choice, the last one stands
            self._settings.change(**{_kind_preference(rules): kind}, remember=True)
        self.new_game(rules)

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

    def search(
        self, task: Callable[..., int | None], rules: RuleSet, origin: Origin, words: str
    ) -> None:
        """Take up the deal that a task finds, then say `words`."""

        def deal(number: int | None) -> None:
            if not number:
                self._board.say(tr("No deal was found. Please try again."))
                return
            self._take_up(number, rules, origin, words)

        self._board.say(tr("Looking for a winnable deal…"))
        self._searched_at = self._session.change_count
        self._solver.run(task, deal)

    def open_text(self, text: str) -> None:
        """Open what was pasted, dropped or sent by the system, or say what is wrong with it."""
        try:
            self.open(parse_link(text, self._rules))
        except CanfieldError as error:
            self._refuse(tr("This deal cannot be opened"), error)

    def open_data(self, data: QMimeData | None) -> None:
        self.open_text(text_of(data))

    def paste(self) -> None:
        self.open_data(QGuiApplication.clipboard().mimeData())

    def copy_deal(self) -> None:
        link = self._session.game.link._replace(moves=())
        self._copy(link, tr("The link to the deal is copied."))

    def copy_position(self) -> None:
        self._copy(self._session.game.link, tr("The link to the position is copied."))

    @property
    def _rules(self) -> RuleSet:
        return self.variant.rules

    def _level(self, rules: RuleSet) -> Difficulty | None:
        """The one last chosen, or else the nearest that these rules have."""
        kind = getattr(self._settings.now, _kind_preference(rules))
        return None if kind == _AT_RANDOM else nearest_level(Difficulty(kind), rules)

    def _winnable_game(self, level: Difficulty, rules: RuleSet) -> None:
        from canfield.solver.dealing.catalogues import catalogued_deals
        from canfield.solver.dealing.winnable_deals import find_winnable_deal

        words = {
            Difficulty.EASY: tr("This easy deal can be won."),
            Difficulty.MEDIUM: tr("This medium deal can be won."),
            Difficulty.HARD: tr("This hard deal can be won."),
        }[level]
        if catalogued := catalogued_deals(level, rules):
            self._take_up(self._fresh_deal(catalogued, rules), rules, Origin(level=level), words)
            return
        # No limit: an offered level is known to have deals, even if the computer is slow.
        task = partial(find_winnable_deal, level, rules, random.getrandbits(31), max_seconds=inf)
        self.search(task, rules, Origin(level=level), words)

    def _fresh_deal(self, numbers: Sequence[int], rules: RuleSet) -> int:
        """One at random among those never dealt, while there are any."""
        others = [number for number in numbers if number != self._session.own_game.deal]
        random.shuffle(others)
        new = (number for number in others if not self._session.history.attempts(number, rules))
        return next(new, others[0])

    def _take_up(self, number: int, rules: RuleSet, origin: Origin, words: str) -> None:
        self._session.take_up(number, rules, origin)
        resumed = self._session.own_game.cursor  # it may no longer be winnable
        self._board.say(tr("Here is this deal, as you left it.") if resumed else words)

    def _copy(self, link: Link, words: str) -> None:
        try:
            QGuiApplication.clipboard().setText(str(link))
        except CanfieldError as error:
            self._refuse(tr("The link cannot be copied"), error)
        else:
            self._board.say(words)

    def _refuse(self, title: str, error: CanfieldError) -> None:
        self._board.show(Topic.INPUT, lambda: Notice(title, str(error)))


def _random_deal(rules: RuleSet) -> Link:
    return Link(random.randint(1, MAX_RANDOM_DEAL), rules)


def _kind_preference(rules: RuleSet) -> str:
    return "scored_game_kind" if rules.scored else "new_game_kind"
