"""The banners on the table: at most one for each topic, stacked from the bottom edge."""

from collections.abc import Callable
from enum import Enum, auto
from itertools import pairwise

from PySide6.QtCore import QObject, QRect, Signal

from canfield.table.view import TableView
from canfield.window.notices.banner import Banner, Notice

_WIDTH = 560
_TROPHY_WIDTH = 460
_GAP = 10


class Topic(Enum):
    POSITION = auto()
    INPUT = auto()
    WELCOME = auto()
    STORAGE = auto()
    ERROR = auto()


class Banners(QObject):
    said = Signal(str)
    dismissed = Signal(Topic)
    """The player has closed a banner."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.shown: dict[Topic, Banner] = {}
        self._view = view
        self._writers: dict[Topic, Callable[[], Notice]] = {}
        view.table_scene.rearranged.connect(self._stack)
        view.table_scene.game.changed.connect(self._on_change)

    def show(self, topic: Topic, write: Callable[[], Notice]) -> None:
        """Put a banner up. `write` is called again if the language changes."""
        self.hide(topic)
        notice = write()
        banner = self.shown[topic] = Banner(self._view.window(), notice)
        self._writers[topic] = write
        banner.dismissed.connect(lambda: self._dismiss(topic))
        banner.pressed.connect(self._view.table_scene.end_celebration)
        for earlier, later in pairwise([self._view, *banner.buttons[::-1], banner.close_button]):
            banner.setTabOrder(earlier, later)
        banner.show()
        self._stack()
        self.said.emit(f"{notice.title}\n{notice.text}")

    def hide(self, topic: Topic) -> None:
        if banner := self.shown.pop(topic, None):
            if banner.isAncestorOf(self._view.window().focusWidget()):
                self._view.setFocus()
            banner.hide()
            banner.deleteLater()
            self._stack()

    def dismiss_latest(self) -> None:
        if self.shown:
            self._dismiss(list(self.shown)[-1])

    def retranslate(self) -> None:
        self.hide(Topic.INPUT)  # its reason is only known in the language that it was given in
        for topic in list(self.shown):
            self.show(topic, self._writers[topic])

    def _dismiss(self, topic: Topic) -> None:
        self.hide(topic)
        self._view.table_scene.end_celebration()
        self.dismissed.emit(topic)

    def _on_change(self) -> None:
        for passing in (Topic.POSITION, Topic.INPUT, Topic.WELCOME):
            self.hide(passing)

    def _stack(self) -> None:
        bottom = self._view.height()
        for banner in self.shown.values():
            width = max(
                _TROPHY_WIDTH if banner.notice.trophy else _WIDTH, banner.minimumSizeHint().width()
            )
            width = min(width, self._view.width() - 2 * _GAP)
            height = banner.heightForWidth(width)
            if banner.notice.trophy:  # the table is bare by then, and cards bounce along its foot
                top = (bottom - height) // 2
            else:
                top = bottom = max(0, bottom - height - _GAP)
            place = QRect((self._view.width() - width) // 2, top, width, height)
            banner.setGeometry(place.translated(self._view.pos()))
            banner.raise_()
