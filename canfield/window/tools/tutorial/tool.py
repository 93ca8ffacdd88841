"""Leads the player through the lessons, on a game that borrows the table."""

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.engine.wording.hint_wording import hint_words
from canfield.language import tr
from canfield.rules import Link, Move
from canfield.window.actions import Actions, Do
from canfield.window.notices.board import NoticeBoard
from canfield.window.offer import Offer
from canfield.window.table_area import TableArea
from canfield.window.tools.borrowing_tool import BorrowingTool
from canfield.window.tools.tutorial.lessons import DEAL, Step, Task, steps
from canfield.window.widgets.felt_button import Emphasis
from canfield.window.widgets.heading import Heading
from canfield.window.widgets.layouts import column
from canfield.window.widgets.offer_row import OfferRow
from canfield.window.widgets.text import Style, Text

_TOOLBAR_BUTTONS = {Task.UNDO: Do.UNDO, Task.ASK_FOR_A_HINT: Do.HINT}


class Tutorial(BorrowingTool):
    """The position decides the step, so Undo and Redo go through the lessons too."""

    def __init__(
        self, session: Session, board: NoticeBoard, area: TableArea, actions: Actions
    ) -> None:
        super().__init__(session, area, SideGame(Link(DEAL)))
        self._board, self._actions, self._scene = board, actions, area.view.table_scene
        self.shown.accepts, self.shown.title = self._accepts, lambda: tr("Tutorial")
        self.shown.played = True  # so that its win is celebrated
        self._index = 0
        self._fast_forwarding = False
        """From the press of the button until the cards are at rest."""
        self.heading, self.explanation = Heading(self, self.leave), Text(self)
        self.instruction, self.offers = Text(self, Style.STRONG), OfferRow(self)
        self.setLayout(column(self.heading, self.explanation, self.instruction, self.offers))
        area.view.mover.refused.connect(self.draw_on_table)
        self._scene.animator.rested.connect(self._end_fast_forward)

    @property
    def step(self) -> Step:
        here = [index for index, it in enumerate(steps()) if it.position == self.shown.link.moves]
        # Two steps share a position: take the next step, or else the latest that was reached.
        self._index = max((it for it in here if it <= self._index + 1), default=here[0])
        return steps()[self._index]

    @property
    def main_offer(self) -> Offer | None:
        return next(iter(self._offers()), None)

    def leave(self) -> None:
        self._light_toolbar_button(None)
        super().leave()

    def hint(self) -> None:
        step = self.step
        if step.task in (Task.PLAY, Task.ASK_FOR_A_HINT):
            self._board.say(hint_words(self.shown, step.moves))
            self._area.view.show_move(step.moves[0])
            self._light_toolbar_button(None)
        else:
            self._board.say(step.instruction)

    def refresh(self) -> None:
        step = self.step
        lessons = list(dict.fromkeys(it.lesson for it in steps() if it.task is not Task.LEAVE))
        number = (
            f"{lessons.index(step.lesson) + 1}/{len(lessons)} · " if step.lesson in lessons else ""
        )
        self.heading.write(number + step.lesson, tr("Leave the tutorial"))
        playing = self._fast_forwarding
        self.explanation.say(
            tr("The tutorial is playing for you…") if playing else step.explanation
        )
        self.instruction.say("" if playing else step.instruction)
        self.offers.offer(self._offers())

    def _offers(self) -> list[Offer]:
        task, own = self.step.task, self._session.own_game
        if task is Task.FAST_FORWARD:
            return [Offer(tr("Fast-forward"), self._fast_forward)]
        if task is not Task.LEAVE:
            return []
        easy = self._actions.offer(Do.EASY_GAME, tr("Play an easy game"))
        back = Offer(tr("Back to my game"), self.leave)
        return [back, easy] if own.moves and not own.ends_in_a_win else [easy, back]

    def _accepts(self, move: Move) -> bool:
        """Only legal moves get here: the table has already explained the others."""
        step = self.step
        if step.task is Task.FAST_FORWARD:
            if self._fast_forwarding:
                return True
            self._board.say(tr("That move is allowed, but press Fast-forward to go on."))
        elif move in step.moves:
            return True
        else:
            self._board.say(tr("That move is allowed, but let us keep it for later."))
        self.draw_on_table()
        return False

    def _fast_forward(self) -> None:
        self._fast_forwarding = True
        self._session.play(*self.step.moves)

    def _end_fast_forward(self) -> None:
        if self._fast_forwarding and self.on_the_table:
            self._fast_forwarding = False
            self._show_step()
            self.draw_on_table()

    def follow(self, change: Change) -> None:
        if not self.on_the_table:
            self.leave()
            return
        is_batch = change in (Change.PLAYED, Change.REDONE) and len(self.shown.last_batch()) > 1
        self._fast_forwarding = is_batch and self._scene.animator.pace > 0
        self._show_step()

    def draw_on_table(self) -> None:
        if not self.on_the_table:
            return
        in_a_batch = self._scene.animator.moves(self._scene) and len(self.shown.last_batch()) > 1
        if self.step.task is Task.PLAY and not in_a_batch:
            self._area.view.show_move(self.step.moves[0])

    def _show_step(self) -> None:
        step = self.step
        if self.isAncestorOf(self.window().focusWidget()):  # that button may be about to go
            self._area.view.setFocus()
        self._light_toolbar_button(_TOOLBAR_BUTTONS.get(step.task))
        self.refresh()
        if not self._fast_forwarding:
            self.said.emit(f"{step.lesson}\n{step.explanation}\n{step.instruction}")

    def _light_toolbar_button(self, wanted: Do | None) -> None:
        for do in _TOOLBAR_BUTTONS.values():
            self._area.toolbar.buttons[do].emphasise(
                Emphasis.MAIN if do is wanted else Emphasis.FLAT
            )
