"""The ways to begin a game, and to pass one on."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication

from canfield.engine.advice.analysis import Analysis
from canfield.engine.game import Game
from canfield.engine.storage.keeper import Keeper
from canfield.language import tr
from canfield.rules import CanfieldError, Link, RuleSet, parse_link
from canfield.rules.deals import MAX_RANDOM_DEAL
from canfield.solver.dealing.winnable_deals import daily_deal, find_winnable_deal
from canfield.solver.verdict import Difficulty
from canfield.window.notices.banner import Notice
from canfield.window.notices.banners import Banners, Topic


class Dealer(QObject):
    said = Signal(str)

    def __init__(self, game: Game, keeper: Keeper, analysis: Analysis, banners: Banners) -> None:
        super().__init__(game)
        self._game, self._keeper, self._analysis, self._banners = game, keeper, analysis, banners

    def begin(self, link: Link | None, rules: RuleSet | None) -> None:
        """At start-up: open a link, or else the last game, or else a new one."""
        resumed = self._keeper.resume_latest()
        if link:
            (self.open if resumed else self._game.start)(link)
        elif not resumed or rules not in (None, self._game.rules):
            self.new_game(rules)

    def open(self, link: Link) -> None:
        """A link to the very position on the table keeps the game, with its clock and its redo."""
        if link == self._game.link:
            self.said.emit(tr("This game is already on the table."))
        else:
            self._game.start(link)

    def new_game(self, rules: RuleSet | None = None) -> None:
        self._game.start(Link(random.randint(1, MAX_RANDOM_DEAL), rules or self._game.rules))

    def change_rules(self, rules: RuleSet) -> None:
        """A deal that has not been touched stays on the table."""
        if rules == self._game.rules:
            return
        if self._game.moves:
            self.new_game(rules)
        else:
            self._game.start(Link(self._game.deal, rules))

    def winnable_game(self, difficulty: Difficulty) -> None:
        words = {
            Difficulty.EASY: tr("This easy deal can be won."),
            Difficulty.MEDIUM: tr("This medium deal can be won."),
            Difficulty.HARD: tr("This hard deal can be won."),
        }[difficulty]
        seed = random.getrandbits(31)
        self._search(partial(find_winnable_deal, difficulty, self._game.rules, seed), words)

    def daily_deal(self) -> None:
        words = tr("Here is the deal of the day. It can be won.")
        self._search(partial(daily_deal, date.today(), self._game.rules), words)

    def open_text(self, text: str) -> None:
        """Open what was pasted, dropped or sent by the system, or say what is wrong with it."""
        try:
            self.open(parse_link(text, self._game.rules))
        except CanfieldError as error:
            reason = str(error)
            self._banners.show(
                Topic.INPUT, lambda: Notice(tr("This deal cannot be opened"), reason)
            )

    def open_data(self, data: QMimeData | None) -> None:
        urls = data.urls() if data else []
        self.open_text(urls[0].toString() if urls else data.text() if data else "")

    def paste(self) -> None:
        self.open_data(QGuiApplication.clipboard().mimeData())

    def copy_deal(self) -> None:
        self._copy(Link(self._game.deal, self._game.rules), tr("The link to the deal is copied."))

    def copy_position(self) -> None:
        self._copy(self._game.link, tr("The link to the position is copied."))

    def _copy(self, link: Link, words: str) -> None:
        QGuiApplication.clipboard().setText(str(link))
        self.said.emit(words)

    def _search(self, task: Callable[..., int | None], words: str) -> None:
        def deal(number: int | None) -> None:
            if number:
                self._keeper.take_up(number, self._game.rules)
            self.said.emit(words if number else tr("The solver did not answer. Please try again."))

        self.said.emit(tr("Looking for a winnable deal…"))
        self._analysis.start_task(task, deal)
