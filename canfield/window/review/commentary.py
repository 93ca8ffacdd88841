"""The words about the move on the table."""

from PySide6.QtWidgets import QLabel, QWidget

from canfield.window.panel.section import Section, paragraph
from canfield.window.review.words import Comment
from canfield.window.theme import Theme

_LINES = 6
_SIZES = (0.92, 0.86, 0.8, 0.74)  # in ems


class Commentary(Section):
    """Keeps its height, so that the buttons stay under the pointer: a long text is smaller."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.comment = Comment("", "")
        self.heading, self.text = QLabel(self), paragraph(self)

    def arrange(self, theme: Theme, width: int) -> int:
        heading, text, colour = self.comment
        self.heading.setText(heading)
        self.text.setText(text)
        theme.write(self.heading, 1, colour or theme.gold, bold=True)
        top = self.heading.fontMetrics().height() + theme.pixels(0.1)
        self.heading.setGeometry(0, 0, width, top)
        height = theme.pixels(_LINES * 1.18 * _SIZES[0])
        for ems in _SIZES:
            theme.write(self.text, ems, theme.ink)
            if self.text.heightForWidth(width) <= height:
                break
        height = max(height, self.text.heightForWidth(width))
        self.text.setGeometry(0, top, width, height)
        return top + height
