"""What is said of the move that is drawn on the table."""

from functools import partial
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFormLayout, QWidget

from canfield.engine.advice.review_job import ReviewJob
from canfield.engine.advice.stock_strip import groups_around
from canfield.engine.game import Game
from canfield.language import tr
from canfield.rules.seen import Seen
from canfield.solver.review.report import ReviewedMove
from canfield.table.art import Look
from canfield.table.items.highlights import HINT, POINTED
from canfield.window.lessons.course import lesson_for
from canfield.window.panel.card_groups import CardGroups
from canfield.window.review.graph import WRONG, move_colour
from canfield.window.widgets.buttons import ButtonRow, ButtonSpec
from canfield.window.widgets.layouts import GAP, WrappingRow, column
from canfield.window.widgets.text import Style, Text
from canfield.window.widgets.theme import Theme
from canfield.wording.cause_wording import costliest_fault, next_game_advice
from canfield.wording.review_wording import (
    MoveWords,
    accuracy_words,
    move_label,
    overview,
    score_words,
)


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


class ShiftView(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows = [
            (Text(self, Style.CAPTION), CardGroups(self, takes_input=False)) for _ in range(2)
        ]
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for caption, cards in self.rows:
            caption.setWordWrap(False)
            form.addRow(caption, cards)

    def explain(self, seen: Seen, move: ReviewedMove | None, look: Look) -> None:
        card = move.cause.card if move and move.cause else None
        views = groups_around(card, seen, move.move) if move and card else []
        captions = (tr("Before"), tr("After")) if len(views) > 1 else (tr("Stock"), "")
        self.setHidden(not views)
        for place, (caption, cards) in enumerate(self.rows):
            caption.say(captions[place])
            cards.setHidden(place >= len(views))
            if card and place < len(views):
                cards.setAccessibleName(captions[place])
                cards.show_groups(views[place], look, {card: POINTED.colour})


class Conclusion(QWidget):
    lesson_chosen = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.accuracy, self.summary = Text(self, Style.TITLE), Text(self)
        self.advice_title, self.advice = Text(self, Style.TITLE), Text(self)
        self._texts = self.accuracy, self.summary, self.advice_title, self.advice
        self.offers = ButtonRow(self)
        self.setLayout(column(*self._texts, self.offers, gap=3))
        self.setContentsMargins(0, GAP, 0, 0)

    def refresh(self, job: ReviewJob, game: Game) -> None:
        finished = job.review.finished
        self.accuracy.say(accuracy_words(job.review) or score_words(job.review))
        self.summary.say(overview(job, game))
        self.advice_title.say(tr("For your next game") if finished else "")
        self.advice.say(next_game_advice(job.review) if finished else "")
        self.offers.offer(self._lesson_offers(job, game) if finished else [], leads=False)

    def in_words(self) -> str:
        return "\n".join(filter(None, (text.text() for text in self._texts)))

    def _lesson_offers(self, job: ReviewJob, game: Game) -> list[ButtonSpec]:
        kind = costliest_fault(job.review)
        if lesson := kind and lesson_for(kind, game.rules):
            return [
                ButtonSpec(tr("Follow the lesson"), partial(self.lesson_chosen.emit, lesson.name))
            ]
        return []
