"""The questions that the solver answers by looking at the hidden cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from canfield.engine.advice.solver_help import Answer, Question
from canfield.engine.session import Session, ShownMove
from canfield.language import tr
from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.solver.verdict import BestResult
from canfield.window.actions import Actions, Command
from canfield.window.commands.seen_card_commands import draws_offer
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Notice, Topic
from canfield.window.notices.trouble_notices import tell_solver_failure
from canfield.window.table_area import TableArea
from canfield.wording.hint_wording import winning_hint_words
from canfield.wording.names import move_phrase


class HelpCommands(QObject):
    def __init__(
        self,
        session: Session,
        board: NoticeBoard,
        area: TableArea,
        actions: Actions,
    ) -> None:
        super().__init__(session)
        self._session = session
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
        self._board.say(tr("Looking at the hidden cards…"))
        self._session.solver_help.ask(
            question, lambda it: tell_solver_failure(self._board) if it.failed else tell(it)
        )

    def _show_winning_move(self, answer: Answer) -> None:
        if not answer.line:
            self._tell_verdict(answer)
            return
        self._board.hide(Topic.POSITION)
        words = winning_hint_words(self._session.game.position, answer.line)
        self._board.say(words, draws_offer(self._session, answer.line))
        self._session.show_hint(ShownMove(answer.line[0]))

    def _play_solution(self, answer: Answer) -> None:
        from canfield.window.commands.solution_playback import SolutionPlayback

        if answer.line:
            SolutionPlayback(self._session, self._area, answer.line).start()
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
            words = tr("You can win from here. After the next move, that is no longer sure.")
        elif move == DRAW:
            words = tr("You can win from here. Drawing is what lost the game.")
        else:
            words = tr("You can win from here. The move that lost the game: {move}.")
            words = words.format(move=move_phrase(game.position, move))
        if exact:
            self._session.show_hint(ShownMove(move, is_mistake=True))
        self._board.say(words)

    def _show(self, write: Callable[[], Notice]) -> None:
        self._board.say("")
        self._board.show(Topic.POSITION, write)


def _undecided() -> Notice:
    text = tr("No position of this game could be proved winnable. Nothing was undone.")
    return Notice(tr("Hard to say"), text)


def verdict_notice(verdict: Verdict, session: Session, actions: Actions) -> Notice:
    offer = actions.offer
    if verdict is Verdict.WINNABLE:
        title, text = (
            tr("Yes, you can still win"),
            tr("There is a way to win from here."),
        )
        return Notice(title, text, [offer(Command.WINNING_HINT), offer(Command.SHOW_SOLUTION)])
    if verdict is Verdict.UNKNOWN:
        text = tr("No way to win was found, and no proof that there is none. Play on!")
        return Notice(tr("Hard to say"), text)
    return _lost(session, actions)


def _lost(session: Session, actions: Actions) -> Notice:
    game, known = session.own_game, session.solver_help
    ways_on = [actions.offer(Command.NEW_GAME)]
    if known.deal_verdict is not Verdict.LOST:
        title, text = tr("No, this position is lost"), tr("No sequence of moves wins from here.")
        ways_on.insert(0, actions.offer(Command.BACK_TO_WINNABLE))
    else:
        title = tr("This deal could never be won")
        text = tr("You made no mistake: no sequence of moves wins it.")
    if game.rules.scored:
        text = tr("Not every card can go up, but each one that does adds to your score.")
        if known.best_result:
            text = _best_result(known.best_result, game.position.cards_up)
    if game.is_blocked:
        title, text = tr("This game is blocked"), f"{title}. {text}"
    return Notice(title, text, ways_on)


def _best_result(best: BestResult, cards_up: int) -> str:
    if best.proven and best.cards_up == cards_up:
        return tr("Nobody could have sent more cards up on this deal.")
    if best.proven:
        return tr("At best, %n card(s) could have gone up.", "", best.cards_up)
    return tr("At least %n card(s) could have gone up.", "", max(best.cards_up, cards_up))
