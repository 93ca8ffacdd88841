"""Keeps the game on the table stored, and keeps play going when the disk does not allow it."""

import sqlite3
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from canfield.engine.game import Change, Game
from canfield.engine.record import Record
from canfield.engine.storage import database
from canfield.engine.storage.database import DamagedError, NewerVersionError
from canfield.engine.storage.store import Slot, Store, Summary
from canfield.rules import IllegalMoveError, Link, RuleSet

Result = TypeVar("Result")


class Trouble(Enum):
    DAMAGED = auto()
    NEWER_VERSION = auto()
    DISK_FULL = auto()
    CANNOT_WRITE = auto()
    UNREADABLE_GAME = auto()


class Keeper(QObject):
    """Make it before anything else listens to the game: a move is stored before it is shown."""

    troubled = Signal(Trouble, str)
    """What went wrong, and the file or folder concerned."""
    recovered = Signal()
    """Saving works again after a full disk or a folder that could not be written."""

    def __init__(self, game: Game, folder: Path | None) -> None:
        """Without a folder, games are only kept in memory."""
        super().__init__(game)
        self._game = game
        self._path = folder / database.FILE_NAME if folder else None
        self._store: Store | None = None
        self._slot: Slot | None = None
        self._first_unsaved_move: int | None = None
        self._behind = False
        self._resuming = False
        self._told_cannot_write = False
        game.changed.connect(self._on_change)
        game.helped.connect(self._save)
        game.leaving.connect(self._on_leaving)
        game.clock.ticked.connect(self._save_time)

    def resume_latest(self) -> bool:
        """Put the last game back on the table, if there is one. It writes nothing."""
        game_id = self._attempt(Store.latest)
        return game_id is not None and self._put_on_table(game_id)

    def resume(self, game_id: int) -> None:
        if (self._slot is None or self._slot.id != game_id) and self._put_on_table(game_id):
            self._inherit_help()
            self._save()

    def take_up(self, deal: int, rules: RuleSet) -> None:
        """Resume the last game on a deal if it is unfinished, or else start one."""
        attempts = self._attempt(lambda store: store.attempts(deal, rules))
        if attempts and not attempts[0].won:
            self.resume(attempts[0].id)
        else:
            self._game.start(Link(deal, rules))

    def record(self, game_id: int) -> Record | None:
        """A stored game whose moves are all legal, or None."""
        loaded = self._load(game_id)
        return loaded[1] if loaded else None

    def summaries(self) -> list[Summary]:
        return self._attempt(Store.summaries) or []

    def reset_statistics(self) -> None:
        self._attempt(Store.reset_statistics)

    def close(self) -> None:
        self._game.set_attended(False)
        self._save_time()
        self._disconnect()

    def _load(self, game_id: int) -> tuple[Slot, Record] | None:
        loaded = self._attempt(lambda store: store.load(game_id))
        try:
            return loaded if loaded and loaded[1].link.positions() else None
        except IllegalMoveError:
            self.troubled.emit(Trouble.UNREADABLE_GAME, str(self._path))
            return None

    def _put_on_table(self, game_id: int) -> bool:
        loaded = self._load(game_id)
        if loaded is None:
            return False
        self._resuming = True
        self._game.resume(loaded[1])
        self._slot, self._resuming = loaded[0], False
        return True

    def _on_change(self, change: Change) -> None:
        if change is Change.PLAYED:
            ply, unsaved = self._game.cursor - 1, self._first_unsaved_move
            self._first_unsaved_move = ply if unsaved is None else min(ply, unsaved)
        if not self._resuming:
            self._save()
        if change is Change.DEALT:
            self._inherit_help()

    def _inherit_help(self) -> None:
        """What the solver said of a deal is still known in another game on it."""
        attempts = self._attempt(lambda store: store.attempts(self._game.deal, self._game.rules))
        if any(attempt.help for attempt in attempts or ()):
            self._game.note_solver_help()

    def _on_leaving(self) -> None:
        if self._behind:
            self._save()
        if slot := self._slot:
            self._attempt(lambda store: store.leave(slot, self._game.clock.elapsed_ms))
        self._slot, self._first_unsaved_move = None, None

    def _save(self) -> None:
        saved = self._attempt(
            lambda store: store.save(self._slot, self._game, self._first_unsaved_move)
        )
        if saved is None and self._store is None:  # the damaged file has just made way
            saved = self._attempt(lambda store: store.save(None, self._game, None))
        self._behind = saved is None
        if saved:
            self._slot, self._first_unsaved_move = saved, None
        if saved and self._told_cannot_write and self._path:
            self._told_cannot_write = False
            self.recovered.emit()

    def _save_time(self) -> None:
        if self._behind:
            self._save()
        elif slot := self._slot:
            self._attempt(lambda store: store.save_time(slot, self._game.clock.elapsed_ms))

    def _attempt(self, action: Callable[[Store], Result]) -> Result | None:
        """Use the store, opening it if need be. A failure is told, and gives None."""
        try:
            self._store = self._store or Store(self._path)
            return action(self._store)
        except NewerVersionError:
            self.troubled.emit(Trouble.NEWER_VERSION, str(self._path))
            self._path = None
        except (sqlite3.Error, OSError, DamagedError) as error:
            if database.is_damage(error):
                self._set_aside()
            else:
                self._tell_cannot_write(error)
        return None

    def _set_aside(self) -> None:
        assert self._path
        self._disconnect()
        self._behind, self._slot = self._behind or self._slot is not None, None
        try:
            self.troubled.emit(Trouble.DAMAGED, str(database.set_aside(self._path)))
        except OSError as error:
            self._tell_cannot_write(error)
            self._path = None

    def _tell_cannot_write(self, error: Exception) -> None:
        if self._path and not self._told_cannot_write:
            self._told_cannot_write = True
            full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            trouble = Trouble.DISK_FULL if full else Trouble.CANNOT_WRITE
            self.troubled.emit(trouble, str(self._path.parent))

    def _disconnect(self) -> None:
        if self._store:
            self._store.close()
            self._store = None
