"""Asking for the deal of the day, or for that of a day gone by."""

from datetime import date
from functools import partial

from canfield.engine.record import Origin
from canfield.engine.session import Session
from canfield.engine.storage.result_queries import Selection
from canfield.engine.wording.dates import day_name
from canfield.language import tr
from canfield.solver.dealing.offers import daily_rules
from canfield.window.actions import Actions, Do
from canfield.window.commands.new_games import NewGames
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Notice, Topic
from canfield.window.offer import Offer


class DailyDeals:
    def __init__(
        self, session: Session, board: NoticeBoard, actions: Actions, new_games: NewGames
    ) -> None:
        self._session, self._board = session, board
        self._actions, self._new_games = actions, new_games

    def play_today(self) -> None:
        """A day already won says so, and leaves the game on the table."""
        today, rules = date.today(), daily_rules(self._session.own_game.rules)
        days = self._session.history.tally(Selection(daily_only=True)).days
        if days.is_won(today, rules.name):
            self._board.show(Topic.QUESTION, partial(self._already_won, today))
        else:
            self.play(today)

    def play(self, day: date) -> None:
        from canfield.solver.dealing.winnable_deals import daily_deal

        today, rules = date.today(), daily_rules(self._session.own_game.rules)
        if day == today:
            words = tr("Here is the deal of the day. It can be won.")
        else:
            words = tr("Here is the deal of {day}. It can be won.").format(day=day_name(day))
        origin = Origin(daily=day.isoformat()).on(today)
        self._new_games.search(partial(daily_deal, day, rules), rules, origin, words)

    def _already_won(self, day: date) -> Notice:
        offers = [
            self._actions.offer(Do.CALENDAR, tr("Calendar")),
            Offer(tr("Play it again"), partial(self.play, day)),
        ]
        text = tr("Come back tomorrow, or play a day that you missed.")
        return Notice(tr("You have already won today’s deal"), text, offers)
