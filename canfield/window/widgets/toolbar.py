"""The row of finger-sized buttons along the top of the table."""

from functools import partial

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from canfield.language import tr
from canfield.window.actions import Actions, Do
from canfield.window.widgets.felt_button import FINGER, Caption, Emphasis, FeltButton
from canfield.window.widgets.theme import Theme, set_colour

_ICONS = {
    Do.NEW_GAME: "new",
    Do.CHOOSE_KIND: "more",
    Do.REPLAY: "replay",
    Do.UNDO: "undo",
    Do.REDO: "redo",
    Do.HINT: "hint",
    Do.CAN_I_WIN: "winnable",
    Do.MUTE: "sound",
}
_STARTS_A_GROUP = (Do.UNDO, Do.HINT)
# From the roomiest to the tightest: where the text goes, and the buttons that do without it.
_FORMS = (
    (Caption.BESIDE, (Do.CHOOSE_KIND, Do.MUTE)),
    (Caption.BESIDE, (Do.CHOOSE_KIND, Do.MUTE, Do.CAN_I_WIN)),
    (Caption.BELOW, (Do.CHOOSE_KIND, Do.MUTE)),
    (Caption.BELOW, (Do.CHOOSE_KIND, Do.MUTE, Do.CAN_I_WIN)),
    (Caption.NONE, ()),
)


class Toolbar(QWidget):
    def __init__(self, parent: QWidget, actions: Actions) -> None:
        super().__init__(parent)
        self._actions = actions
        self.setAutoFillBackground(True)
        self.buttons = {
            do: FeltButton(self, "", actions[do].trigger, Emphasis.FLAT, icon)
            for do, icon in _ICONS.items()
        }
        for do in _ICONS:
            actions[do].changed.connect(partial(self._follow_action, do))
            self._follow_action(do)
        for do in (Do.UNDO, Do.REDO):
            self.buttons[do].setAutoRepeat(True)
            self.buttons[do].setAutoRepeatDelay(500)

    def arrange(self, theme: Theme, width: int) -> int:
        """Lay the buttons out, and return the height that they take."""
        self.setAccessibleName(tr("Toolbar"))
        set_colour(self, QPalette.ColorRole.Window, theme.rail)
        margin, height = theme.pixels(0.2), max(FINGER, theme.pixels(2.6))
        for caption, bare in _FORMS:
            widths = {
                do: max(
                    FINGER, button.dress(theme, Caption.NONE if do in bare else caption).width()
                )
                for do, button in self.buttons.items()
            }
            widths[Do.CHOOSE_KIND] = max(FINGER * 2 // 3, theme.pixels(1.8))
            spare = width - sum(widths.values()) - 2 * margin
            if spare >= 0:
                break
        gap = min(theme.pixels(1.2), spare // (len(_STARTS_A_GROUP) + 1))
        left = margin
        for do, button in self.buttons.items():
            left += gap if do in _STARTS_A_GROUP else 0
            left = width - margin - widths[do] if do is Do.MUTE else left
            button.setGeometry(left, margin, widths[do], height)
            left += widths[do]
        return height + 2 * margin

    def _follow_action(self, do: Do) -> None:
        action, button = self._actions[do], self.buttons[do]
        button.setEnabled(action.isEnabled())
        button.setText(action.iconText())
        if do is Do.MUTE:
            button.icon_name = "muted" if action.isChecked() else "sound"
            button.setText(tr("Turn the sound on") if action.isChecked() else action.iconText())
            button.setToolTip(button.text())
