"""The help that rests on seen cards alone, and so is never counted as help."""

from PySide6.QtCore import QObject, Signal

from canfield.engine.advice.analysis import MoveLine
from canfield.engine.advice.automatic_moves import finishing_moves, safe_moves
from canfield.engine.advice.progress import is_dead_end, useful_moves
from canfield.engine.session import Session
from canfield.engine.wording.hint_wording import hint_words
from canfield.engine.wording.names import sentence, the_card
from canfield.language import tr
from canfield.rules import Pile, Position
from canfield.rules.moves import DRAW
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Notice, Offer, Topic
from canfield.window.settings import Settings
from canfield.window.table_area import TableArea


class SeenCardCommands(QObject):
    found_dead_end = Signal()

    def __init__(
        self, session: Session, settings: Settings, board: NoticeBoard, area: TableArea
    ) -> None:
        super().__init__(session)
        self._session, self._settings, self._board, self._area = session, settings, board, area

    def hint(self) -> None:
        """The coach's move; while one is on show, the next useful move."""
        self._session.analysis.ask_coach(self._show_hint)

    def send_safe_cards(self) -> None:
        position = self._session.game.position
        if self._session.side_game or position.won:
            return
        if moves := safe_moves(position):
            self._session.play(*moves)
            return
        if card := _card_that_can_go_up(position):
            words = tr("No card is safe to send up: {card} could still be of use where it is.")
            self._board.say(words.format(card=card))
        else:
            self._board.say(tr("No card can go up to a foundation for now."))

    def toggle_memory_aid(self) -> None:
        from canfield.window.tools.memory_aid import MemoryAid

        panel = self._area.panel
        if isinstance(panel.tool, MemoryAid):
            panel.tool.leave()
        elif self._settings.now.memory_aid:
            panel.open_tool(MemoryAid(self._session, panel, self._area.view.table_scene))
        else:
            self._board.show(Topic.QUESTION, self._offer_memory_aid)

    def _show_hint(self, plan: MoveLine) -> None:
        game, view = self._session.game, self._area.view
        # Whatever else the coach has in mind, what cannot go wrong comes first.
        plan = tuple(finishing_moves(game) or safe_moves(game.position)[:1] or plan)
        plans, shown = [plan] * bool(plan), view.table_scene.move_highlight.move
        if shown or not plan:
            plans += [(move,) for move in useful_moves(game) if move not in plan[:1]]
        if not plans:
            if is_dead_end(game):
                self.found_dead_end.emit()
            else:
                self._board.say(tr("No move in sight can take this game any further."))
            return
        firsts = [it[0] for it in plans]
        turn = (firsts.index(shown) + 1) % len(plans) if shown in firsts else 0
        words = hint_words(game, plans[turn])
        if turn:
            words = tr("Another move. {advice}").format(advice=words)
        elif firsts == [shown]:
            words = tr("{advice} No other move is useful.").format(advice=words)
        elif plan[:1] == (DRAW,) and (card := _card_that_can_go_up(game.position)):
            waits = tr("{card} could go up, but the coach would rather wait.").format(card=card)
            words = f"{words} {sentence(waits)}"
        self._board.hide(Topic.WELCOME)
        self._board.say(words)
        view.show_move(firsts[turn])

    def _offer_memory_aid(self) -> Notice:
        def turn_on() -> None:
            self._board.hide(Topic.QUESTION)
            self._settings.change(memory_aid=True)
            self.toggle_memory_aid()

        text = tr(
            "The memory aid shows the stock cards that you have seen. It does not count as help."
        )
        return Notice(tr("Cards already seen"), text, Offer(tr("Turn it on"), turn_on))


def _card_that_can_go_up(position: Position) -> str:
    """Its name, or nothing."""
    move = next((it for it in position.legal_moves() if it.target is Pile.FOUNDATION), None)
    return the_card(position.lead_card(move)) if move else ""
