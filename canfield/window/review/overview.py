"""The whole game at a glance: its summary, its graph and its key moments."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QWidget

from canfield.engine.game import Game
from canfield.language import tr
from canfield.solver import Verdict
from canfield.window.panel.section import Section, paragraph, place_paragraph
from canfield.window.review import symbols, words
from canfield.window.review.graph import Graph
from canfield.window.review.job import ReviewJob
from canfield.window.review.legend import Legend
from canfield.window.review.moment_buttons import MomentButtons
from canfield.window.review.moments import key_moments
from canfield.window.theme import Theme

# In ems.
_HEIGHT = 17.5
_HEIGHT_WITHOUT_ODDS = 11.5
_LEAST_GRAPH = 2.2
_GAP = 0.35


class Overview(Section):
    """The graph takes what the rest leaves, so that nothing below moves as results come in."""

    def __init__(
        self, parent: QWidget, job: ReviewJob, game: Game, go_to: Callable[[int], None]
    ) -> None:
        super().__init__(parent)
        self._job, self._game = job, game
        self.summary = paragraph(self)
        self.odds, self.verdict = QLabel(self), QLabel(self)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.graph, self.legend = Graph(self, job), Legend(self, job)
        self.graph.chosen.connect(go_to)
        self.moments = MomentButtons(self, go_to)

    def arrange(self, theme: Theme, width: int) -> int:
        job, ply, gap = self._job, self._game.cursor, theme.pixels(_GAP)
        self.summary.setText(words.overview(job, self._game))
        theme.write(self.summary, 0.92, theme.ink)
        top = self._arrange_readout(theme, place_paragraph(self.summary, 0, 0, width) + gap, width)

        moments, legend = key_moments(job.review), self.legend.arrange(theme, width)
        row = self.moments.height_for(theme) if moments or job.running else 0
        below = gap // 2 + legend + (gap + row if row else 0)
        whole = theme.pixels(_HEIGHT if job.has_odds else _HEIGHT_WITHOUT_ODDS)
        size = QSize(width, max(theme.pixels(_LEAST_GRAPH), whole - top - below))
        self.graph.setGeometry(0, top, width, size.height())
        self.graph.draw(theme, size, ply)
        self.graph.setAccessibleName(tr("Graph of the game"))
        self.graph.setAccessibleDescription(words.graph_description(job))
        top += size.height()
        self.legend.setGeometry(0, top + gap // 2, width, legend)
        self.moments.setGeometry(0, top + below - row, width, row)
        self.moments.show_moments(moments, ply, theme)
        return top + below

    def _arrange_readout(self, theme: Theme, top: int, width: int) -> int:
        job, game = self._job, self._game
        self.odds.setText(words.odds_words(job, game.cursor))
        self.verdict.setText(words.verdict_words(job, game))
        winnable = job.verdicts[game.cursor] is Verdict.WINNABLE
        theme.write(self.odds, 0.85, theme.ink, bold=True)
        theme.write(self.verdict, 0.85, QColor(symbols.WINNABLE) if winnable else theme.faint_ink)
        height, middle = self.odds.fontMetrics().height(), self.odds.sizeHint().width()
        self.odds.setGeometry(0, top, middle, height)
        self.verdict.setGeometry(middle, top, width - middle, height)
        return top + height + theme.pixels(0.15)
