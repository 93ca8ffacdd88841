"""What the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QPushButton, QVBoxLayout, QWidget

from canfield.language import tr
from canfield.storage.record import Summary
from canfield.window.dialogs.style import apply_style, pass_palette_on


class Dialog(QDialog):
    """A column of content above a row of buttons."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        buttons: QDialogButtonBox.StandardButton = QDialogButtonBox.StandardButton.Close,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        apply_style(self, parent.window())
        self.content = QVBoxLayout()
        self.content.setSpacing(10)
        self.buttons = QDialogButtonBox(buttons)
        for button in self.buttons.buttons():
            button.setIcon(QIcon())  # Qt's built-in ones clash with the game's
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        QShortcut(QKeySequence("Ctrl+W"), self).activated.connect(self.reject)  # ⌘W on a Mac
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 16, 20, 16)
        layout.setSpacing(12)
        layout.addLayout(self.content, 1)
        layout.addWidget(self.buttons)

    def showEvent(self, event: QShowEvent) -> None:
        pass_palette_on(self)
        super().showEvent(event)

    def add_button(self, text: str) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.setAutoDefault(False)
        return button

    def resize_within_screen(self, width: int, height: int) -> None:
        self.resize(QSize(width, height).boundedTo(self.screen().availableSize() * 0.94))


def paragraph(text: str = "") -> QLabel:
    return QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)


def heading(text: str, scale: float) -> QLabel:
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText)
    font = label.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * scale)
    label.setFont(font)
    return label


class ShareButton(QPushButton):
    """Copies a game's result."""

    def __init__(self, box: QDialogButtonBox, share: Callable[[int], bool]) -> None:
        super().__init__(autoDefault=False)
        self._share = share
        self._game: Summary | None = None
        box.addButton(self, QDialogButtonBox.ButtonRole.ActionRole)
        self.clicked.connect(self._copy)

    def offer(self, game: Summary | None) -> None:
        self._game = game
        self.setText(tr("&Share"))
        self.setEnabled(game is not None and game.is_finished)

    def _copy(self) -> None:
        if self._game and self._share(self._game.id):
            self.setText(tr("Copied!"))
