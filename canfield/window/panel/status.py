"""The status bar: a line of words, then the verdict, the base rank, the moves and the time."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar

from canfield.engine.advice.analysis import Analysis
from canfield.engine.game import Game
from canfield.engine.wording import duration, move_count, rank_name
from canfield.language import tr
from canfield.solver import Verdict
from canfield.window.settings import Settings


class Status(QStatusBar):
    said = Signal(str)

    def __init__(self, game: Game, analysis: Analysis, settings: Settings) -> None:
        super().__init__()
        self._game, self._analysis, self._settings = game, analysis, settings
        self.setSizeGripEnabled(False)
        # Not showMessage: a menu would wipe it, and it cannot wrap in a narrow window.
        self.words = QLabel(self, wordWrap=True, textFormat=Qt.TextFormat.PlainText, indent=8)
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.words.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.addWidget(self.words, 1)
        self.verdict, self.base, self.moves, self.time = (QLabel(self) for _ in range(4))
        for label in (self.verdict, self.base, self.moves, self.time):
            label.setContentsMargins(7, 0, 7, 0)
            self.addPermanentWidget(label)
        game.changed.connect(self._on_change)
        game.clock.ticked.connect(self._show_time)
        analysis.updated.connect(self._show_verdict)

    def say(self, words: str) -> None:
        """Show a sentence until the position changes."""
        self.words.setText(words)
        self._make_room()
        self.said.emit(words)

    def refresh(self) -> None:
        self.base.setText(tr("Base rank: {rank}").format(rank=rank_name(self._game.position.base)))
        self.moves.setText(move_count(self._game.cursor))
        self._show_time()
        self._show_verdict()
        self._make_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()
        super().resizeEvent(event)

    def _on_change(self) -> None:
        self.words.clear()
        self.refresh()

    def _make_room(self) -> None:
        """In a narrow window, the figures give way to a sentence that would not fit."""
        preferences = self._settings.now
        wanted = {
            self.verdict: preferences.show_verdict,
            self.base: True,
            self.moves: True,
            self.time: not preferences.hide_clock,
        }
        room = self.width() - sum(label.sizeHint().width() + 6 for label in wanted if wanted[label])
        crowded = self.fontMetrics().horizontalAdvance(self.words.text()) > 1.6 * max(0, room)
        for label, shown in wanted.items():
            label.setVisible(shown and not crowded)

    def _show_time(self) -> None:
        self.time.setText(duration(self._game.clock.elapsed_ms))
        self.time.setFixedSize(self.time.sizeHint())  # or each second would lay the window out anew

    def _show_verdict(self) -> None:
        if not self._settings.now.show_verdict:
            return
        verdict = self._analysis.verdict
        texts = {
            Verdict.WINNABLE: tr("Winnable: yes"),
            Verdict.LOST: tr("Winnable: no"),
            Verdict.UNKNOWN: tr("Winnable: not known"),
            None: tr("Winnable: …"),
        }
        self.verdict.setText(texts[verdict])
        if verdict in (Verdict.WINNABLE, Verdict.LOST):
            self._game.note_solver_help()
