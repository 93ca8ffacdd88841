"""The whole game at a glance: its summary, its graph and its key moments."""

from collections.abc import Callable

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from canfield.engine.advice.review_job import ReviewJob
from canfield.engine.game import Game
from canfield.language import tr
from canfield.solver import Verdict
from canfield.window.panel.section import Section, paragraph, place_paragraph
from canfield.window.tools.review import symbols, words
from canfield.window.tools.review.graph import Graph
from canfield.window.tools.review.legend import Legend
from canfield.window.tools.review.moment_buttons import MomentButtons
from canfield.window.tools.review.moments import key_moments
from canfield.window.tools.review.text_row import TextRow
from canfield.window.widgets.theme import Theme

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
        self.on_the_table = True
        """Whether the table shows the position that the odds and the verdict are of."""
        self.cramped = False
        """Whether the legend and the moments give up their room."""
        self.summary = paragraph(self)
        self.readout = TextRow(self, 0.85)
        self.graph, self.legend = Graph(self, job), Legend(self, job)
        self.graph.chosen.connect(go_to)
        self.moments = MomentButtons(self, go_to)

    def arrange(self, theme: Theme, width: int) -> int:
        job, ply, gap = self._job, self._game.cursor, theme.pixels(_GAP)
        self.summary.setText(words.overview(job, self._game))
        theme.write(self.summary, 0.92, theme.ink)
        top = self._arrange_readout(theme, place_paragraph(self.summary, 0, 0, width) + gap, width)

        legend = self.legend.arrange(theme, width)
        row = self.moments.height_for(theme) if job.running or key_moments(job.review) else 0
        whole = theme.pixels(_HEIGHT if job.has_odds else _HEIGHT_WITHOUT_ODDS)
        if self.cramped:
            legend, row, whole = 0, 0, theme.pixels(_HEIGHT_WITHOUT_ODDS - 1)
        below = gap // 2 + legend + (gap + row if row else 0)
        self.graph.setGeometry(0, top, width, max(theme.pixels(_LEAST_GRAPH), whole - top - below))
        self.graph.show_position(ply, theme)
        self.graph.setAccessibleName(tr("Graph of the game"))
        self.graph.setAccessibleDescription(words.graph_description(job))
        top += self.graph.height()
        self.legend.setGeometry(0, top + gap // 2, width, legend)
        self.moments.setGeometry(0, top + below - row, width, row)
        self.moments.setVisible(row > 0)
        self.moments.show_moments(job.review, ply, theme)
        return top + below

    def _arrange_readout(self, theme: Theme, top: int, width: int) -> int:
        job, game = self._job, self._game
        winnable = job.verdicts[game.cursor] is Verdict.WINNABLE
        colour = QColor(symbols.WINNABLE) if winnable else theme.faint_ink
        odds, verdict = words.odds_words(job, game.cursor), words.verdict_words(job, game)
        self.readout.write(odds, theme.ink, verdict, colour)
        self.readout.setVisible(self.on_the_table)
        self.readout.setGeometry(0, top, width, self.readout.arrange(theme, width))
        return top + self.readout.height() + theme.pixels(0.15)
