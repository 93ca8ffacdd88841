"""Two short texts on one line: a bold one at the left, a plain one at the right."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QWidget

from canfield.window.panel.section import Section
from canfield.window.widgets.theme import Theme

_SCALES = (1, 0.92, 0.85, 0.78, 0.7)
_RIGHT_EMS = 0.85


class TextRow(Section):
    def __init__(self, parent: QWidget, left_ems: float) -> None:
        super().__init__(parent)
        self.left, self.right = QLabel(self), QLabel(self)
        self._left_ems, self._colours = left_ems, (QColor(), QColor())

    def write(self, left: str, left_colour: QColor, right: str, right_colour: QColor) -> None:
        self.left.setText(left)
        self.right.setText(right)
        self._colours = left_colour, right_colour

    def arrange(self, theme: Theme, width: int) -> int:
        for scale in _SCALES:
            theme.write(self.left, scale * self._left_ems, self._colours[0], bold=True)
            theme.write(self.right, scale * _RIGHT_EMS, self._colours[1])
            left, right = self.left.sizeHint().width(), self.right.sizeHint().width()
            if left + right + theme.em / 2 <= width:
                break
        height = theme.pixels(1.4 * self._left_ems)
        self.left.setGeometry(0, 0, left, height)
        self.right.setGeometry(width - right, 0, right, height)
        return height
