"""Keeps a held key from repeating its command on a Mac, whose menus ignore `setAutoRepeat`."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from canfield.window.actions import Actions


class MacShortcuts(QObject):
    """Takes such keys from the menus, and runs their commands itself.

    The menus' ShortcutOverride does not say whether a key repeats. The key press that follows does.
    """

    def __init__(self, window: QWidget, actions: Actions) -> None:
        super().__init__(window)
        self._actions = actions
        window.installEventFilter(self)
        window.windowHandle().installEventFilter(self)  # it gets a key before any widget does

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not (action := self._action_for(event)):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
        elif event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            action.trigger()
        return True

    def _action_for(self, event: QKeyEvent) -> QAction | None:
        keys = QKeySequence(event.keyCombination())
        once = (it for _, it in self._actions.items() if it.isEnabled() and not it.autoRepeat())
        return next((action for action in once if keys in action.shortcuts()), None)
