"""The preferences, each of which takes effect at once."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLabel,
    QSlider,
    QTabWidget,
    QWidget,
)

from canfield.language import tr
from canfield.table.art import Look
from canfield.table.pictures import card_picture, felt_picture
from canfield.window.dialogs.dialog import Dialog, heading
from canfield.window.settings import Settings

_ROW_HEIGHT = 36
_SWATCH = QSizeF(20, 28)


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, tr("Preferences"))
        self._settings = settings
        self.boxes: dict[str, QCheckBox] = {}
        self.lists: dict[str, QComboBox] = {}
        self.tabs = QTabWidget()
        self.content.addWidget(self.tabs)
        self._add_appearance()
        self._add_play()
        self._add_advice()

    def _add_page(self, title: str) -> None:
        page = QWidget()
        self._form = QFormLayout(page)
        self._form.setContentsMargins(4, 14, 4, 0)
        self.tabs.addTab(page, title)

    def _add_appearance(self) -> None:
        ratio = self.devicePixelRatioF()
        tables = {
            "green": tr("Green"),
            "blue": tr("Blue"),
            "burgundy": tr("Burgundy"),
            "slate": tr("Slate"),
        }
        backs = {"blue": tr("Blue"), "red": tr("Red"), "green": tr("Green"), "plum": tr("Plum")}
        paces = {"none": tr("None"), "fast": tr("Fast"), "normal": tr("Normal"), "slow": tr("Slow")}
        self._add_page(tr("Appearance"))
        self._add_list(
            "table",
            tr("&Table:"),
            tables,
            lambda name: felt_picture(_SWATCH, ratio, Look(table=name)),
        )
        self._add_list(
            "back",
            tr("Card &backs:"),
            backs,
            lambda name: card_picture(None, _SWATCH, ratio, Look(back=name)),
        )
        self._add_list("animation", tr("&Animations:"), paces)
        self._add_box("four_colours", tr("&Four-colour deck"))
        self._add_box("large_indices", tr("Large &indices"))
        self._add_box("left_handed", tr("Put the stock on the &right"))

    def _add_play(self) -> None:
        self._add_page(tr("Play", "a page of the preferences"))
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        self.volume.setValue(self._settings.now.volume)
        self.volume.setTracking(False)
        self.volume.valueChanged.connect(lambda volume: self._choose("volume", volume))
        self._add_row(tr("&Volume:"), self.volume)
        self._add_box("muted", tr("&Mute the sound"))
        self._add_box("sends_safe_cards", tr("Send the &safe cards up after each move"))
        self._add_box("hide_moves", tr("Hide the &number of moves"))
        self._add_box("hide_clock", tr("&Hide the clock"))
        self._add_box("show_score", tr("Show the &casino score in every variant"))

    def _add_advice(self) -> None:
        self._add_page(tr("Advice"))
        self._form.addRow(heading(tr("From the cards that you have seen"), 1))
        self._add_box("show_odds", tr("Show my &odds of winning"))
        title = heading(f"{tr('By looking at the hidden cards')} ({tr('with help')})", 1)
        title.setContentsMargins(0, 12, 0, 0)
        self._form.addRow(title)
        self._add_box("hint_wins", tr("The &hint shows a winning move"))
        self._add_box("show_verdict", tr("Always show whether the game can be &won"))

    def _add_list(
        self,
        field: str,
        label: str,
        names: dict[str, str],
        swatch: Callable[[str], QPixmap] | None = None,
    ) -> None:
        choices = self.lists[field] = QComboBox()
        for value, name in names.items():
            choices.addItem(QIcon(swatch(value)) if swatch else QIcon(), name, value)
        choices.setIconSize(QSize(20, 28))
        choices.setCurrentIndex(choices.findData(getattr(self._settings.now, field)))
        choices.currentIndexChanged.connect(lambda: self._choose(field, choices.currentData()))
        self._add_row(label, choices)

    def _add_row(self, label: str, control: QWidget) -> None:
        caption = QLabel(label)
        caption.setBuddy(control)
        for widget in (caption, control):
            widget.setFixedHeight(_ROW_HEIGHT)
        self._form.addRow(caption, control)

    def _add_box(self, field: str, label: str) -> None:
        box = self.boxes[field] = QCheckBox(label)
        box.setChecked(getattr(self._settings.now, field))
        box.toggled.connect(lambda checked: self._choose(field, checked))
        self._form.addRow(box)

    def _choose(self, field: str, value: Any) -> None:
        self._settings.change(**{field: value})
