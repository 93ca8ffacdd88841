"""All of the window but its menu bar: the toolbar, the table, and the panel on it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from canfield.engine.session import Session
from canfield.table.art import Look
from canfield.table.layouts import PanelNeeds
from canfield.table.view import TableView
from canfield.window.actions import Actions
from canfield.window.notices.board import NoticeBoard
from canfield.window.panel.panel import Panel
from canfield.window.settings import Settings
from canfield.window.widgets.theme import Theme
from canfield.window.widgets.toolbar import Toolbar


class TableArea(QWidget):
    def __init__(
        self, session: Session, settings: Settings, board: NoticeBoard, actions: Actions
    ) -> None:
        super().__init__()
        self._theme = Theme.of(Look(), self.size())
        self.view = TableView(self, self._panel_needs)
        self.panel = Panel(self, session, settings, board)
        self.toolbar = Toolbar(self, actions)
        self.view.table_scene.rearranged.connect(self._place_panel)
        self.panel.tool_changed.connect(self.view.fit)
        self.panel.focus_released.connect(self.view.setFocus)
        self.panel.pressed.connect(self.view.table_scene.skip_ahead)

    def set_look(self, look: Look) -> None:
        self.view.table_scene.set_look(look)
        if self.isVisible():
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        self._theme = Theme.of(self.view.table_scene.look, self.size())
        top = self.toolbar.arrange(self._theme, self.width())
        self.toolbar.setGeometry(0, 0, self.width(), top)
        self.view.setGeometry(0, top, self.width(), self.height() - top)
        self.view.fit()
        self._place_panel()

    def _panel_needs(self) -> PanelNeeds:
        return self.panel.needs(self._theme)

    def _place_panel(self) -> None:
        geometry = self.view.table_scene.geometry
        if not geometry.size.isEmpty():
            room = geometry.panel.toRect().translated(self.view.pos())
            self.panel.place(room, self._theme, strip=geometry.panel_is_strip)
