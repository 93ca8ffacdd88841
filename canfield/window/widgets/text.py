"""The panel's text. It wraps, and takes no room while it is empty."""

import re
from enum import Enum

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel, QWidget

from canfield.window.widgets.theme import Theme

_Role = QPalette.ColorRole
_LONG_WORD = re.compile(r"[^ \n]{22,}")


class Style(Enum):
    """The size in ems, the colour, and whether it is bold."""

    PLAIN = 1, _Role.WindowText, False
    STRONG = 1, _Role.WindowText, True
    TITLE = 1.1, _Role.Link, True
    FIGURE = 1.2, _Role.WindowText, True
    DETAIL = 0.9, _Role.Link, False
    CAPTION = 0.82, _Role.PlaceholderText, False


class Text(QLabel):
    def __init__(self, parent: QWidget, style: Style = Style.PLAIN, words: str = "") -> None:
        super().__init__(parent, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._ems, role, self._bold = style.value
        self.setForegroundRole(role)
        self.say(words)

    def say(self, words: str) -> None:
        if self.textFormat() == Qt.TextFormat.PlainText:  # a path or a link may break anywhere
            words = _LONG_WORD.sub(lambda word: "\u200b".join(word[0]), words)
        self.setText(words)
        self.setHidden(not words)

    def sizeHint(self) -> QSize:
        """All on one line, where Qt would suggest a compact block."""
        hint = super().sizeHint()
        if self.wordWrap() and self.textFormat() == Qt.TextFormat.PlainText:
            hint = self.fontMetrics().size(0, self.text()) + QSize(2, 0)
        return hint

    def follow_theme(self) -> None:
        """Its size is its own, so it does not inherit a new one."""
        if parent := self.parentWidget():
            self.setFont(Theme.of(parent).font(self._ems, bold=self._bold))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Polish:
            self.follow_theme()
        return super().event(event)
