"""The whole game at a glance: its graph, and what the colours mean."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from canfield.engine.advice.review_job import ReviewJob
from canfield.engine.game import Game
from canfield.language import tr
from canfield.window.review import symbols
from canfield.window.review.graph import Graph
from canfield.window.widgets.layouts import column
from canfield.window.widgets.legend import Legend
from canfield.window.widgets.theme import Theme
from canfield.wording import review_status


class Overview(QWidget):
    def __init__(self, parent: QWidget, job: ReviewJob, go_to: Callable[[int], None]) -> None:
        super().__init__(parent)
        self._job = job
        self.graph, self.legend = Graph(self, job), Legend(self)
        self.graph.chosen.connect(go_to)
        self.setLayout(column(self.graph, self.legend, gap=3))

    def refresh(self, game: Game) -> None:
        job = self._job
        self.graph.show_position(game.cursor)
        self.graph.setAccessibleName(tr("Graph of the game"))
        self.graph.setAccessibleDescription(review_status.graph_description(job))
        self.graph.setToolTip(review_status.graph_explanation(job))
        theme = Theme.of(self)
        if job.has_odds:
            own, other = tr("your moves"), ("···", symbols.LUCK, tr("luck"))
        else:
            own, other = tr("your cards"), ("···", theme.gold.name(), tr("best play"))
        ground = [] if game.rules.scored else [("■", symbols.WINNABLE, tr("winnable"))]
        self.legend.explain(("—", theme.ink.name(), own), other, *ground)
