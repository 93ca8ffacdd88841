"""The preferences, each of which takes effect at once."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, QSizeF
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel, QWidget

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
        self._form = QFormLayout()
        self.content.addLayout(self._form)
        self._add_appearance()
        self._add_advice()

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
        self._form.addRow(heading(tr("Appearance"), 1))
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
        self._add_box("left_handed", tr("&Left-handed layout"))
        self._add_box("hide_clock", tr("&Hide the clock"))

    def _add_advice(self) -> None:
        title = heading(tr("Advice"), 1)
        title.setContentsMargins(0, 8, 0, 0)
        self._form.addRow(title)
        self._add_box("visible_cards_only", tr("Hints use only the &visible cards"))
        self._add_box("show_verdict", tr("Always show whether the game can be &won"))
        self._add_box("memory_aid", tr("&Memory aid: look through the cards already seen (M key)"))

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
        caption = QLabel(label)
        caption.setBuddy(choices)
        for widget in (caption, choices):
            widget.setFixedHeight(_ROW_HEIGHT)
        self._form.addRow(caption, choices)

    def _add_box(self, field: str, label: str) -> None:
        box = self.boxes[field] = QCheckBox(label)
        box.setChecked(getattr(self._settings.now, field))
        box.toggled.connect(lambda checked: self._choose(field, checked))
        self._form.addRow(box)

    def _choose(self, field: str, value: Any) -> None:
        self._settings.change(**{field: value})
