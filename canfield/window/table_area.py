"""All of the window but its menu bar: the toolbar, the table, and the panel on it."""

from PySide6.QtCore import QEvent, QSize, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.rules.moves import DRAW
from canfield.table.art import Look
from canfield.table.art.look import system_text_size
from canfield.table.geometry import PanelNeeds
from canfield.table.scene import RESIZE_REST_MS
from canfield.table.view import CarriedCards, TableView
from canfield.window.actions import Actions
from canfield.window.notices.board import NoticeBoard
from canfield.window.panel.panel import Panel
from canfield.window.settings import Settings
from canfield.window.toolbar import Toolbar
from canfield.window.widgets.layouts import column
from canfield.window.widgets.theme import Theme

# The panel's room, in ems. It is that of a review at all times, so that the piles never move.
_PANEL_WIDTH, _NARROWEST_PANEL = 22, 15
_PANEL_HEIGHT = 15
_SMALLEST_WINDOW, _SMALLEST_WINDOW_IN_EMS = QSize(480, 440), QSize(24, 17)


class TableArea(QWidget):
    def __init__(
        self, session: Session, settings: Settings, board: NoticeBoard, actions: Actions
    ) -> None:
        super().__init__()
        self._session, self._settings = session, settings
        self._theme: Theme | None = None
        self.view = TableView(self, self._panel_needs)
        self.panel = Panel(self.view, session, settings, board)
        self.toolbar = Toolbar(self, actions)
        self.carried_cards = CarriedCards(self.view, self.panel)
        self.setLayout(column(self.toolbar, self.view, gap=0))
        self.view.table_scene.rearranged.connect(self._place_panel)
        self.view.mover.hinted_move = lambda: session.hinted_move
        self.view.mover.draws_chosen.connect(lambda count: session.play(*[DRAW] * count))
        settings.changed.connect(self._want_strip)
        session.hint_changed.connect(self._show_hint)
        self._resizing = QTimer(self, singleShot=True, interval=RESIZE_REST_MS)
        self._resizing.timeout.connect(self.fit_text)

    def show_game(self, change: Change) -> None:
        self.view.show_game(self._session.game, change, watching=self._session.watching)
        self._want_strip()
        if self.panel.tool:
            self.panel.tool.draw_on_table()
        self._place_panel()

    def set_look(self, look: Look) -> None:
        self.view.table_scene.set_look(look)
        self._restyle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """While an edge is dragged the text keeps its size, since a new one takes a frame."""
        if not self._resizing.isActive():
            self.fit_text()
        if self.isVisible():
            self._resizing.start()

    def fit_text(self) -> None:
        if self._theme != Theme.for_window(self.view.table_scene.look, self.size()):
            self._restyle()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:  # the system's
            self._restyle()

    def _want_strip(self) -> None:
        self.view.want_strip(self._settings.now.memory_aid or self._session.needs_strip)

    def _show_hint(self) -> None:
        hint, scene = self._session.hint, self.view.table_scene
        if hint:
            self.view.show_move(hint.move, mistake=hint.is_mistake)
        else:
            scene.move_highlight.clear()
        scene.point_at(*(hint.cards if hint else ()))

    def _restyle(self) -> None:
        self._theme = Theme.for_window(self.view.table_scene.look, self.size())
        smallest = _SMALLEST_WINDOW.expandedTo(_SMALLEST_WINDOW_IN_EMS * system_text_size())
        self.window().setMinimumSize(smallest)
        self.toolbar.set_theme(self._theme)
        self.panel.set_theme(self._theme)
        if layout := self.layout():
            layout.activate()
        self.view.fit()

    def _panel_needs(self) -> PanelNeeds:
        """With a large font in a small window, the cards still keep half of the table."""
        em, table = Theme.of(self.panel).em, self.view.size()
        width = max(_NARROWEST_PANEL * em, min(_PANEL_WIDTH * em, 0.45 * table.width()))
        height = min(_PANEL_HEIGHT * em, 0.5 * table.height())
        return PanelNeeds(width, height, text_line=self.fontMetrics().height())

    def _place_panel(self) -> None:
        geometry = self.view.table_scene.geometry
        if not geometry.size.isEmpty():
            room = geometry.panel.toRect().translated(self.view.pos())
            self.panel.place(room, at_the_bottom=geometry.panel_is_below)
