"""Play, pause, step and speed, for a game that is being watched."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.language import tr
from canfield.rules.moves import DRAW
from canfield.window.widgets.buttons import FeltButton
from canfield.window.widgets.layouts import WrappingRow

_MS_BEFORE_A_DRAW = 500
_MS_BEFORE_A_MOVE = 1300
_MS_TO_READ = 5000
_SPEEDS = {"× 1": 1, "× 2": 2, "× 4": 4, "× ½": 0.5}


class PlaybackControls(QWidget):
    """Moves the cursor of the session's side game, and never that of the player's own."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        game: SideGame,
        lingers: Callable[[], bool] = lambda: False,
        ends: tuple[FeltButton, FeltButton] | None = None,
    ) -> None:
        """`lingers` says whether there is something to read before the next move.

        `ends` are two buttons that stand on either side, in place of the speed.
        """
        super().__init__(parent)
        self.playing, self._lingers = False, lingers
        self._session, self._game = session, game
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self._speed = next(iter(_SPEEDS))
        self.back = FeltButton(self, lambda: self.step(-1), icon_name="previous")
        self.play_button = FeltButton(self, self.toggle, icon_name="play")
        self.forward = FeltButton(self, lambda: self.step(1), icon_name="next")
        self.speed = FeltButton(self, self._change_speed)
        row = self.back, self.play_button, self.forward
        self.setLayout(
            WrappingRow(ends[0], *row, ends[1]) if ends else WrappingRow(*row, self.speed)
        )
        self.speed.setHidden(ends is not None)
        for button in (self.back, self.forward, *(ends or ())):
            button.setAutoRepeat(True)
        self.refresh()

    def turn_to(self, game: SideGame) -> None:
        """Pause, and turn to another side game."""
        self._game = game
        self.set_playing(False)

    def set_playing(self, playing: bool) -> None:
        self.playing = playing
        self.refresh()

    def toggle(self) -> None:
        if not self._game.can_redo:
            self.go_to(self._game.first_ply)
        self.set_playing(not self.playing)

    def step(self, plies: int) -> None:
        self.set_playing(False)
        if plies == 1:
            self._advance()
        elif plies == -1:
            self.go_to(self._game.cursor - len(self._game.last_batch()))
        else:
            self.go_to(self._game.cursor + plies)

    def go_to(self, ply: int) -> None:
        if self._session.side_game is self._game:
            self._session.go_to(max(self._game.first_ply, min(ply, len(self._game.moves))))

    def handle_key(self, event: QKeyEvent) -> bool:
        key, whole = Qt.Key, len(self._game.moves)
        steps = {key.Key_Left: -1, key.Key_Right: 1, key.Key_Home: -whole, key.Key_End: whole}
        if plies := steps.get(key(event.key())):
            self.step(plies)
        elif event.key() == key.Key_Space:
            self.toggle()
        else:
            return False
        return True

    def _advance(self) -> None:
        if self._session.side_game is self._game:
            self._session.redo()

    def _change_speed(self) -> None:
        names = list(_SPEEDS)
        self._speed = names[(names.index(self._speed) + 1) % len(names)]
        self._timer.stop()
        self.refresh()

    def refresh(self) -> None:
        game = self._game
        self.playing &= game.can_redo
        self.back.setEnabled(game.cursor > self._game.first_ply)
        self.forward.setEnabled(game.can_redo)
        self.back.write(tr("Previous move"))
        self.forward.write(tr("Next move"))
        self.play_button.icon_name = "pause" if self.playing else "play"
        self.play_button.write(tr("Pause") if self.playing else tr("Play", "the moves, as a film"))
        self.speed.write(self._speed)
        self.speed.setAccessibleName(tr("Speed: {speed}").format(speed=self._speed))
        if not self.playing:
            self._timer.stop()
        elif not self._timer.isActive():
            pause = _MS_BEFORE_A_DRAW if game.moves[game.cursor] == DRAW else _MS_BEFORE_A_MOVE
            pause = _MS_TO_READ if self._lingers() else pause
            self._timer.start(round(pause / _SPEEDS[self._speed]))
