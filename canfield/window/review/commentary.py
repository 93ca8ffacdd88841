"""What is said of the move that is drawn on the table."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from canfield.solver.review.report import ReviewedMove
from canfield.table.items.highlights import HINT
from canfield.window.review.shift_view import ShiftView
from canfield.window.review.symbols import WRONG, move_colour
from canfield.window.widgets.layouts import WrappingRow, column
from canfield.window.widgets.text import Style, Text
from canfield.window.widgets.theme import Theme
from canfield.wording.review_wording import MoveWords, move_label


class Commentary(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.words = MoveWords("", "", "", "", "")
        self.heading, self.odds = Text(self, Style.TITLE), Text(self, Style.DETAIL)
        self.odds.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.played, self.why, self.better = Text(self), Text(self), Text(self)
        for text in (self.played, self.better):
            text.setTextFormat(Qt.TextFormat.RichText)
        self.shift = ShiftView(self)
        parts = self.played, self.why, self.shift, self.better
        self.setLayout(column(WrappingRow(self.heading, self.odds), *parts, gap=4))

    def write(self, words: MoveWords, move: ReviewedMove | None) -> None:
        self.words = words
        colour = move_colour(move) if move and move_label(move) else Theme.of(self).gold
        for text, said in ((self.heading, words.heading), (self.odds, words.odds)):
            palette = text.palette()
            palette.setColor(QPalette.ColorRole.Link, colour)
            text.setPalette(palette)
            text.say(said)
        self.played.say(_led_in(words.played, WRONG if words.better else HINT.colour))
        self.why.say(words.why)
        self.better.say(_led_in(words.better, HINT.colour))

    def in_words(self) -> str:
        heading = ", ".join(filter(None, self.words[:2]))
        return " ".join(filter(None, (f"{heading}.", *self.words[2:])))


def _led_in(sentence: str, colour: str) -> str:
    """The words up to the colon take the colour of the arrow that they speak of."""
    lead, colon, rest = map(escape, sentence.partition(":"))
    return f'<b style="color: {colour}">{lead}{colon}</b>{rest}' if colon else lead
