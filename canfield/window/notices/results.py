"""The result of a game that is won, blocked or set aside."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from canfield.engine.record import Help, Summary
from canfield.engine.results.outcome import Outcome
from canfield.engine.results.records import StreakAndRecords, streak_and_records
from canfield.engine.results.tally import Tally
from canfield.engine.session import Session
from canfield.engine.storage.result_queries import Selection
from canfield.engine.storage.tally_reader import TallyReader
from canfield.engine.wording.names import signed
from canfield.engine.wording.result_wording import (
    record_words,
    result_figures,
    streak_words,
    text_to_share,
)
from canfield.language import tr
from canfield.rules import Link
from canfield.window.actions import Actions, Do
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Notice, Topic
from canfield.window.offer import Offer


class ResultNotices(QObject):
    """A result shows at once. The streak and the records join it when they are known."""

    def __init__(
        self,
        session: Session,
        board: NoticeBoard,
        actions: Actions,
        review: Callable[[int], None],
    ) -> None:
        super().__init__(board)
        self._session, self._history, self._board = session, session.history, board
        self._actions, self._review = actions, review
        self._reader = TallyReader(session.history, self)
        self._latest: tuple[Topic, Summary] | None = None
        self._achieved = StreakAndRecords()
        self._shared_id: int | None = None

    def show_win(self) -> None:
        self._show(Topic.POSITION, self._own_summary(), self._win)

    def show_dead_end(self) -> None:
        self._show(Topic.POSITION, self._own_summary(), self._dead_end)

    def show_set_aside(self, game_id: int) -> None:
        if game := self._history.summary(game_id):
            self._show(Topic.SET_ASIDE, game, self._set_aside)

    def _own_summary(self) -> Summary:
        return self._session.own_game.record(self._session.clock.elapsed_ms).summary

    def _show(self, topic: Topic, game: Summary, write: Callable[[Summary], Notice]) -> None:
        self._latest, self._achieved, self._shared_id = None, StreakAndRecords(), None
        if game.played and game.counted:
            self._reader.ask(game.rules, partial(self._on_tally, game))
        else:
            self._reader.cancel()
        self._latest = topic, game
        self._board.show(topic, partial(write, game))

    def _on_tally(self, game: Summary, tally: Tally) -> None:
        self._achieved = streak_and_records(game, tally.statistics(game.rules))
        if self._latest:
            self._board.rewrite(self._latest[0])

    def _win(self, game: Summary) -> Notice:
        shown = game.help == Help.SHOWN
        title = tr("That is how it is won") if shown else tr("Well done, you have won!")
        days = self._run_of_days(game) if game.daily and game.played and not shown else ""
        text = self._text(game, result_figures(game), self._remarks(game), days)
        main = self._actions.offer(Do.NEW_GAME)
        return Notice(title, text, main, self._ways_on(game), trophy=not shown)

    def _dead_end(self, game: Summary) -> Notice:
        """It says nothing of whether the deal could be won: the player has to ask."""
        offer = self._actions.offer
        ways_back = [offer(Do.BACK_TO_WINNABLE), offer(Do.UNDO, tr("Undo the last move"))]
        title = tr("This game is blocked")
        if game.rules.scored:
            title = tr("The game is over, with a score of {score}").format(score=signed(game.score))
        why = tr("No card can be played any more, on the table or in the stock.")
        text = self._text(game, result_figures(game, with_score=False), self._remarks(game) or why)
        others = [*self._ways_on(game), *(ways_back if game.cursor else ())]
        return Notice(title, text, offer(Do.NEW_GAME), others)

    def _set_aside(self, game: Summary) -> Notice:
        # No main button: Enter is how the new game's first card is drawn.
        offers = [Offer(tr("Resume"), self._session.take_back), *self._ways_on(game)]
        title = tr("Game no. {deal} set aside").format(deal=game.deal)
        text = self._text(game, result_figures(game), self._remarks(game))
        return Notice(title, text, others=offers)

    def _text(self, game: Summary, figures: str, *remarks: str) -> str:
        """A full panel has no room for a remark of the board's, so sharing is confirmed here."""
        said = _copied() if game.id == self._shared_id else _sentences(*remarks)
        return f"{figures}\n{said}".strip()

    def _remarks(self, game: Summary) -> str:
        is_latest = self._latest is not None and self._latest[1].id == game.id
        achieved = self._achieved if is_latest else StreakAndRecords()
        streak = streak_words(achieved) if game.won and not game.rules.scored else ""
        return _sentences(streak, record_words(achieved, game))

    def _run_of_days(self, game: Summary) -> str:
        if game.late:
            return tr("Deal of the day won late.")
        run = self._history.tally(Selection(daily_only=True)).days.current_run(date.today())
        if run > 1 and not game.help:
            return tr("Deal of the day won %n day(s) in a row.", "", run)
        return tr("Deal of the day won.")

    def _ways_on(self, game: Summary) -> list[Offer]:
        share = Offer(tr("Share"), partial(self._share, game), "share")
        if not game.cursor:
            return [share]
        review = Offer(tr("Review", "button"), partial(self._review, game.id), "review")
        return [review, share, Offer(tr("Replay"), partial(self._replay, game), "replay")]

    def _outcome(self, game: Summary) -> Outcome | None:
        return self._history.outcome(game.id)

    def _share(self, game: Summary) -> None:
        QGuiApplication.clipboard().setText(text_to_share(game, self._outcome(game)))
        self._shared_id = game.id
        for topic in (Topic.POSITION, Topic.SET_ASIDE):
            self._board.rewrite(topic)
        self._board.said.emit(_copied())

    def _replay(self, game: Summary) -> None:
        if game.id == self._session.own_game.id:
            self._session.replay()
        else:
            self._session.start(Link(game.deal, game.rules), game.origin.on(date.today()))


def _copied() -> str:
    return tr("The result and the link are copied.")


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
