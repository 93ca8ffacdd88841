"""What only a Mac needs: links and files that come as events, and keys that must not repeat."""

from collections.abc import Callable
from ctypes import CDLL, CFUNCTYPE, c_char_p, c_uint32, c_void_p
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QAction, QFileOpenEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from canfield.window.actions import Actions

_DIRECT_OBJECT = c_uint32(int.from_bytes(b"----"))  # the keyword of an Apple event's main value


def link_being_opened() -> str:
    """The text of the Apple event in hand. Qt's URL of it reads `canfield://042` as octal."""
    runtime = CDLL("libobjc.dylib")
    class_named = CFUNCTYPE(c_void_p, c_char_p)(("objc_getClass", runtime))
    selector_named = CFUNCTYPE(c_void_p, c_char_p)(("sel_registerName", runtime))

    def send(receiver: int | None, message: bytes, *values: Any, result: Any = c_void_p) -> Any:
        signature = CFUNCTYPE(result, c_void_p, c_void_p, *map(type, values))
        return signature(("objc_msgSend", runtime))(receiver, selector_named(message), *values)

    manager = send(class_named(b"NSAppleEventManager"), b"sharedAppleEventManager")
    value = send(send(manager, b"currentAppleEvent"), b"paramDescriptorForKeyword:", _DIRECT_OBJECT)
    text: bytes | None = send(send(value, b"stringValue"), b"UTF8String", result=c_char_p)
    return (text or b"").decode()


class OpenEvents(QObject):
    """macOS hands a link or a file to the application as an event, not as an argument."""

    def __init__(
        self,
        parent: QObject,
        open_text: Callable[[str], None],
        link_as_sent: Callable[[], str] = link_being_opened,
    ) -> None:
        super().__init__(parent)
        self._open_text, self._link_as_sent = open_text, link_as_sent
        application = QCoreApplication.instance()
        assert application
        application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        self._open_text(event.file() or self._link_as_sent() or event.url().toString())
        return True


class MacShortcuts(QObject):
    """A Mac's menus ignore `setAutoRepeat`, so this takes such keys and runs their commands.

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
