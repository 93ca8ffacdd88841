"""The result of a game that is won, blocked or set aside."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QObject

from canfield.engine.game_ending import ask_streak_and_records
from canfield.engine.jobs.runner import Job
from canfield.engine.results.tally import StreakAndRecords
from canfield.engine.session import Session
from canfield.language import tr
from canfield.solver.dealing.available_levels import levels_offered
from canfield.solver.verdict import Difficulty
from canfield.storage.outcomes import Selection
from canfield.storage.record import Help, Summary
from canfield.window.actions import KINDS, Actions, Command
from canfield.window.notices.board import Notice, NoticeBoard, Topic
from canfield.window.widgets.buttons import ButtonSpec
from canfield.wording.names import signed
from canfield.wording.result_wording import (
    record_words,
    result_figures,
    streak_words,
)


class ResultNotices(QObject):
    """A result shows at once. The streak and the records join it when they are known."""

    def __init__(
        self,
        session: Session,
        board: NoticeBoard,
        actions: Actions,
        review: Callable[[int], None],
        share: Callable[[int], object],
    ) -> None:
        super().__init__(board)
        self._session, self._history, self._board = session, session.history, board
        self._actions, self._review, self._share = actions, review, share
        self._job: Job | None = None
        self._achieved = StreakAndRecords()

    def show_win(self) -> None:
        self._show(self._win)

    def show_dead_end(self) -> None:
        self._show(self._dead_end)

    def show_set_aside(self, game_id: int) -> None:
        """A game that was over is not set aside, though Undo still returns to it."""
        if (game := self._history.summary(game_id)) and not game.blocked:
            self._board.show(Topic.SET_ASIDE, partial(self._set_aside, game))

    def offers_after_a_loss(self, game: Summary) -> list[ButtonSpec]:
        back = [self._reviewing(game, tr("See why")), self._actions.offer(Command.REPLAY)]
        return [*(back if game.cursor else []), self._actions.offer(Command.NEW_GAME)]

    def _show(self, write: Callable[[Summary], Notice]) -> None:
        game = self._session.own_game.record(self._session.clock.elapsed_ms).summary
        self._achieved = StreakAndRecords()
        if self._job:
            self._job.cancel()
        if game.played and game.counted and (game.won or game.rules.scored):
            self._job = ask_streak_and_records(game, self._history, self._session.jobs, self._hear)
        self._board.show(Topic.POSITION, partial(write, game))

    def _hear(self, achieved: StreakAndRecords | None) -> None:
        self._achieved = achieved or StreakAndRecords()
        self._board.rewrite(Topic.POSITION)

    def _win(self, game: Summary) -> Notice:
        shown = game.help == Help.SHOWN
        title = tr("That is how it is won") if shown else tr("Well done, you have won!")
        game = self._history.summary(game.id) or game  # its day may have been recognised since
        if self._history.merit(game.id).perfect:
            title = tr("Well done, an unassisted win!")
        days = self._run_of_days(game) if game.daily and game.played and not shown else ""
        text = _text(result_figures(game), self._remarks(game), days)
        offers = [self._actions.offer(Command.NEW_GAME), self._sharing(game), self._reviewing(game)]
        offers[1:1] = [] if shown else _next_level_offers(game, self._actions)
        return Notice(title, text, offers, trophy=not shown)

    def _dead_end(self, game: Summary) -> Notice:
        """It says nothing of whether the deal could be won: the player has to ask."""
        title, offers = tr("This game is blocked"), self.offers_after_a_loss(game)
        if game.rules.scored:  # that is how such a game ends, and no loss
            title = tr("The game is over, with a score of {score}").format(score=signed(game.score))
            offers = [offers[-1], self._reviewing(game), self._sharing(game)]
        stuck = tr("No move takes the game any further.")
        text = _text(result_figures(game, with_score=False), self._remarks(game) or stuck)
        return Notice(title, text, offers)

    def _set_aside(self, game: Summary) -> Notice:
        title = tr("Game no. {deal} set aside").format(deal=game.deal)
        offers = [ButtonSpec(tr("Resume"), self._session.take_back), self._reviewing(game)]
        return Notice(title, result_figures(game), offers, takes_enter=False)

    def _remarks(self, game: Summary) -> str:
        achieved = self._achieved
        streak = streak_words(achieved) if game.won and not game.rules.scored else ""
        return _sentences(streak, record_words(achieved))

    def _run_of_days(self, game: Summary) -> str:
        if game.late:
            return tr("Deal of the day won late.")
        run = self._history.tally(Selection(daily_only=True)).days.current_run(date.today())
        if run > 1 and not game.help:
            return tr("Deal of the day won %n day(s) in a row.", "", run)
        return tr("Deal of the day won.")

    def _reviewing(self, game: Summary, text: str = "") -> ButtonSpec:
        note = tr("sees hidden cards")
        return ButtonSpec(text or tr("Review", "button"), partial(self._review, game.id), note)

    def _sharing(self, game: Summary) -> ButtonSpec:
        return ButtonSpec(tr("Share"), partial(self._share, game.id), confirmation=tr("Copied!"))


def _next_level_offers(won: Summary, actions: Actions) -> list[ButtonSpec]:
    """A button for the level above that of a game, if it has one and its rules have another."""
    harder = {
        Difficulty.EASY.value: (Difficulty.MEDIUM, tr("Try the medium level")),
        Difficulty.MEDIUM.value: (Difficulty.HARD, tr("Try the hard level")),
    }
    level, words = harder.get(won.level or "", (None, ""))
    return [actions.offer(KINDS[level], words)] if level in levels_offered(won.rules) else []


def _text(figures: str, *remarks: str) -> str:
    return f"{figures}\n{_sentences(*remarks)}".strip()


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
