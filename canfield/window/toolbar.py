"""The row of finger-sized buttons."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPalette, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QToolBar, QToolButton

from canfield.table.pictures import icon_picture
from canfield.window.actions import Actions, Do

_ICONS = {
    Do.NEW_GAME: "new",
    Do.REPLAY: "replay",
    Do.UNDO: "undo",
    Do.REDO: "redo",
    Do.HINT: "hint",
    Do.CAN_I_WIN: "winnable",
}
_ICON_SIDE = 24
_FINGER = 44
_BUTTON_PADDING = 24


class Toolbar(QToolBar):
    """In a narrow window the last button keeps only its icon; then all put their text below."""

    def __init__(self, window: QMainWindow, actions: Actions) -> None:
        super().__init__(window)
        self._actions = actions
        self.setMovable(False)
        self.toggleViewAction().setVisible(False)
        self.buttons = {do: QToolButton(autoRaise=True) for do in _ICONS}
        for do, button in self.buttons.items():
            if do in (Do.UNDO, Do.HINT):
                self.addSeparator()
            button.setDefaultAction(actions[do])
            button.setIconSize(QSize(_ICON_SIDE, _ICON_SIDE))
            button.setMinimumSize(_FINGER, _FINGER)
            self.addWidget(button)
            actions[do].setIconVisibleInMenu(False)
        self._tint_icons()

    def fit(self) -> None:
        widths = [
            self.fontMetrics().horizontalAdvance(self._actions[do].iconText())
            + (_ICON_SIDE + _BUTTON_PADDING)
            for do in _ICONS
        ]
        styles = Qt.ToolButtonStyle
        beside = sum(widths[:-1]) + _FINGER <= self.width()
        style = styles.ToolButtonTextBesideIcon if beside else styles.ToolButtonTextUnderIcon
        for do, button in self.buttons.items():
            cramped = do is Do.CAN_I_WIN and sum(widths) > self.width()
            button.setToolButtonStyle(styles.ToolButtonIconOnly if cramped else style)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange):
            self._tint_icons()
        return super().event(event)

    def _tint_icons(self) -> None:
        palette, ratio = self.palette(), self.devicePixelRatioF()
        ink = palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.WindowText)
        faint = QColor(ink)
        faint.setAlphaF(0.35)
        for do, name in _ICONS.items():
            icon = QIcon()
            for mode, colour in ((QIcon.Mode.Normal, ink), (QIcon.Mode.Disabled, faint)):
                icon.addPixmap(icon_picture(name, _ICON_SIDE, ratio, colour), mode)
            self._actions[do].setIcon(icon)
