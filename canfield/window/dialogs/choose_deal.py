"""Asks for a deal number or a link."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from canfield.language import tr
from canfield.rules import CanfieldError
from canfield.rules.links import MAX_LINK_LENGTH
from canfield.window.dialogs.dialog import Dialog, paragraph
from canfield.window.output.screen_reader import announce


class ChooseDeal(Dialog):
    def __init__(self, parent: QWidget, current: int, open_named: Callable[[str], None]) -> None:
        button = QDialogButtonBox.StandardButton
        super().__init__(parent, tr("Choose a deal"), button.Open | button.Cancel)
        self._open_named = open_named
        # One more than the limit, so that a longer link is refused and not silently cut.
        self.field = QLineEdit(placeholderText=str(current), maxLength=MAX_LINK_LENGTH + 1)
        self.field.setTextMargins(4, 5, 4, 5)
        prompt = paragraph(tr("Type a deal &number, or paste a link:"))
        prompt.setBuddy(self.field)
        self.problem = paragraph()
        dark = self.palette().window().color().lightness() < 128
        self.problem.setStyleSheet(f"color: {'#ff9d94' if dark else '#b3261e'}")
        self.problem.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.problem.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.field.textEdited.connect(self.problem.clear)
        for widget in (prompt, self.field, self.problem):
            self.content.addWidget(widget)
        self.setMinimumWidth(440)
        self.field.setFocus()

    def accept(self) -> None:
        try:
            self._open_named(self.field.text())
        except CanfieldError as error:
            self.problem.setText(str(error))
            announce(self, str(error))
            self.field.setFocus()
        else:
            super().accept()
