"""The keys that the table has no use for: Enter, Esc, and those of the panel's tool."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent

from canfield.engine.session import Session
from canfield.table.input.keyboard import ENTER_KEYS
from canfield.window.notices.board import NoticeBoard
from canfield.window.table_area import TableArea
from canfield.window.widgets.buttons import ButtonSpec


class WindowKeys(QObject):
    def __init__(
        self,
        session: Session,
        area: TableArea,
        board: NoticeBoard,
        cancel_waiting: Callable[[], bool],
        leave_full_screen: Callable[[], None],
    ) -> None:
        """`cancel_waiting` calls off what the player is waiting for, and says if there was any."""
        super().__init__(area)
        self._session = session
        self._view, self._panel, self._board = area.view, area.panel, board
        self._cancel_waiting, self._leave_full_screen = cancel_waiting, leave_full_screen
        self._view.leaves_enter_to_window = lambda: self._main_offer() is not None

    def press(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._cancel()
        elif event.key() in ENTER_KEYS and (offer := self._main_offer()):
            offer.run()
        elif self._panel.tool:
            self._panel.tool.handle_key(event)

    def _cancel(self) -> None:
        """Esc undoes the innermost thing that there is to undo."""
        if not self._view.hasFocus():
            self._view.setFocus()
        elif self._session.hint:
            self._session.show_hint(None)
            self._board.say("")
        elif self._cancel_waiting():
            self._board.say("")
        elif self._board.on_show:
            self._board.dismiss(self._board.on_show)
        elif self._board.notices:  # behind a remark
            self._board.say("")
        elif self._panel.tool:
            self._panel.tool.leave()
        elif self._view.window().isFullScreen():
            self._leave_full_screen()

    def _main_offer(self) -> ButtonSpec | None:
        tool = self._panel.tool
        offer = (tool.main_offer if tool else None) or self._board.offer_for_enter
        # A player who draws with Enter must not take help by pressing it once too often.
        return None if offer and offer.help_note and self._view.keyboard.selected else offer
