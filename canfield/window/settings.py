"""What the player has chosen, and where it is remembered."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QByteArray,
    QCoreApplication,
    QLibraryInfo,
    QLocale,
    QObject,
    QSettings,
    QTranslator,
    Signal,
)

from canfield.language import DEFAULT_LANGUAGE, LANGUAGES, install, tr
from canfield.rules import RULE_SETS
from canfield.solver.verdict import Difficulty
from canfield.table.art import BACKS, TABLES, Look
from canfield.wording.dates import players_locale

PACES = {"none": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.8}


class Preferences(NamedTuple):
    """The field names are the keys of the settings file."""

    language: str = DEFAULT_LANGUAGE
    table: str = "green"
    back: str = "blue"
    four_colours: bool = False
    large_indices: bool = False
    left_handed: bool = False
    animation: str = "normal"
    hide_clock: bool = False
    memory_aid: bool = True
    """Whether the strip of the stock is on show."""
    welcomed: bool = False
    show_odds: bool = False
    sends_safe_cards: bool = False
    volume: int = 70
    muted: bool = False
    new_game_kind: str = Difficulty.EASY.value
    scored_game_kind: str = "random"
    """Apart, since a game for the score is dealt at random unless the player asks there."""
    usual_variant: str = ""
    """The one to go back to after a deal of the day."""

    @property
    def look(self) -> Look:
        letters = tuple(tr("A J Q K", "the indices of ace, jack, queen and king").split())
        return Look(
            self.table, self.back, self.four_colours, self.large_indices, letters, self.language
        )


_CHOICES: dict[str, Collection[str]] = {
    "language": LANGUAGES,
    "table": TABLES,
    "back": BACKS,
    "animation": PACES,
    "new_game_kind": ("random", *Difficulty),
    "scored_game_kind": ("random", *Difficulty),
    "usual_variant": RULE_SETS,
}


class Settings(QObject):
    changed = Signal()

    def __init__(self, folder: Path | None) -> None:
        """Without a folder, nothing is read or remembered."""
        super().__init__()
        self._file = folder and QSettings(
            str(folder / "preferences.ini"), QSettings.Format.IniFormat
        )
        self.now = Preferences._make(map(self._read, Preferences._fields))
        if self.now.welcomed and self._file and not self._file.contains("new_game_kind"):
            # Releases before 4.0 dealt at random, and stored only a choice that the player made.
            self.now = self.now._replace(new_game_kind="random")
        defaults = Preferences._field_defaults | {"new_game_kind": None}  # so it is always stored
        self._remembered = {
            name: value for name, value in self.now._asdict().items() if value != defaults[name]
        }

    def change(self, *, remember: bool = True, **choices: Any) -> None:
        before, self.now = self.now, self.now._replace(**choices)
        if remember:
            self.write(**choices)
        if self.now != before:
            self.changed.emit()

    @property
    def window_place(self) -> QByteArray:
        stored = self._file.value("window") if self._file else None
        return stored if isinstance(stored, QByteArray) else QByteArray()

    @window_place.setter
    def window_place(self, place: QByteArray) -> None:
        self.write(window=place)

    def _read(self, name: str) -> object:
        # Compared as text, because QSettings would convert garbage into True.
        stored = str(self._file.value(name, "") if self._file else "").lower()
        default = Preferences._field_defaults[name]
        if name in _CHOICES:
            return {choice.lower(): str(choice) for choice in _CHOICES[name]}.get(stored, default)
        if name == "volume":
            return {str(percent): percent for percent in range(101)}.get(stored, default)
        return {"true": True, "false": False}.get(stored, default)

    def write(self, **values: object) -> None:
        """Every value is written each time, in case the file has been deleted meanwhile."""
        self._remembered |= values
        if self._file:
            for name, value in self._remembered.items():
                self._file.setValue(name, value)
            self._file.sync()


class Translation(QObject):
    """Switches the language of `tr`, of dates, and of Qt's own dialogs."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._language = ""
        self._qt_texts = QTranslator(self)

    def set_language(self, code: str) -> bool:
        """Switch to a language, and say whether that changed anything."""
        if code == self._language:
            return False
        self._language = code
        install(code)
        QLocale.setDefault(players_locale())
        QCoreApplication.removeTranslator(self._qt_texts)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_texts.load(f"qtbase_{code}", folder):
            QCoreApplication.installTranslator(self._qt_texts)
        return True
