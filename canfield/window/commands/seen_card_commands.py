"""The advice that rests on seen cards alone, and so is never counted as help."""

from PySide6.QtCore import QObject, Signal

from canfield.engine.advice.automatic_moves import safe_moves
from canfield.engine.advice.hints import Hint
from canfield.engine.session import Session
from canfield.engine.wording.hint_wording import hint_sentences, no_safe_card_words
from canfield.language import tr
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Notice, Topic
from canfield.window.offer import Offer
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
        shown = self._area.view.table_scene.move_highlight.move
        self._session.analysis.ask_hint(shown, self._show_hint)

    def send_safe_cards(self) -> None:
        position = self._session.game.position
        if self._session.side_game or position.won:
            return
        if moves := safe_moves(position):
            self._session.play(*moves)
        else:
            self._board.say(no_safe_card_words(position))

    def toggle_memory_aid(self) -> None:
        from canfield.window.tools.memory_aid import MemoryAid

        panel = self._area.panel
        if isinstance(panel.tool, MemoryAid):
            panel.tool.leave()
        elif self._settings.now.memory_aid:
            panel.open_tool(MemoryAid(self._session, panel, self._area.view.table_scene))
        else:
            self._board.show(Topic.QUESTION, self._offer_memory_aid)

    def _show_hint(self, hint: Hint | None) -> None:
        game = self._session.game
        if hint:
            self._board.hide(Topic.WELCOME)
            self._board.say(hint_sentences(game, hint))
            self._area.view.show_move(hint.plan[0])
        elif game.is_blocked:
            self.found_dead_end.emit()
        else:
            self._board.say(tr("No move in sight can take this game any further."))

    def _offer_memory_aid(self) -> Notice:
        def turn_on() -> None:
            self._board.hide(Topic.QUESTION)
            self._settings.change(memory_aid=True)
            self.toggle_memory_aid()

        text = tr(
            "The memory aid shows the stock cards that you have seen. It does not count as help."
        )
        return Notice(tr("Cards already seen"), text, Offer(tr("Turn it on"), turn_on))
