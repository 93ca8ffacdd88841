"""The row of finger-sized buttons along the top of the table."""

from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QFontMetrics, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from canfield.language import tr
from canfield.window.actions import Actions, Command
from canfield.window.widgets.felt_button import FINGER, Caption, Emphasis, FeltButton
from canfield.window.widgets.theme import Theme

_ICONS = {
    Command.NEW_GAME: "new",
    Command.CHOOSE_KIND: "more",
    Command.DAILY_DEAL: "calendar",
    Command.REPLAY: "replay",
    Command.UNDO: "undo",
    Command.REDO: "redo",
    Command.HINT: "hint",
    Command.STOCK_STRIP: "strip",
    Command.CAN_I_WIN: "eye",
    Command.MUTE: "sound",
}
_STARTS_A_GROUP = (Command.UNDO, Command.HINT, Command.CAN_I_WIN)
_NEVER_NAMED = (Command.CHOOSE_KIND, Command.DAILY_DEAL, Command.MUTE)
_MARGIN = 3


class _Form(NamedTuple):
    caption: Caption
    short_names: bool = False
    has_daily_deal: bool = True
    """Without its button, the deal of the day is under the arrow, which takes its mark."""


_FORMS = (
    _Form(Caption.BESIDE),
    _Form(Caption.BESIDE, short_names=True),
    _Form(Caption.BELOW, short_names=True),
    _Form(Caption.BELOW, short_names=True, has_daily_deal=False),
    _Form(Caption.NONE),
    _Form(Caption.NONE, has_daily_deal=False),
)
"""From the roomiest to the tightest."""


class Toolbar(QWidget):
    def __init__(self, parent: QWidget, actions: Actions) -> None:
        super().__init__(parent, autoFillBackground=True)
        self._actions, self._form = actions, _FORMS[0]
        self._day_waits = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.buttons = {
            do: FeltButton(self, actions[do].trigger, Emphasis.FLAT, icon)
            for do, icon in _ICONS.items()
        }
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        self._row.setSpacing(0)
        for do, button in self.buttons.items():
            if do in _STARTS_A_GROUP or do is Command.MUTE:
                self._row.addStretch(20 if do is Command.MUTE else 1)
            self._row.addWidget(button)
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            actions[do].changed.connect(partial(self._follow_action, do))
        self.buttons[Command.STOCK_STRIP].setCheckable(True)
        for do in (Command.UNDO, Command.REDO):
            self.buttons[do].setAutoRepeat(True)
            self.buttons[do].setAutoRepeatDelay(500)

    def set_theme(self, theme: Theme) -> None:
        """Its height is that of two lines in every form, so that the table never moves."""
        self.setAccessibleName(tr("Toolbar"))
        self.setPalette(theme.palette(theme.rail))
        self.setFont(theme.font())
        lines = theme.pixels(1.35) + QFontMetrics(theme.font(0.8)).height()
        self.setFixedHeight(max(FINGER, lines + theme.pixels(0.5)) + 2 * _MARGIN)
        self._choose_form()

    def mark_waiting_day(self, waiting: bool) -> None:
        if waiting != self._day_waits:
            self._day_waits = waiting
            self._write(Command.DAILY_DEAL)
            self._write(Command.CHOOSE_KIND)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._choose_form()

    def showEvent(self, event: QShowEvent) -> None:
        self._choose_form()

    def _choose_form(self) -> None:
        if not self.isVisible():  # measuring text is slow, and its width is not yet known
            return
        for form in _FORMS:
            self._form = form
            for do in self.buttons:
                self._write(do)
            if self._fits():
                break
        self.buttons[Command.DAILY_DEAL].setHidden(not self._form.has_daily_deal)

    def _fits(self) -> bool:
        left_out = None if self._form.has_daily_deal else Command.DAILY_DEAL
        wanted = sum(it.sizeHint().width() for do, it in self.buttons.items() if do is not left_out)
        return wanted + 2 * _MARGIN <= self.width()

    def _follow_action(self, do: Command) -> None:
        button = self.buttons[do]
        before = button.text(), button.note
        self._write(do)
        if before != (button.text(), button.note) and self.isVisible() and not self._fits():
            self._choose_form()

    def _write(self, do: Command) -> None:
        action, button = self._actions[do], self.buttons[do]
        caption, short, has_daily_deal = self._form
        name, note = action.iconText(), self._actions.help_note(do)
        if do is Command.MUTE:
            button.icon_name = "muted" if action.isChecked() else "sound"
            name = tr("Turn the sound on") if action.isChecked() else name
        marked = Command.DAILY_DEAL if has_daily_deal else Command.CHOOSE_KIND
        button.dotted = self._day_waits and do is marked
        if button.dotted and has_daily_deal:
            name = tr("Today’s deal is waiting")
        # However tight the row, a button that looks at the hidden cards says so.
        tightest = Caption.BELOW if note else Caption.NONE
        button.caption = tightest if caption is Caption.NONE or do in _NEVER_NAMED else caption
        button.write(_short_names().get(do, name) if short else name, note)
        button.setEnabled(action.isEnabled())
        button.setChecked(action.isChecked())
        button.updateGeometry()
        button.update()


def _short_names() -> dict[Command, str]:
    return {
        Command.NEW_GAME: tr("New", "game"),
        Command.REPLAY: tr("Replay"),
        Command.STOCK_STRIP: tr("Seen", "cards"),
        Command.CAN_I_WIN: tr("Can I win?"),
    }
