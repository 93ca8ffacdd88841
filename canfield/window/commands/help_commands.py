"""Answers the player's questions with what the solver knows. Each answer counts as help."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from canfield.engine.advice.analysis import THINKING_SECONDS, MoveLine
from canfield.engine.record import Help
from canfield.engine.session import Session
from canfield.engine.wording.hint_wording import winning_hint_words
from canfield.engine.wording.names import move_phrase
from canfield.language import tr
from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.solver.review.turning_point import TurningPoint, last_winnable
from canfield.window.actions import Actions, Do
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.help_warning import run_after_help_warning
from canfield.window.notices.notice import Notice, Topic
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
        self._session, self._analysis, self._settings = session, session.analysis, settings
        self._board, self._area, self._actions = board, area, actions

    def winning_hint(self) -> None:
        self._ask(partial(self._if_winnable, self._show_winning_move))

    def can_i_win(self) -> None:
        self._ask(self._tell_verdict)

    def show_solution(self) -> None:
        self._ask(partial(self._if_winnable, self._play_solution))

    def back_to_winnable(self) -> None:
        self._after_warning(self._look_for_turning_point)

    def _ask(self, answer: Callable[[Verdict], None]) -> None:
        def ask() -> None:
            if self._analysis.verdict is None:
                self._board.say(tr("The solver is thinking…"))
            self._analysis.ask_verdict(answer)

        self._after_warning(ask)

    def _after_warning(self, command: Callable[[], None]) -> None:
        unaided = self._session.game.help is Help.NONE
        run_after_help_warning(
            command, self._settings, self._board, unaided=unaided, words=_warning
        )

    def _if_winnable(self, use_line: Callable[[MoveLine], None], verdict: Verdict) -> None:
        if verdict is Verdict.WINNABLE:
            self._analysis.ask_natural_line(use_line)
        else:
            self._tell_verdict(verdict)

    def _show_winning_move(self, line: MoveLine) -> None:
        self._session.note_help()
        self._board.hide(Topic.POSITION)
        self._board.say(winning_hint_words(self._session.game.position, line))
        self._area.view.show_move(line[0])

    def _play_solution(self, line: MoveLine) -> None:
        from canfield.window.tools.solution_playback import SolutionPlayback

        SolutionPlayback(self._session, self._area.panel, self._area.view).start(line)

    def _tell_verdict(self, verdict: Verdict) -> None:
        offer = self._actions.offer

        def write() -> Notice:
            if verdict is Verdict.WINNABLE:
                text = tr("The solver has found a way to win from here.")
                title = tr("Yes, you can still win")
                return Notice(title, text, offer(Do.WINNING_HINT), [offer(Do.SHOW_SOLUTION)])
            if verdict is Verdict.UNKNOWN:
                text = tr("It has found no way to win, and no proof that there is none. Play on!")
                return Notice(tr("The solver does not know"), text)
            if self._analysis.deal_verdict is Verdict.LOST:
                return self._never_winnable()
            title, text = (
                tr("No, this position is lost"),
                tr("No sequence of moves wins from here."),
            )
            return Notice(title, text, offer(Do.BACK_TO_WINNABLE), [offer(Do.NEW_GAME)])

        if verdict is not Verdict.UNKNOWN:
            self._session.note_help()
        self._show(write)

    def _look_for_turning_point(self) -> None:
        if self._analysis.verdict is Verdict.WINNABLE:
            self._tell_verdict(Verdict.WINNABLE)
            return
        self._board.say(tr("The solver is thinking…"))
        task = partial(last_winnable, self._session.game.link, max_seconds=THINKING_SECONDS)
        self._analysis.start_task(task, self._go_back)

    def _go_back(self, point: TurningPoint | None) -> None:
        if point is None or point.verdict is Verdict.UNKNOWN:
            self._show(self._undecided)
            return
        self._session.note_help()
        if point.verdict is Verdict.LOST:
            self._show(self._never_winnable)
            return
        game = self._session.game
        already_there = point.ply == game.cursor
        self._session.go_to(point.ply)
        self._analysis.learn(game.position, point.moves or ())
        if already_there:
            self._tell_verdict(Verdict.WINNABLE)
        elif point.exact:
            self._point_out_mistake()
        else:
            self._board.say(
                tr("You can win from here. The solver could not decide the next position.")
            )

    def _point_out_mistake(self) -> None:
        game = self._session.game
        move = game.moves[game.cursor]
        self._area.view.show_move(move, mistake=True)
        if move == DRAW:
            self._board.say(tr("You can win from here. Drawing is what lost the game."))
        else:
            words = tr("You can win from here. The move that lost the game: {move}.")
            self._board.say(words.format(move=move_phrase(game.position, move)))

    def _undecided(self) -> Notice:
        text = tr("It could not tell which positions of this game can be won. Nothing was undone.")
        return Notice(tr("The solver does not know"), text)

    def _never_winnable(self) -> Notice:
        text = tr("You made no mistake: no sequence of moves wins it.")
        if self._session.game.rules.scored:
            text = tr("Not every card can go up, but each one that does adds to your score.")
        return Notice(tr("This deal could never be won"), text, self._actions.offer(Do.NEW_GAME))

    def _show(self, write: Callable[[], Notice]) -> None:
        self._board.say("")
        self._board.show(Topic.POSITION, write)


def _warning() -> tuple[str, str]:
    text = tr(
        "The solver sees the hidden cards. If it answers, a win on this deal will count "
        "as a win with help."
    )
    return text, tr("Ask anyway")
