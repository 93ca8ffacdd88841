"""A fault's position on the table again, and the coach's answer to the player's try."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from canfield.engine.faults import Retry
from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.language import tr
from canfield.solver.review.report import Finding
from canfield.window.review.commentary import Commentary
from canfield.window.side_game_tool import SideGameTool
from canfield.window.table_area import TableArea
from canfield.window.widgets.buttons import ButtonRow, ButtonSpec, Heading
from canfield.window.widgets.layouts import column
from canfield.wording.fault_wording import retry_words


class RetryTool(SideGameTool):
    replaces_figures = True

    def __init__(
        self,
        session: Session,
        area: TableArea,
        game: Retry,
        way_on: Callable[[], ButtonSpec],
        see_answer: Callable[[], None],
    ) -> None:
        """`way_on` gives the button that follows a good try."""
        super().__init__(session, area, game)
        self.game, self._way_on, self._see_answer = game, way_on, see_answer
        self._last_said = ""
        self.heading, self.commentary = Heading(self, self.leave), Commentary(self)
        self.offers = ButtonRow(self)
        self.setLayout(column(self.heading, self.commentary, self.offers))
        game.on_judged = self._follow_coach
        if game.way_back:
            QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(game.way_back)

    @property
    def main_offer(self) -> ButtonSpec | None:
        """None while the player is trying, when Enter plays a card."""
        return self._offers()[0] if self.game.attempt else None

    def hint(self) -> None:
        self._see_answer()

    def follow(self, change: Change) -> None:
        super().follow(change)
        if self.on_the_table:
            self._announce()

    def refresh(self) -> None:
        words = retry_words(self.game)
        self.heading.write(words.heading, tr("Back to my game"))
        self.commentary.write(words._replace(heading=""))
        self.offers.offer(self._offers(), leads=bool(self.game.attempt))

    def draw_on_table(self) -> None:
        if self.on_the_table and self.game.cursor == self.game.first_ply:
            self._area.view.table_scene.compare_moves(None, self.game.fault.played)

    def _offers(self) -> list[ButtonSpec]:
        attempt, answer = self.game.attempt, ButtonSpec(tr("See the answer"), self._see_answer)
        if attempt is None or attempt.finding is Finding.AS_GOOD:
            return [self._way_on(), answer]
        return [ButtonSpec(tr("Try again"), self._try_again), answer]

    def _try_again(self) -> None:
        self._area.view.setFocus()
        self._session.go_to(self.game.first_ply)

    def _follow_coach(self) -> None:
        """Quick draws may have gone past the one that settled it."""
        if not self.on_the_table:
            return
        if attempt := self.game.attempt:
            self._session.go_to(attempt.ply)
        self._area.panel.refresh()
        self._announce()

    def _announce(self) -> None:
        """Only what is new: the moves themselves are announced as in any game."""
        words = f"{self.heading.title.text()}\n{self.commentary.in_words()}"
        if words != self._last_said:
            self._last_said = words
            self.said.emit(words)
