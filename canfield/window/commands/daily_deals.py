"""Asking for the deal of the day, or for that of a day gone by."""

from datetime import date
from functools import partial

from canfield.engine.session import Session
from canfield.engine.storage.result_queries import Selection
from canfield.language import tr
from canfield.rules import RuleSet
from canfield.solver.dealing.available_levels import daily_rules
from canfield.storage.record import Origin
from canfield.window.actions import Actions, Command
from canfield.window.button_spec import ButtonSpec
from canfield.window.commands.new_games import NewGames
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Notice, Topic
from canfield.wording.dates import day_name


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

        if day == date.today():
            words = tr("Here is the deal of the day. It can be won.")
        else:
            words = tr("Here is the deal of {day}. It can be won.").format(day=day_name(day))
        origin = Origin(daily=day.isoformat())
        self._new_games.search(partial(daily_deal, day, rules), rules, origin, words)

    def _already_won(self, day: date, rules: RuleSet) -> Notice:
        offers = [
            self._actions.offer(Command.CALENDAR, tr("Calendar")),
            ButtonSpec(tr("Play it again"), partial(self._open, day, rules)),
        ]
        text = tr("Come back tomorrow, or play a day that you missed.")
        return Notice(tr("You have already won today’s deal"), text, offers)
