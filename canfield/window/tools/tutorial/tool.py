"""Leads the player through the lessons, on a game that borrows the table."""

from PySide6.QtCore import Signal

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.engine.wording.hint_wording import hint_words
from canfield.language import tr
from canfield.rules import Link, Move
from canfield.window.actions import Actions, Do
from canfield.window.notices.board import NoticeBoard
from canfield.window.offer import Offer
from canfield.window.panel.section import Tool
from canfield.window.table_area import TableArea
from canfield.window.tools.tutorial.lessons import DEAL, Step, Task, steps
from canfield.window.tools.tutorial.step_view import StepView
from canfield.window.widgets.felt_button import Emphasis
from canfield.window.widgets.theme import Theme

_TOOLBAR_BUTTONS = {Task.UNDO: Do.UNDO, Task.ASK_FOR_A_HINT: Do.HINT}


class Tutorial(Tool):
    """The position decides the step, so Undo and Redo go through the lessons too."""

    extra_height = 3
    said = Signal(str)
    """Each new step, for screen readers."""

    def __init__(
        self, session: Session, board: NoticeBoard, area: TableArea, actions: Actions
    ) -> None:
        super().__init__(area.panel)
        self._session, self._board, self._area, self._actions = session, board, area, actions
        self._scene = area.view.table_scene
        self._game = SideGame(Link(DEAL))
        self._game.accepts, self._game.title = self._accepts, lambda: tr("Tutorial")
        self._game.played = True  # so that its win is celebrated
        self._index = 0
        self._fast_forwarding = False
        """From the press of the button until the cards are at rest."""
        self.view = StepView(self, self.leave)

    @property
    def step(self) -> Step:
        here = [index for index, it in enumerate(steps()) if it.position == self._game.link.moves]
        # Two steps share a position: take the next step, or else the latest that was reached.
        self._index = max((it for it in here if it <= self._index + 1), default=here[0])
        return steps()[self._index]

    @property
    def main_offer(self) -> Offer | None:
        return next(iter(self._offers()), None)

    def start(self) -> None:
        view = self._area.view
        self._area.panel.open_tool(self)
        view.mover.refused.connect(self.draw_on_table)
        self._scene.animator.rested.connect(self._end_fast_forward)
        self._session.show_side_game(self._game)
        view.setFocus()

    def leave(self) -> None:
        if self._area.panel.tool is not self:
            return
        self._area.panel.close_tool(self)
        self._light_toolbar_button(None)
        if self._session.side_game is self._game:
            self._session.end_side_game()

    def hint(self) -> None:
        step = self.step
        if step.task in (Task.PLAY, Task.ASK_FOR_A_HINT):
            self._board.say(hint_words(self._game, step.moves))
            self._area.view.show_move(step.moves[0])
            self._light_toolbar_button(None)
        else:
            self._board.say(step.instruction)

    def arrange(self, theme: Theme, width: int) -> int:
        step, view = self.step, self.view
        lessons = list(dict.fromkeys(it.lesson for it in steps() if it.task is not Task.LEAVE))
        numbered = step.lesson in lessons
        view.title.setText(step.lesson)
        view.progress.setText(
            f"{lessons.index(step.lesson) + 1}/{len(lessons)}" if numbered else ""
        )
        if self._fast_forwarding:
            view.explanation.setText(tr("The tutorial is playing for you…"))
            view.instruction.clear()
        else:
            view.explanation.setText(step.explanation)
            view.instruction.setText(step.instruction)
        view.set_offers(self._offers())
        view.resize(width, view.arrange(theme, width))
        return view.height()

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
        if self._fast_forwarding and self._session.side_game is self._game:
            self._fast_forwarding = False
            self._show_step()
            self.draw_on_table()

    def follow(self, change: Change) -> None:
        if self._session.side_game is not self._game:
            self.leave()
            return
        is_batch = change in (Change.PLAYED, Change.REDONE) and len(self._game.last_batch()) > 1
        self._fast_forwarding = is_batch and self._scene.animator.pace > 0
        self._show_step()

    def draw_on_table(self) -> None:
        if self._session.side_game is not self._game:
            return
        in_a_batch = self._scene.animator.moves(self._scene) and len(self._game.last_batch()) > 1
        if self.step.task is Task.PLAY and not in_a_batch:
            self._area.view.show_move(self.step.moves[0])

    def _show_step(self) -> None:
        step = self.step
        if self.isAncestorOf(self.window().focusWidget()):  # that button may be about to go
            self._area.view.setFocus()
        self._light_toolbar_button(_TOOLBAR_BUTTONS.get(step.task))
        self._area.panel.tool_changed.emit()
        self._area.panel.arrange()
        if not self._fast_forwarding:
            self.said.emit(f"{step.lesson}\n{step.explanation}\n{step.instruction}")

    def _light_toolbar_button(self, wanted: Do | None) -> None:
        for do in _TOOLBAR_BUTTONS.values():
            button = self._area.toolbar.buttons[do]
            button.emphasis = Emphasis.MAIN if do is wanted else Emphasis.FLAT
            button.update()
