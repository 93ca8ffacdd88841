"""The questions that the solver answers by looking at the hidden cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from canfield.engine.advice.solver_help import Answer, Question
from canfield.engine.session import Session
from canfield.engine.wording.hint_wording import winning_hint_words
from canfield.engine.wording.names import move_phrase
from canfield.language import tr
from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.window.actions import Actions
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.help_warning import run_after_help_warning
from canfield.window.notices.notice import Notice, Topic
from canfield.window.notices.verdict_notices import verdict_notice
from canfield.window.settings import Settings
from canfield.window.table_area import TableArea


class HelpCommands(QObject):
    def __init__(
        self,
        session: Session,
        settings: Settings,
        board: NoticeBoard,
        area: TableArea,
        actions: Actions,
    ) -> None:
        super().__init__(session)
        self._session, self._settings = session, settings
        self._board, self._area, self._actions = board, area, actions

    def winning_hint(self) -> None:
        self._ask(Question.HOW_TO_WIN, self._show_winning_move)

    def can_i_win(self) -> None:
        self._ask(Question.CAN_I_WIN, self._tell_verdict)

    def show_solution(self) -> None:
        self._ask(Question.HOW_TO_WIN, self._play_solution)

    def back_to_winnable(self) -> None:
        self._ask(Question.WHERE_WAS_IT_LOST, self._go_back)

    def _ask(self, question: Question, tell: Callable[[Answer], None]) -> None:
        def ask() -> None:
            self._board.say(tr("The solver is thinking…"))
            self._session.solver_help.ask(question, tell)

        unaided = not (self._session.is_helped or self._session.solver_help.is_free(question))
        run_after_help_warning(ask, self._settings, self._board, unaided=unaided, words=_warning)

    def _show_winning_move(self, answer: Answer) -> None:
        if not answer.line:
            self._tell_verdict(answer)
            return
        self._board.hide(Topic.POSITION)
        self._board.say(winning_hint_words(self._session.game.position, answer.line))
        self._area.view.show_move(answer.line[0])

    def _play_solution(self, answer: Answer) -> None:
        from canfield.window.tools.solution_playback import SolutionPlayback

        if answer.line:
            SolutionPlayback(self._session, self._area.panel, self._area.view).start(answer.line)
        else:
            self._tell_verdict(answer)

    def _tell_verdict(self, answer: Answer) -> None:
        self._show(partial(verdict_notice, answer.verdict, self._session, self._actions))

    def _go_back(self, answer: Answer) -> None:
        if point := answer.turning_point:
            self._session.go_to(point.ply)
            self._point_out_mistake(exact=point.exact)
        elif answer.verdict is Verdict.UNKNOWN:
            self._show(_undecided)
        else:
            self._tell_verdict(answer)

    def _point_out_mistake(self, *, exact: bool) -> None:
        game = self._session.game
        move = game.moves[game.cursor]
        if not exact:
            words = tr("You can win from here. The solver could not decide the next position.")
        elif move == DRAW:
            words = tr("You can win from here. Drawing is what lost the game.")
        else:
            words = tr("You can win from here. The move that lost the game: {move}.")
            words = words.format(move=move_phrase(game.position, move))
        if exact:
            self._area.view.show_move(move, mistake=True)
        self._board.say(words)

    def _show(self, write: Callable[[], Notice]) -> None:
        self._board.say("")
        self._board.show(Topic.POSITION, write)


def _undecided() -> Notice:
    text = tr("It could not tell which positions of this game can be won. Nothing was undone.")
    return Notice(tr("The solver does not know"), text)


def _warning() -> tuple[str, str]:
    text = tr(
        "The solver sees the hidden cards. If it answers, a win on this deal will count "
        "as a win with help."
    )
    return text, tr("Ask anyway")
