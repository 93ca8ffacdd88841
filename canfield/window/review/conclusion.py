"""How the review ends: the game in a sentence, its accuracy, and one piece of advice."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from canfield.engine.advice.review_job import ReviewJob
from canfield.engine.game import Game
from canfield.language import tr
from canfield.window.button_spec import ButtonSpec
from canfield.window.lessons.course import lesson_for
from canfield.window.widgets.button_row import ButtonRow
from canfield.window.widgets.layouts import GAP, column
from canfield.window.widgets.text import Style, Text
from canfield.wording.habit_wording import costliest_fault, next_game_advice
from canfield.wording.review_status import overview
from canfield.wording.review_wording import accuracy_words, score_words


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
