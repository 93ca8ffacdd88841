"""The result of a game that is won, blocked or set aside."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from canfield.engine.past_verdicts import PastVerdicts
from canfield.engine.record import Help, Summary
from canfield.engine.results.daily_record import DailyRecord
from canfield.engine.results.outcome import Outcome
from canfield.engine.results.records import StreakAndRecords, streak_and_records
from canfield.engine.results.statistics import Statistics
from canfield.engine.session import Session
from canfield.engine.storage.statistics_reader import StatisticsReader
from canfield.engine.wording.names import signed
from canfield.engine.wording.result_wording import (
    record_words,
    result_figures,
    streak_words,
    text_to_share,
)
from canfield.language import tr
from canfield.rules import Link
from canfield.solver import Verdict
from canfield.solver.verdict import BestResult
from canfield.window.actions import Actions, Do
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Notice, Offer, Topic


class ResultNotices(QObject):
    """A result shows at once. The streak and the records join it when they are known."""

    def __init__(
        self,
        session: Session,
        board: NoticeBoard,
        actions: Actions,
        verdicts: PastVerdicts,
        review: Callable[[int], None],
    ) -> None:
        super().__init__(board)
        self._session, self._history, self._board = session, session.history, board
        self._actions, self._verdicts, self._review = actions, verdicts, review
        self._reader = StatisticsReader(session.history, self)
        self._latest: tuple[Topic, Summary] | None = None
        self._achieved = StreakAndRecords()
        self._shared_id: int | None = None
        verdicts.examined.connect(self._on_examined)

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
        self._ask_achieved(game)
        self._latest = topic, game
        self._board.show(topic, partial(write, game))

    def _ask_achieved(self, game: Summary) -> None:
        # Until the verdict is in, nobody knows whether a loss breaks the streak.
        if game.played and game.counted and not self._verdicts.is_pending(game.id):
            self._reader.ask(game.rules, partial(self._on_statistics, game))
        else:
            self._reader.cancel()

    def _on_examined(self, game_id: int) -> None:
        if self._latest and self._latest[0] in self._board.notices:
            topic, game = self._latest
            if game.id == game_id:
                self._ask_achieved(game)
                self._board.rewrite(topic)

    def _on_statistics(self, game: Summary, statistics: Statistics) -> None:
        self._achieved = streak_and_records(game, statistics)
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
        offer, analysis = self._actions.offer, self._session.analysis
        may_have_been_won = analysis.deal_verdict in (Verdict.WINNABLE, Verdict.UNKNOWN)
        ways_back = [offer(Do.BACK_TO_WINNABLE)] if may_have_been_won and game.cursor else []
        ways_back += [offer(Do.UNDO, tr("Undo the last move"))] if game.cursor else []
        title, remarks = tr("This game is blocked"), [self._remarks(game)]
        if game.rules.scored:
            title = tr("The game is over, with a score of {score}").format(score=signed(game.score))
            if analysis.best_result:
                remarks.append(_best_result(analysis.best_result, game.cards_up))
        why = tr("No card can be played any more, on the table or in the stock.")
        text = self._text(game, result_figures(game, with_score=False), _sentences(*remarks) or why)
        return Notice(title, text, offer(Do.NEW_GAME), [*self._ways_on(game), *ways_back])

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
        streak = "" if game.rules.scored else streak_words(achieved, self._outcome(game))
        return _sentences(streak, record_words(achieved, game))

    def _run_of_days(self, game: Summary) -> str:
        if game.late:
            return tr("Deal of the day won late.")
        run = DailyRecord(self._history.daily_games()).current_run(date.today())
        if run > 1:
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


def _best_result(best: BestResult, cards_up: int) -> str:
    if best.proven and best.cards_up == cards_up:
        return tr("Nobody could have sent more cards up on this deal.")
    if best.proven:
        return tr("At best, %n card(s) could have gone up.", "", best.cards_up)
    return tr("At least %n card(s) could have gone up.", "", max(best.cards_up, cards_up))
