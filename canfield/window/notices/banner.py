"""A panel that lies on the table and blocks nothing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QColor, QIcon, QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QPushButton, QWidget

from canfield.language import tr
from canfield.table.pictures import icon_picture

_STYLE = """
Banner { background: #fbf6e9; border: 1px solid #b99a4d; border-radius: 12px; }
QLabel { color: #26221b; }
QPushButton { color: #26221b; background: #ece2c8; border: 2px solid transparent;
              border-radius: 8px; padding: 0 12px; min-height: 38px; outline: none; }
QPushButton:hover { background: #e2d4ae; }
QPushButton:disabled { color: #9b927c; }
QPushButton#main { color: white; background: #1f5c3d; font-weight: bold; }
QPushButton#main:hover { background: #27724c; }
QPushButton#close { background: transparent; padding: 0; min-width: 38px; }
QPushButton:focus { border-color: #0a84c7; }
"""


class Notice(NamedTuple):
    title: str
    text: str
    actions: Sequence[QAction] = ()
    """The last one is the main one."""
    trophy: bool = False


class Banner(QFrame):
    dismissed = Signal()
    pressed = Signal()

    def __init__(self, window: QWidget, notice: Notice) -> None:
        super().__init__(window)
        self.notice = notice
        self.setStyleSheet(_STYLE)
        self.setAccessibleName(notice.title)
        self.setAccessibleDescription(notice.text)
        grid = QGridLayout(self)
        grid.setContentsMargins(18, 8, 8, 16)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        title = _label(notice.title)
        font = title.font()
        font.setBold(True)
        font.setPointSizeF(font.pointSizeF() * (1.7 if notice.trophy else 1.2))
        title.setFont(font)
        grid.addWidget(title, 0, 1)
        text = _label(notice.text.replace("\\", "\\\u200b"))  # lets a Windows path wrap
        text.setContentsMargins(0, 0, 14, 0)
        grid.addWidget(text, 1, 1, 1, 2)
        if notice.trophy:
            trophy = QLabel()
            trophy.setPixmap(
                icon_picture("trophy", 56, self.devicePixelRatioF(), QColor("#b8891f"))
            )
            grid.addWidget(trophy, 0, 0, 2, 1)
        row = QHBoxLayout()
        row.setContentsMargins(0, 10 if notice.actions else 0, 8, 0)
        row.setSpacing(8)
        row.addStretch()
        self.buttons = [_button(action.iconText(), action.trigger) for action in notice.actions]
        for button, action in zip(self.buttons, notice.actions, strict=True):
            button.setEnabled(action.isEnabled())
            button.setObjectName("main" if action is notice.actions[-1] else "")
            row.addWidget(button)
        grid.addLayout(row, 2, 0, 1, 3)
        self.close_button = self._close_button()
        grid.addWidget(self.close_button, 0, 2, Qt.AlignmentFlag.AlignTop)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()

    def _close_button(self) -> QPushButton:
        button = _button("", self.dismissed.emit)
        button.setObjectName("close")
        button.setAccessibleName(tr("Close"))
        button.setIcon(
            QIcon(icon_picture("close", 18, self.devicePixelRatioF(), QColor("#5d5542")))
        )
        button.setIconSize(QSize(18, 18))
        return button


def _label(text: str) -> QLabel:
    return QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)


def _button(text: str, on_click: Callable[[], None]) -> QPushButton:
    button = QPushButton(text, autoDefault=True)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: on_click())
    return button
