"""Tells the player, unasked, what they need to know: a win, a dead end, trouble with storage."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from canfield.engine.advice.progress import is_dead_end
from canfield.engine.game import Change
from canfield.engine.record import Help
from canfield.engine.storage.keeper import Trouble
from canfield.engine.wording import duration, game_name, move_count, rank_name
from canfield.language import tr
from canfield.table.scene import TableScene
from canfield.window.actions import Actions, Do
from canfield.window.notices.banner import Notice
from canfield.window.notices.banners import Banners, Topic

_DEAD_END_DELAY_MS = 350  # the cards land first, and a run of quick moves is not slowed


class GameNotices(QObject):
    def __init__(self, table: TableScene, banners: Banners, actions: Actions) -> None:
        super().__init__(table)
        self._table, self._game = table, table.game
        self._banners, self._actions = banners, actions
        self._dead_end_known = False
        self._trouble: Trouble | None = None
        self._idle = QTimer(self, singleShot=True, interval=_DEAD_END_DELAY_MS)
        self._idle.timeout.connect(self._on_idle)
        self._game.changed.connect(self._on_change)
        banners.dismissed.connect(self._on_dismissed)
        table.won.connect(self._tell_win)

    def welcome(self) -> None:
        def write() -> Notice:
            text = tr(
                "Foundations start from the base rank, here {rank}, and rise by suit. "
                "Try to empty the reserve: its top card is yours to play, "
                "and it refills the empty columns."
            )
            return Notice(tr("Welcome to Canfield"), text.format(rank=rank_name(base)))

        base = self._game.position.base
        self._banners.show(Topic.WELCOME, write)

    def tell_dead_end(self) -> None:
        """Say that the game is at a dead end, if it is."""
        if is_dead_end(self._game.position):
            self._banners.show(Topic.POSITION, self._dead_end)

    def tell_trouble(self, trouble: Trouble, path: str) -> None:
        self._trouble = trouble
        self._banners.show(Topic.STORAGE, lambda: _trouble(trouble, path))

    def tell_recovery(self) -> None:
        if self._trouble in (Trouble.DISK_FULL, Trouble.CANNOT_WRITE):
            self._banners.hide(Topic.STORAGE)

    def tell_error(self, log: Path | None) -> None:
        def write() -> Notice:
            text = (
                tr("You can go on playing. The details are in {path}").format(path=log)
                if log
                else tr("You can go on playing. The details could not be written to a file.")
            )
            return Notice(tr("An unexpected error occurred"), text)

        if Topic.ERROR not in self._banners.shown:
            self._banners.show(Topic.ERROR, write)

    def _on_dismissed(self, topic: Topic) -> None:
        if topic is Topic.POSITION:
            self._dead_end_known = is_dead_end(self._game.position)

    def _on_change(self, change: Change) -> None:
        self._dead_end_known &= change is Change.PLAYED  # no move leads out of a dead end
        self._idle.start()
        if self._game.position.won and not self._table.celebrating:
            self._tell_win()

    def _on_idle(self) -> None:
        if Topic.POSITION not in self._banners.shown and not self._dead_end_known:
            self.tell_dead_end()

    def _tell_win(self) -> None:
        self._banners.show(Topic.POSITION, self._win)

    def _win(self) -> Notice:
        game = self._game
        figures = [game_name(game.deal), duration(game.clock.elapsed_ms), move_count(game.cursor)]
        figures += [tr("with help")] * (game.help is Help.SOLVER)
        shown = game.help is Help.SHOWN
        title = tr("That is how it is won") if shown else tr("Well done, you have won!")
        return Notice(title, " · ".join(figures), [self._actions[Do.NEW_GAME]], trophy=not shown)

    def _dead_end(self) -> Notice:
        return Notice(
            tr("No move can make progress"),
            tr("No card in the stock and no move on the table can take this game any further."),
            [self._actions[do] for do in (Do.UNDO, Do.REPLAY, Do.NEW_GAME)],
        )


def _trouble(trouble: Trouble, path: str) -> Notice:
    not_saved = tr("Your games are not being saved")
    title, text = {
        Trouble.DAMAGED: (
            tr("The file of your games was damaged"),
            tr("A new one takes its place. The old one is kept as {path}"),
        ),
        Trouble.NEWER_VERSION: (
            not_saved,
            tr("A newer version of Canfield wrote this file, which is left untouched: {path}"),
        ),
        Trouble.DISK_FULL: (
            not_saved,
            tr("The disk is full. Play on: saving resumes once there is room in {path}"),
        ),
        Trouble.CANNOT_WRITE: (
            not_saved,
            tr("You can go on playing, but Canfield cannot write to {path}"),
        ),
        Trouble.UNREADABLE_GAME: (
            tr("A saved game cannot be opened"),
            tr("Its moves are damaged. It is left as it is in {path}"),
        ),
    }[trouble]
    return Notice(title, text.format(path=path))
