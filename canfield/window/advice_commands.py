"""Answers the player's questions with what the solver knows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.engine.advice.analysis import THINKING_SECONDS, Analysis
from canfield.engine.wording import move_phrase
from canfield.language import tr
from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.solver.turning_point import TurningPoint, last_winnable
from canfield.table.scene import TableScene
from canfield.window.actions import Actions, Do
from canfield.window.notices.banner import Notice
from canfield.window.notices.banners import Banners, Topic
from canfield.window.settings import Settings
from canfield.window.solution_playback import SolutionPlayback

_HINT_PATIENCE_MS = 50  # leaves time to paint the outline within a tenth of a second


class AdviceCommands(QObject):
    said = Signal(str)
    found_no_move = Signal()

    def __init__(
        self,
        table: TableScene,
        analysis: Analysis,
        banners: Banners,
        actions: Actions,
        settings: Settings,
    ) -> None:
        super().__init__(table)
        self._table, self._game, self._analysis = table, table.game, analysis
        self._banners, self._actions, self._settings = banners, actions, settings
        self.playback = SolutionPlayback(table, analysis)
        self.playback.said.connect(self.said)
        self.playback.interrupted.connect(self._forget_question)
        self._question: Callable[[Verdict], None] | None = None
        self._patience = QTimer(self, singleShot=True, interval=_HINT_PATIENCE_MS)
        self._patience.timeout.connect(self._give_hint)
        self._game.changed.connect(self._forget_question)
        analysis.updated.connect(self._answer)

    def hint(self) -> None:
        """A simple hint given while the solver thinks makes way for a winning one."""
        self._forget_question()
        if self._settings.now.visible_cards_only:
            self._give_hint()
        else:
            self._patience.start()
            self._ask(lambda _: self._give_hint())

    def can_i_win(self) -> None:
        self._ask_patiently(self._tell_verdict)

    def show_solution(self) -> None:
        self.playback.stand_by()
        self._ask_patiently(self._demonstrate)

    def back_to_winnable(self) -> None:
        self._forget_question()
        if self._analysis.verdict is Verdict.WINNABLE:
            self._tell_verdict(Verdict.WINNABLE)
            return
        self.said.emit(tr("The solver is thinking…"))
        task = partial(last_winnable, self._game.link, max_seconds=THINKING_SECONDS)
        self._analysis.start_task(task, self._go_back)

    def _ask_patiently(self, question: Callable[[Verdict], None]) -> None:
        self._forget_question()
        if self._analysis.verdict is None:
            self.said.emit(tr("The solver is thinking…"))
        self._ask(question)

    def _ask(self, question: Callable[[Verdict], None]) -> None:
        self._question = question
        self._answer()

    def _answer(self) -> None:
        question, verdict = self._question, self._analysis.verdict
        if question and verdict:
            self._forget_question()
            question(verdict)

    def _forget_question(self) -> None:
        self._question = None
        self._patience.stop()

    def _give_hint(self) -> None:
        hint = self._analysis.hint(visible_cards_only=self._settings.now.visible_cards_only)
        if hint:
            self._banners.hide(Topic.POSITION)
            self._table.outline_move(hint.move)
            self.said.emit(hint.words)
        else:
            self.said.emit(tr("No useful move is in sight."))
            self.found_no_move.emit()

    def _demonstrate(self, verdict: Verdict) -> None:
        if verdict is Verdict.WINNABLE:
            self._banners.hide(Topic.POSITION)
            self.playback.start()
        else:
            self.playback.stop()
            self._tell_verdict(verdict)

    def _tell_verdict(self, verdict: Verdict) -> None:
        def write() -> Notice:
            if verdict is Verdict.WINNABLE:
                text = tr("The solver has found a way to win from here.")
                return self._notice(tr("Yes, you can still win"), text, Do.SHOW_SOLUTION, Do.HINT)
            if verdict is Verdict.UNKNOWN:
                text = tr("It has found no way to win, and no proof that there is none. Play on!")
                return self._notice(tr("The solver does not know"), text)
            text = tr("No sequence of moves wins from here.")
            way_out = [Do.BACK_TO_WINNABLE] if self._game.can_undo else []
            return self._notice(tr("No, this position is lost"), text, Do.NEW_GAME, *way_out)

        if verdict is not Verdict.UNKNOWN:
            self._game.note_solver_help()
        self._show(write)

    def _go_back(self, point: TurningPoint | None) -> None:
        if point is None or point.verdict is Verdict.UNKNOWN:
            self._show(self._undecided)
            return
        self._game.note_solver_help()
        if point.verdict is Verdict.LOST:
            self._show(self._never_winnable)
            return
        already_there = point.ply == self._game.cursor
        self._game.go_to(point.ply)
        self._analysis.learn(self._game.position, point.moves or ())
        if already_there:
            self._tell_verdict(Verdict.WINNABLE)
        elif point.exact:
            self._point_out_mistake()
        else:
            self.said.emit(
                tr("You can win from here. The solver could not decide the next position.")
            )

    def _point_out_mistake(self) -> None:
        move = self._game.moves[self._game.cursor]
        self._table.outline_move(move, mistake=True)
        if move == DRAW:
            self.said.emit(tr("You can win from here. Drawing is what lost the game."))
        else:
            words = tr("You can win from here. The move that lost the game: {move}.")
            self.said.emit(words.format(move=move_phrase(self._game.position, move)))

    def _undecided(self) -> Notice:
        text = tr("It could not tell which positions of this game can be won. Nothing was undone.")
        return self._notice(tr("The solver does not know"), text)

    def _never_winnable(self) -> Notice:
        text = tr("You made no mistake: no sequence of moves wins it.")
        return self._notice(tr("This deal could never be won"), text, Do.NEW_GAME)

    def _notice(self, title: str, text: str, *offers: Do) -> Notice:
        return Notice(title, text, [self._actions[do] for do in offers])

    def _show(self, write: Callable[[], Notice]) -> None:
        self.said.emit("")
        self._banners.show(Topic.POSITION, write)
