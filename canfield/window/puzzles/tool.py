"""Shows a puzzle's goal, hints and result, while the puzzle borrows the table."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent

from canfield.engine.game import Change
from canfield.engine.puzzles.puzzle_game import PuzzleGame, PuzzleHint, next_card
from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.language import tr
from canfield.rules import Card
from canfield.window.panel.playback_controls import PlaybackControls
from canfield.window.panel.tool import SideGameTool
from canfield.window.table_area import TableArea
from canfield.window.widgets.buttons import ButtonRow, ButtonSpec, Heading
from canfield.window.widgets.layouts import column
from canfield.window.widgets.text import Style, Text
from canfield.wording import puzzle_wording


class PuzzleTool(SideGameTool):
    replaces_figures = True

    def __init__(
        self, session: Session, area: TableArea, game: PuzzleGame, way_on: Callable[[], ButtonSpec]
    ) -> None:
        """`way_on` gives the button that follows this puzzle."""
        super().__init__(session, area, game)
        self.game, self._way_on = game, way_on
        game.title = lambda: tr("Puzzle")
        self._last_said = ""
        self.heading, self.ratings = Heading(self, self.leave), Text(self, Style.DETAIL)
        self.transport, self.explanation = PlaybackControls(self, session, game), Text(self)
        self.offers = ButtonRow(self)
        # Few lines, so that in a narrow window the strip of the stock still shows whole.
        parts = self.heading, self.ratings, self.transport, self.explanation, self.offers
        self.setLayout(column(*parts, gap=4))
        area.view.clicked_while_watching.connect(self.transport.toggle)

    @property
    def shows_line(self) -> bool:
        """Whether the solution is on the table, in place of the player's try."""
        return self.shown is not self.game

    @property
    def main_offer(self) -> ButtonSpec | None:
        """None while the puzzle is open, when Enter plays a card."""
        return next(iter(self._offers()), None)

    @property
    def pointed_card(self) -> Card | None:
        if self.shows_line:
            return next_card(self.shown) if self.shown.can_redo else None
        wrong = self.game.wrong_move
        return wrong.cause.card if wrong and wrong.cause else self.game.hinted_card

    def hint(self) -> None:
        game = self.game
        if game.is_solved:
            return
        if game.next_hint is PuzzleHint.THEME:
            game.tell_theme()
        elif game.next_hint is PuzzleHint.LINE or not game.tell_card():
            self._show_line()
        self._area.panel.refresh()
        self.draw_on_table()
        self._announce()

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.shows_line and self.transport.handle_key(event)

    def follow(self, change: Change) -> None:
        super().follow(change)
        if self.on_the_table:
            self._announce()

    def refresh(self) -> None:
        game, closing = self.game, tr("Back to my game")
        if self.shows_line:
            self.heading.write(tr("The solution"), closing)
            self.explanation.say(puzzle_wording.line_words(self.shown, game.puzzle.theme))
        else:
            self.heading.write(puzzle_wording.headline(game), closing)
            self.explanation.say(puzzle_wording.explanation(game))
        is_hinting = self.shows_line or (game.is_open and game.theme_is_told)
        self.ratings.say("" if is_hinting else puzzle_wording.ratings(game))
        self.transport.setVisible(self.shows_line)
        self.transport.refresh()
        self.offers.offer(self._offers())

    def draw_on_table(self) -> None:
        if self.on_the_table:
            scene, shown = self._area.view.table_scene, self.shown
            if self.shows_line and shown.can_redo:
                scene.highlight_move(shown.moves[shown.cursor])
            scene.point_at(self.pointed_card)

    def _offers(self) -> list[ButtonSpec]:
        game, again = self.game, ButtonSpec(tr("Try again"), self._try_again)
        if self.shows_line:
            return [self._way_on(), again]
        if game.is_solved:
            return [self._way_on()]
        return (
            [again, ButtonSpec(tr("See the solution"), self._show_line)] if game.wrong_move else []
        )

    def _show_line(self) -> None:
        line = self.game.tell_line()
        line.way_back = self._try_again
        self._put_on_table(line)
        self.transport.set_playing(True)

    def _try_again(self) -> None:
        self._put_on_table(self.game)
        self._session.go_to(self.game.first_ply)

    def _put_on_table(self, game: SideGame) -> None:
        self._area.view.setFocus()
        if game is not self.shown:
            self.shown = game
            self.transport.turn_to(game)
            self._session.show_side_game(game)

    def _announce(self) -> None:
        """Only what is new: the moves themselves are announced as in any game."""
        texts = self.heading.title, self.explanation, self.ratings
        words = "\n".join(filter(None, (text.text() for text in texts)))
        if words != self._last_said:
            self._last_said = words
            self.said.emit(words)
