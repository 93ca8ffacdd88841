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
    QWidget,
)

from canfield.language import tr
from canfield.table.art import Look
from canfield.table.pictures import card_picture, felt_picture
from canfield.window.dialogs.dialog import Dialog
from canfield.window.settings import Settings

_ROW_HEIGHT = 36
_SWATCH = QSizeF(20, 28)


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, tr("Preferences"))
        self._settings = settings
        self.boxes: dict[str, QCheckBox] = {}
        self.lists: dict[str, QComboBox] = {}
        self._form = QFormLayout()
        self.content.addLayout(self._form)
        self._add_lists()
        self._add_volume()
        self._add_box("four_colours", tr("&Four-colour deck"))
        self._add_box("large_indices", tr("Large &indices"))
        self._add_box("left_handed", tr("Put the stock on the &right"))
        self._add_box("sends_safe_cards", tr("Send the &safe cards up after each move"))
        self._add_box("show_odds", tr("Show my &odds of winning"))
        self._add_box("hide_clock", tr("&Hide the clock"))

    def _add_lists(self) -> None:
        ratio = self.devicePixelRatioF()
        tables = {
            "green": tr("Green"),
            "blue": tr("Blue"),
            "burgundy": tr("Burgundy"),
            "slate": tr("Slate"),
        }
        backs = {"blue": tr("Blue"), "red": tr("Red"), "green": tr("Green"), "plum": tr("Plum")}
        paces = {"none": tr("None"), "fast": tr("Fast"), "normal": tr("Normal"), "slow": tr("Slow")}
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

    def _add_volume(self) -> None:
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        self.volume.setValue(self._settings.now.volume)
        self.volume.setTracking(False)
        self.volume.valueChanged.connect(lambda volume: self._choose("volume", volume))
        self._add_row(tr("&Volume:"), self.volume)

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
