"""Tells the player, unasked, that the game is won, as good as won, blocked or set aside."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from canfield.engine.advice.progress import is_dead_end
from canfield.engine.advice.shortcuts import finishing_moves
from canfield.engine.game import Change
from canfield.engine.record import Help
from canfield.engine.session import Session
from canfield.engine.wording import duration, game_name, move_count, signed
from canfield.language import tr
from canfield.rules import Move
from canfield.solver import Verdict
from canfield.solver.verdict import BestResult
from canfield.window.actions import Actions, Do
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Notice, Offer, Topic

_DEAD_END_DELAY_MS = 350  # the cards land first, and a run of quick moves is not slowed


class GameNotices(QObject):
    def __init__(self, session: Session, board: NoticeBoard, actions: Actions) -> None:
        super().__init__(board)
        self._session, self._board, self._actions = session, board, actions
        self._dead_end_dismissed = False
        self._idle = QTimer(self, singleShot=True, interval=_DEAD_END_DELAY_MS)
        self._idle.timeout.connect(self._on_idle)
        board.dismissed.connect(self._on_dismissed)
        session.analysis.updated.connect(lambda: board.rewrite(Topic.POSITION))

    def follow(self, change: Change) -> None:
        self._dead_end_dismissed &= change is Change.PLAYED  # no move leads out of a dead end
        session = self._session
        if session.side_game:
            self._idle.stop()
            return
        self._idle.start()
        if session.game.position.won:
            self._board.show(Topic.POSITION, self._win)
        if change is Change.DEALT and session.game.rules.scored:
            self._board.show(Topic.WELCOME, _casino_story)
        if (set_aside := session.set_aside) and change in (Change.DEALT, Change.RESUMED):
            self._board.show(Topic.SET_ASIDE, lambda: self._set_aside(set_aside.deal))
        elif session.game.replayed_from and not session.game.cursor:
            self._board.show(Topic.SET_ASIDE, self._replayed)

    def tell_dead_end(self) -> None:
        """Say that the game is at a dead end, if it is."""
        if is_dead_end(self._session.game):
            self._board.show(Topic.POSITION, self._dead_end)
            if self._session.game.rules.scored:
                self._session.analysis.look_for_best_result()

    def _on_dismissed(self, topic: Topic) -> None:
        if topic is Topic.POSITION:
            self._dead_end_dismissed = is_dead_end(self._session.game)

    def _on_idle(self) -> None:
        if Topic.POSITION in self._board.notices:
            return
        if moves := finishing_moves(self._session.game):
            self._board.show(Topic.POSITION, partial(self._finish, moves))
        elif not self._dead_end_dismissed:
            self.tell_dead_end()

    def _finish(self, moves: list[Move]) -> Notice:
        offer = Offer(tr("Finish"), partial(self._session.play, *moves))
        return Notice(
            tr("The game is as good as won"), tr("All that is left is to send the cards up."), offer
        )

    def _set_aside(self, deal: int) -> Notice:
        # Not the main button: Enter is how the new game's first card is drawn.
        offer = Offer(tr("Resume"), self._session.take_back)
        return Notice(tr("Game no. {deal} set aside").format(deal=deal), others=[offer])

    def _replayed(self) -> Notice:
        offer = Offer(tr("Go back to where I was"), self._session.undo)
        return Notice(tr("The deal starts again"), others=[offer])

    def _win(self) -> Notice:
        game, elapsed_ms = self._session.game, self._session.clock.elapsed_ms
        figures = [game_name(game.deal), duration(elapsed_ms), move_count(game.cursor)]
        figures += [tr("with help")] * (game.help is Help.SOLVER)
        shown = game.help is Help.SHOWN
        title = tr("That is how it is won") if shown else tr("Well done, you have won!")
        new_game, review = map(self._actions.offer, (Do.NEW_GAME, Do.REVIEW))
        return Notice(title, " · ".join(figures), new_game, [review], trophy=not shown)

    def _dead_end(self) -> Notice:
        offer, game = self._actions.offer, self._session.game
        may_have_been_won = self._session.analysis.deal_verdict in (
            Verdict.WINNABLE,
            Verdict.UNKNOWN,
        )
        way_back = [offer(Do.BACK_TO_WINNABLE)] if may_have_been_won else []
        undo = [offer(Do.UNDO, tr("Undo the last move"))] if game.cursor else []
        review = [offer(Do.REVIEW)] if game.cursor else []
        title = tr("This game is blocked")
        text = tr("No card can be played any more, on the table or in the stock.")
        if game.rules.scored:
            title = tr("The game is over, with a score of {score}")
            title = title.format(score=signed(game.position.score))
            best = self._session.analysis.best_result
            text = _best_result(best, game.position.cards_up) if best else text
        return Notice(title, text, offer(Do.NEW_GAME), [*way_back, *undo, *review])


def _casino_story() -> Notice:
    text = tr(
        "The story goes that around 1900, at Richard Canfield’s casino in Saratoga, a pack cost "
        "52 dollars and each card sent up paid 5."
    )
    return Notice(tr("Playing for the score"), text)


def _best_result(best: BestResult, cards_up: int) -> str:
    if best.proven and best.cards_up == cards_up:
        return tr("Nobody could have sent more cards up on this deal.")
    if best.proven:
        return tr("At best, %n card(s) could have gone up.", "", best.cards_up)
    return tr("At least %n card(s) could have gone up.", "", max(best.cards_up, cards_up))
