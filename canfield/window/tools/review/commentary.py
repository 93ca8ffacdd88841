"""Shows the comment on the move that is drawn on the table."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from canfield.window.panel.section import Section, paragraph
from canfield.window.tools.review.comments import Comment, CommentLine
from canfield.window.tools.review.text_row import TextRow
from canfield.window.widgets.theme import Theme

# In ems.
_HEIGHT = 6.2
_SIZES = (0.92, 0.86, 0.8, 0.74)


class Commentary(Section):
    """Keeps its height, so that the buttons stay under the pointer: a long text is smaller."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.comment = Comment("", ())
        self.heading = TextRow(self, 1)
        self.text, self.aside = paragraph(self), paragraph(self)
        self.text.setTextFormat(Qt.TextFormat.RichText)

    def arrange(self, theme: Theme, width: int) -> int:
        colour = self.comment.colour or theme.gold
        self.heading.write(self.comment.heading, colour, self.comment.figures, colour)
        top, height = self.heading.arrange(theme, width), theme.pixels(_HEIGHT)
        self.heading.setGeometry(0, 0, width, top)
        self.text.setText("<br>".join(map(_marked_up, self.comment.lines)))
        for ems in _SIZES:
            theme.write(self.text, ems, theme.ink)
            if (needed := self.text.heightForWidth(width)) <= height:
                break
        self.text.setGeometry(0, top, width, needed)
        self.aside.setText(self.comment.aside)
        theme.write(self.aside, 0.76, theme.faint_ink)
        aside = self.aside.heightForWidth(width)
        self.aside.setGeometry(0, top + height - aside, width, aside)
        self.aside.setVisible(bool(self.comment.aside) and needed + aside <= height)
        return top + max(height, needed)


def _marked_up(line: CommentLine) -> str:
    """The words up to the colon take the colour of the line's arrow."""
    lead, colon, rest = map(escape, line.text.partition(":"))
    if not line.arrow or not colon:
        return escape(line.text)
    return f'<b style="color: {line.arrow}">{lead}{colon}</b>{rest}'
