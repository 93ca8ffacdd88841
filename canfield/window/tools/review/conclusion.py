"""How the review ends: the game in a sentence, its accuracy, and one piece of advice."""

from PySide6.QtWidgets import QWidget

from canfield.engine.advice.review_job import ReviewJob
from canfield.engine.game import Game
from canfield.engine.wording.habit_wording import next_game_advice
from canfield.engine.wording.review_status import overview
from canfield.engine.wording.review_wording import accuracy_words, score_words
from canfield.language import tr
from canfield.window.widgets.layouts import GAP, column
from canfield.window.widgets.text import Style, Text


class Conclusion(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.accuracy, self.summary = Text(self, Style.TITLE), Text(self)
        self.advice_title, self.advice = Text(self, Style.TITLE), Text(self)
        self._texts = self.accuracy, self.summary, self.advice_title, self.advice
        self.setLayout(column(*self._texts, gap=3))
        self.setContentsMargins(0, GAP, 0, 0)

    def refresh(self, job: ReviewJob, game: Game) -> None:
        finished = job.review.finished
        self.accuracy.say(accuracy_words(job.review) or score_words(job.review))
        self.summary.say(overview(job, game))
        self.advice_title.say(tr("For your next game") if finished else "")
        self.advice.say(next_game_advice(job.review) if finished else "")

    def in_words(self) -> str:
        return "\n".join(filter(None, (text.text() for text in self._texts)))
