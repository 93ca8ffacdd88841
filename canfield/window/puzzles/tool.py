"""Shows a puzzle's goal, hints and result, while the puzzle borrows the table."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent

from canfield.engine.game import Change
from canfield.engine.puzzles.puzzle_game import PuzzleGame, PuzzleHint, PuzzleLine
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import Card
from canfield.solver.puzzles.puzzle import PuzzleTheme
from canfield.window.panel.playback_controls import PlaybackControls
from canfield.window.side_game_tool import SideGameTool
from canfield.window.table_area import TableArea
from canfield.window.widgets.buttons import ButtonRow, ButtonSpec, Heading
from canfield.window.widgets.layouts import column
from canfield.window.widgets.text import Style, Text
from canfield.wording import puzzle_wording


class PuzzleExits(NamedTuple):
    """Where the player can go from a puzzle."""

    way_on: Callable[[], ButtonSpec]
    """Gives the button that follows it."""
    show_list: Callable[[], None]
    copy_link: Callable[[], None]


class PuzzleTool(SideGameTool):
    replaces_figures = True
    shown: PuzzleLine

    def __init__(
        self,
        session: Session,
        area: TableArea,
        game: PuzzleGame,
        chosen_theme: PuzzleTheme | None,
        exits: PuzzleExits,
    ) -> None:
        super().__init__(session, area, game)
        self.game, self.chosen_theme, self.exits = game, chosen_theme, exits
        game.title = lambda: puzzle_wording.puzzle_name(game.puzzle)
        self._last_said = ""
        self.heading, self.explanation = Heading(self, self.leave), Text(self)
        self.transport, self.offers = PlaybackControls(self, session, game), ButtonRow(self)
        self.standing = Text(self, Style.CAPTION)
        parts = self.heading, self.transport, self.explanation, self.offers, self.standing
        self.setLayout(column(*parts))
        area.view.clicked_while_watching.connect(self.transport.toggle)

    @property
    def shows_line(self) -> bool:
        """Whether the solution is on the table, in place of the player's try."""
        return self.shown is not self.game

    @property
    def main_offer(self) -> ButtonSpec | None:
        """None while the puzzle is open, when Enter plays a card."""
        return self._offers()[0] if self.shows_line or not self.game.is_open else None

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
            self.explanation.say(puzzle_wording.line_words(self.shown))
        else:
            self.heading.write(puzzle_wording.headline(game), closing)
            self.explanation.say(puzzle_wording.explanation(game))
        standing = puzzle_wording.standing_words(game, self.chosen_theme)
        self.standing.say("" if self.shows_line else standing)
        self.transport.setVisible(self.shows_line)
        self.transport.refresh()
        self.offers.offer(self._offers(), leads=self.main_offer is not None)

    def draw_on_table(self) -> None:
        if self.on_the_table:
            scene, shown = self._area.view.table_scene, self.shown
            if self.shows_line and shown.can_redo:
                scene.highlight_move(shown.moves[shown.cursor])
            scene.point_at(*self._cards_spoken_of())

    def _cards_spoken_of(self) -> tuple[Card | None, ...]:
        if idea := self.shown.idea:
            return idea.key, idea.card, idea.rival
        if self.shows_line:
            return (self.shown.next_card,)
        wrong = self.game.wrong_move
        return (wrong.cause.card if wrong and wrong.cause else self.game.hinted_card,)

    def _offers(self) -> list[ButtonSpec]:
        game, way_on = self.game, self.exits.way_on()
        again = ButtonSpec(tr("Try again"), self._try_again)
        my_puzzles = ButtonSpec(tr("My puzzles"), self.exits.show_list)
        if self.shows_line:
            return [way_on, again]
        if game.wrong_move:
            return [again, ButtonSpec(tr("See the solution"), self._show_line), way_on]
        if game.position.won:
            return [way_on, my_puzzles]
        if game.is_solved:
            return [way_on, ButtonSpec(tr("Play on as a game"), self._play_on), my_puzzles]
        skip = way_on._replace(text=tr("Skip", "puzzle"))
        return [skip, ButtonSpec(tr("Copy the link"), self.exits.copy_link), my_puzzles]

    def _play_on(self) -> None:
        self._session.start(self.game.link)

    def _show_line(self) -> None:
        line = self.game.tell_line()
        line.way_back = self._try_again
        self._put_on_table(line)
        self.transport.set_playing(True)

    def _try_again(self) -> None:
        self._put_on_table(self.game)
        self._session.go_to(self.game.first_ply)

    def _put_on_table(self, game: PuzzleLine) -> None:
        self._area.view.setFocus()
        if game is not self.shown:
            self.shown = game
            self.transport.turn_to(game)
            self._session.show_side_game(game)

    def _announce(self) -> None:
        """Only what is new: the moves themselves are announced as in any game."""
        texts = self.heading.title, self.explanation, self.standing
        words = "\n".join(filter(None, (text.text() for text in texts)))
        if words != self._last_said:
            self._last_said = words
            self.said.emit(words)
