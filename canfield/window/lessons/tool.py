"""Leads the player through a lesson, on a game that borrows the table."""

from collections.abc import Callable
from functools import partial

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import Move, Pile
from canfield.window.actions import Command
from canfield.window.lessons.course import lesson_named
from canfield.window.lessons.lesson import Lesson, LessonGame, Task
from canfield.window.notices.board import NoticeBoard
from canfield.window.side_game_tool import SideGameTool
from canfield.window.table_area import TableArea
from canfield.window.widgets.buttons import ButtonRow, ButtonSpec, Emphasis, Heading
from canfield.window.widgets.layouts import column
from canfield.window.widgets.text import Style, Text
from canfield.wording.hint_wording import hint_words


class LessonTool(SideGameTool):
    shown: LessonGame
    replaces_figures = True

    def __init__(
        self,
        session: Session,
        board: NoticeBoard,
        area: TableArea,
        name: str,
        ways_on: Callable[[Lesson], list[ButtonSpec]],
    ) -> None:
        """`ways_on` gives the buttons that follow the lesson."""
        game = LessonGame(partial(lesson_named, name), 0, session.history.storage)
        super().__init__(session, area, game)
        self._board, self._ways_on, self._scene = board, ways_on, area.view.table_scene
        self.shown.accepts = self._accepts
        self._last_said = ""
        self._waits_for_draws = False
        self.heading, self.explanation = Heading(self, self.leave), Text(self)
        self.instruction, self.offers = Text(self, Style.STRONG), ButtonRow(self)
        parts = self.heading, self.explanation, self.instruction, self.offers
        self.setLayout(column(*parts, gap=4))
        area.view.mover.refused.connect(self.draw_on_table)
        self._scene.animator.rested.connect(self._draw_after_draws)

    @property
    def main_offer(self) -> ButtonSpec | None:
        if self.shown.asks_for_safe_cards:  # no button, so that the right-click gets tried
            return ButtonSpec("", partial(self._session.play, *self.shown.moves_left))
        return next(iter(self._offers()), None)

    def leave(self) -> None:
        self._light_hint_button(False)
        super().leave()

    def hint(self) -> None:
        """Only the coach's own move is given with a reason: a lesson also asks for bad ones."""
        step = self.shown.step
        if step.task is Task.ASK_FOR_A_HINT:
            self._board.say(hint_words(self.shown, step.moves))
            self._area.view.show_move(step.moves[0])
            self._light_hint_button(False)
        else:
            self._board.say(self._what_to_do())
            self.draw_on_table()

    def refresh(self) -> None:
        game = self.shown
        lesson, step = game.lesson, game.step
        count = "" if game.is_finished else f"{game.steps_done + 1}/{len(lesson.steps) - 1} · "
        closing = tr("Leave the lesson") if lesson.teaches else tr("Leave the tutorial")
        self.heading.write(count + (step.title or lesson.title), closing)
        self.explanation.say(step.explanation)
        self.instruction.say("" if step.task is Task.GO_ON else step.instruction)
        self.offers.offer(self._offers())

    def follow(self, change: Change) -> None:
        if self.isAncestorOf(self.window().focusWidget()):  # that button may be about to go
            self._area.view.setFocus()
        super().follow(change)
        if self.on_the_table:
            self._light_hint_button(self.shown.step.task is Task.ASK_FOR_A_HINT)
            self._announce()

    def draw_on_table(self) -> None:
        if not self.on_the_table:
            return
        step, view = self.shown.step, self._area.view
        # Outlining a move would cut several draws short.
        self._waits_for_draws = (
            self._scene.animator.moves(self._scene) and len(self.shown.last_batch()) > 1
        )
        if step.task in (Task.PLAY, Task.DRAW):
            move = step.moves[0]
            if self._waits_for_draws:
                view.keyboard.wait_at(move.source, move.size)
            else:
                view.show_move(move)
        else:  # on the waste, the cursor would turn the strip into a preview
            view.keyboard.wait_at(Pile.STOCK, 1)
        if not self._waits_for_draws:
            self._scene.point_at(step.card)

    def _draw_after_draws(self) -> None:
        if self._waits_for_draws:
            self.draw_on_table()

    def _offers(self) -> list[ButtonSpec]:
        game, own = self.shown, self._session.own_game
        if game.is_finished:
            back = ButtonSpec(tr("Back to my game") if own.moves else tr("Play a game"), self.leave)
            return [*self._ways_on(game.lesson), *([] if own.ends_in_a_win else [back])]
        if game.step.task is Task.GO_ON:
            return [ButtonSpec(game.step.instruction, self._go_to_next_scene)]
        if game.step.task is Task.DRAW:
            return [ButtonSpec(tr("Draw that far"), partial(self._session.play, *game.moves_left))]
        return []

    def _accepts(self, move: Move) -> bool:
        """Only legal moves get here: the table has already explained the others."""
        step = self.shown.step
        if move in step.moves or (
            self.shown.asks_for_safe_cards and move.target is Pile.FOUNDATION
        ):
            return True
        if step.task is Task.GO_ON:
            self._board.say(self._what_to_do())
        else:
            self._board.say(tr("That move is allowed, but the lesson asks for another."))
        self.draw_on_table()
        return False

    def _what_to_do(self) -> str:
        step, offer = self.shown.step, self.main_offer
        if step.task is Task.GO_ON and offer:
            return tr("To go on, choose “{button}”.").format(button=offer.text)
        return step.instruction

    def _go_to_next_scene(self) -> None:
        last = self.shown
        game = last.next_scene()
        game.accepts, game.way_back = self._accepts, partial(self._put_on_table, last)
        self._put_on_table(game)

    def _put_on_table(self, game: LessonGame) -> None:
        self.shown = game
        self._session.show_side_game(game)

    def _announce(self) -> None:
        """Once for each step, however many draws it takes."""
        step = self.shown.step
        words = f"{self.heading.title.text()}\n{step.explanation}\n{self._what_to_do()}"
        if words != self._last_said:
            self._last_said = words
            self.said.emit(words)

    def _light_hint_button(self, lit: bool) -> None:
        self._area.toolbar.buttons[Command.HINT].emphasise(Emphasis.MAIN if lit else Emphasis.FLAT)
