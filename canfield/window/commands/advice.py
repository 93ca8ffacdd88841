"""The hint, which rests on the seen cards, and the questions that look at the hidden ones."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeyEvent

from canfield.engine.advice.automatic_moves import safe_moves
from canfield.engine.advice.hints import Hint
from canfield.engine.advice.progress import is_dead_end
from canfield.engine.advice.solver_help import Answer, Question
from canfield.engine.session import Session, ShownMove
from canfield.engine.side_game import SideGame
from canfield.language import tr
from canfield.rules import Move
from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.solver.verdict import BestResult
from canfield.window.actions import Actions, Command
from canfield.window.notices.board import Notice, NoticeBoard, Topic
from canfield.window.notices.game_notices import draws_offer
from canfield.window.notices.trouble_notices import tell_solver_failure
from canfield.window.panel.playback_controls import PlaybackControls
from canfield.window.settings import Settings
from canfield.window.side_game_tool import SideGameTool
from canfield.window.table_area import TableArea
from canfield.window.widgets.buttons import ButtonRow, ButtonSpec
from canfield.window.widgets.layouts import column
from canfield.window.widgets.text import Style, Text
from canfield.wording.hint_wording import hint_sentences, no_safe_card_words, winning_hint_words
from canfield.wording.names import move_in_words, move_phrase


class SeenCardCommands(QObject):
    """None of them counts as help."""

    found_end = Signal(object)
    """The game is blocked or lost, with the hint if there still is one."""

    def __init__(
        self, session: Session, settings: Settings, board: NoticeBoard, area: TableArea
    ) -> None:
        super().__init__(session)
        self._session, self._settings, self._board, self._area = session, settings, board, area

    def hint(self) -> None:
        self._session.ask_hint(self._show_hint)

    def send_safe_cards(self) -> None:
        position = self._session.game.position
        side = self._session.side_game
        if position.won or (side and not side.asks_for_safe_cards):
            return
        if moves := safe_moves(position):
            self._session.play(*moves)
        else:
            self._board.say(no_safe_card_words(position))

    def toggle_strip(self) -> None:
        self._settings.change(memory_aid=not self._settings.now.memory_aid)

    def go_to_strip(self) -> None:
        if not self._session.needs_strip:
            self._settings.change(memory_aid=True)
        self._area.view.setFocus()
        if not (self._session.watching or self._area.view.keyboard.enter_strip()):
            self._board.say(tr("Drawing would bring no other card on top."))

    def _show_hint(self, hint: Hint | None) -> None:
        game = self._session.game
        if self._session.coaching.has_failed:  # the move on show is then only a plain one
            tell_solver_failure(self._board)
        elif game.is_blocked:
            self.found_end.emit(hint)
        elif hint:
            self._board.hide(Topic.WELCOME)
            draws = draws_offer(self._session, hint.plan)
            self._board.say(hint_sentences(game, hint), draws)
        else:
            self._board.say(tr("No move in sight can take this game any further."))


class HiddenCardCommands:
    """“Can I still win?”, and what the buttons of its answer do."""

    def __init__(
        self, session: Session, board: NoticeBoard, area: TableArea, actions: Actions
    ) -> None:
        self._session, self._board, self._area, self._actions = session, board, area, actions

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
        if answer.line:
            SolutionPlayback(self._session, self._area, answer.line).start()
        else:
            self._tell_verdict(answer)

    def _tell_verdict(self, answer: Answer) -> None:
        self._show(partial(_verdict_notice, answer.verdict, self._session, self._actions))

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
        self._board.show(Topic.POSITION, write)


def _undecided() -> Notice:
    text = tr("No position of this game could be proved winnable. Nothing was undone.")
    return Notice(tr("Hard to say"), text)


def _verdict_notice(verdict: Verdict, session: Session, actions: Actions) -> Notice:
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
        title = tr("No, this position is lost")
        text = tr("With every card known, hidden or not, no sequence of moves wins from here.")
        ways_on.insert(0, actions.offer(Command.BACK_TO_WINNABLE))
    else:
        title = tr("This deal could never be won")
        text = tr("You made no mistake: no sequence of moves wins it.")
    if game.rules.scored:
        text = tr("Not every card can go up, but each one that does adds to your score.")
        if known.best_result:
            text = _best_result(known.best_result, game.position.cards_up)
    if is_dead_end(game):
        title, text = tr("This game is blocked"), f"{title}. {text}"
    return Notice(title, text, ways_on)


def _best_result(best: BestResult, cards_up: int) -> str:
    if best.proven and best.cards_up == cards_up:
        return tr("Nobody could have sent more cards up on this deal.")
    if best.proven:
        return tr("At best, %n card(s) could have gone up.", "", best.cards_up)
    return tr("At least %n card(s) could have gone up.", "", max(best.cards_up, cards_up))


class SolutionPlayback(SideGameTool):
    """Shows the winning line on a copy of the game, so that the player's own stays as it was."""

    replaces_figures = True

    def __init__(self, session: Session, area: TableArea, line: Sequence[Move]) -> None:
        super().__init__(session, area, SideGame.continuing(session.own_game.link, line))
        self.shown.is_solution, self.shown.way_back = True, self.leave
        self.progress, self.transport = (
            Text(self, Style.TITLE),
            PlaybackControls(self, session, self.shown),
        )
        self.offers, self.words = ButtonRow(self), Text(self)
        # The words come last: their length changes at each move, and the buttons must stay still.
        self.setLayout(column(self.progress, self.transport, self.offers, self.words))
        area.view.clicked_while_watching.connect(self.transport.toggle)

    @property
    def main_offer(self) -> ButtonSpec:
        return ButtonSpec(tr("Let me try"), self.leave)

    def start(self) -> None:
        super().start()
        self.transport.set_playing(True)

    def refresh(self) -> None:
        game = self.shown
        done, total = game.cursor - game.first_ply, len(game.moves) - game.first_ply
        self.progress.say(tr("Solution: {place} of {count}").format(place=done, count=total))
        self.transport.refresh()
        self.offers.offer([self.main_offer, ButtonSpec(tr("Go on from here"), self._take_over)])
        self.offers.buttons[1].setEnabled(0 < done < total)
        if game.can_redo:
            self.words.say(move_in_words(game.position, game.moves[game.cursor]))
        else:
            self.words.say(tr("That is how it is won."))

    def draw_on_table(self) -> None:
        if self.on_the_table and self.shown.can_redo:
            self._area.view.table_scene.highlight_move(self.shown.moves[self.shown.cursor])

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.transport.handle_key(event)

    def _take_over(self) -> None:
        self.leave()
        self._session.take_over(self.shown.moves[self.shown.first_ply : self.shown.cursor])
