"""The finger-sized buttons along the top of the table. Each has its name at every size."""

from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QFontMetrics, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from canfield.language import tr
from canfield.window.actions import Actions, Command
from canfield.window.widgets.buttons import FINGER, Caption, Emphasis, FeltButton
from canfield.window.widgets.theme import Theme

_ICONS = {
    Command.NEW_GAME: "new",
    Command.DAILY_DEAL: "calendar",
    Command.PUZZLE: "puzzle",
    Command.UNDO: "undo",
    Command.HINT: "hint",
    Command.REPLAY: "replay",
    Command.CAN_I_WIN: "eye",
    Command.MUTE: "sound",
}
_SHARE_OF_SPARE_ROOM = {Command.UNDO: 0.12, Command.CAN_I_WIN: 0.12, Command.MUTE: 0.76}
"""What is left empty before a button, to set its group apart."""
_MARGIN = 3


class _Form(NamedTuple):
    caption: Caption
    short_names: bool = False
    rows: int = 1


_FORMS = (
    _Form(Caption.BESIDE),
    _Form(Caption.BELOW),
    _Form(Caption.BELOW, short_names=True),
    _Form(Caption.BELOW, short_names=True, rows=2),
)
"""From the roomiest to the tightest, which only a large font in a small window needs."""


class Toolbar(QWidget):
    def __init__(self, parent: QWidget, actions: Actions) -> None:
        super().__init__(parent, autoFillBackground=True)
        self._actions, self._form, self._row_height = actions, _FORMS[0], FINGER
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.buttons = {
            command: FeltButton(self, actions[command].trigger, Emphasis.FLAT) for command in _ICONS
        }
        for command in self.buttons:
            actions[command].changed.connect(partial(self._follow_action, command))
        self.buttons[Command.UNDO].setAutoRepeat(True)
        self.buttons[Command.UNDO].setAutoRepeatDelay(500)

    def set_theme(self, theme: Theme) -> None:
        """A row is two lines high in every form, so that the table does not move with the form."""
        self.setAccessibleName(tr("Toolbar"))
        self.setPalette(theme.palette(theme.rail))
        self.setFont(theme.font())
        line = QFontMetrics(theme.font(0.8)).height()
        self._row_height = max(FINGER, max(line, theme.pixels(1.35)) + line + theme.pixels(0.5))
        self._arrange()

    def mark_waiting_day(self, waiting: bool) -> None:
        button = self.buttons[Command.DAILY_DEAL]
        button.dotted = waiting
        button.setAccessibleDescription(tr("Today’s deal is waiting") if waiting else "")
        button.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        if self.isVisible():  # before, its width is not known, and measuring text is slow
            self._place(*self._choose_form())
        self.setFixedHeight(self._form.rows * self._row_height + 2 * _MARGIN)

    def _choose_form(self) -> list[dict[Command, int]]:
        """Returns the rows, with the width of each button."""
        for self._form in _FORMS:
            for command in self.buttons:
                self._write(command)
            widths = [(command, it.sizeHint().width()) for command, it in self.buttons.items()]
            if sum(width for _, width in widths) + 2 * _MARGIN <= self.width():
                break
        count = len(widths) // self._form.rows
        return [dict(widths[first : first + count]) for first in range(0, len(widths), count)]

    def _place(self, *rows: dict[Command, int]) -> None:
        """Names under icons would run together, so there all the buttons share the spare room."""
        for number, widths in enumerate(rows):
            spare = self.width() - 2 * _MARGIN - sum(widths.values())
            more = spare // len(widths) if self._form.caption is Caption.BELOW else 0
            left, top = _MARGIN, _MARGIN + number * self._row_height
            for command, width in widths.items():
                if self._form.caption is Caption.BESIDE:
                    left += int(spare * _SHARE_OF_SPARE_ROOM.get(command, 0))
                self.buttons[command].setGeometry(left, top, width + more, self._row_height)
                left += width + more

    def _follow_action(self, command: Command) -> None:
        self._write(command)
        if self.buttons[command].sizeHint().width() > self.buttons[command].width():
            self._arrange()

    def _write(self, command: Command) -> None:
        action, button = self._actions[command], self.buttons[command]
        name, icon, note = action.iconText(), _ICONS[command], self._actions.help_note(command)
        if self._form.short_names:
            name, note = _short_names().get(command, name), note and tr("hidden cards")
        if command is Command.MUTE and action.isChecked():
            name, icon = tr("Muted"), "muted"
        button.caption = self._form.caption
        # There is room for two lines, and the note matters more than the icon.
        button.icon_name = "" if note and button.caption is Caption.BELOW else icon
        button.write(name, note)
        button.setEnabled(action.isEnabled())
        button.update()


def _short_names() -> dict[Command, str]:
    return {
        Command.NEW_GAME: tr("New", "game"),
        Command.DAILY_DEAL: tr("Daily", "deal"),
        Command.REPLAY: tr("Replay"),
        Command.CAN_I_WIN: tr("Can I win?"),
    }
