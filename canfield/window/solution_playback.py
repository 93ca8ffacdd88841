"""Plays the winning line on the table, until any input stops it."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal

from canfield.engine.advice.analysis import Analysis
from canfield.language import tr
from canfield.rules.moves import DRAW
from canfield.table.scene import TableScene

_MS_BEFORE_A_DRAW = 450
_MS_BEFORE_A_MOVE = 950


class SolutionPlayback(QObject):
    said = Signal(str)
    interrupted = Signal()

    def __init__(self, table: TableScene, analysis: Analysis) -> None:
        super().__init__(table)
        self._table, self._game, self._analysis = table, table.game, analysis
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.step)
        self._game.changed.connect(self.stop)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def stand_by(self) -> None:
        """While the solver looks for the line, input already calls the demonstration off."""
        _application().installEventFilter(self)

    def start(self) -> None:
        """Outline the line's next move, and play it after a while."""
        if line := self._analysis.line:
            self._game.note_solver_help()
            self._table.outline_move(line[0])
            self.said.emit(tr("Here is the solution. Click or press a key to take over."))
            self._timer.start(_MS_BEFORE_A_DRAW if line[0] == DRAW else _MS_BEFORE_A_MOVE)
            self.stand_by()

    def step(self) -> None:
        self._game.play(self._analysis.line[0], by_player=False)
        self.start()

    def stop(self) -> None:
        self._timer.stop()
        _application().removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = QEvent.Type
        inputs = (kind.MouseButtonPress, kind.Wheel, kind.KeyPress, kind.Shortcut)
        if event.type() not in inputs or watched.isWindowType():  # a widget gets it next
            return False
        playing = self.running
        self.stop()
        self._table.clear_outlined_move()
        self.said.emit(tr("Your turn."))
        self.interrupted.emit()
        # The click or key that takes the table back must not also play a card on it.
        return playing and any(watched in (view, view.viewport()) for view in self._table.views())


def _application() -> QCoreApplication:
    application = QCoreApplication.instance()
    assert application
    return application
