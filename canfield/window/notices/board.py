"""Chooses the one message that the panel shows, and takes each away when its time is over."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.engine.session import Session
from canfield.window.widgets.buttons import ButtonSpec

_MS_TO_NOTICE = 3000
_MS_PER_LETTER = 50


class Topic(Enum):
    """There is at most one notice on each."""

    POSITION = auto()
    SET_ASIDE = auto()
    QUESTION = auto()
    INPUT = auto()
    WELCOME = auto()
    TODAY = auto()
    UPGRADE = auto()
    TRANSFER = auto()
    SAVING = auto()
    DAMAGE = auto()
    ERROR = auto()

    @property
    def passing(self) -> bool:
        """Whether its notice goes at the next change of the game."""
        return self not in (Topic.UPGRADE, Topic.TRANSFER, Topic.SAVING, Topic.DAMAGE, Topic.ERROR)


class Notice(NamedTuple):
    title: str
    text: str = ""
    offers: Sequence[ButtonSpec] = ()
    """The main action comes first."""
    takes_enter: bool = True
    """And so has a gold button. False where no action stands out, or Enter draws a card."""
    trophy: bool = False
    brief: bool = False
    """Good news that may be missed: it leaves even if the player is away."""


class Remark(NamedTuple):
    text: str = ""
    offer: ButtonSpec | None = None


class _Posting(NamedTuple):
    notice: Notice
    write: Callable[[], Notice]
    change_count: int
    was_read: bool = False


class NoticeBoard(QObject):
    """Shows the remark, or else the latest notice. The other notices wait behind it.

    It dates what it is given, so it may hear of a change before or after those who post on it.
    """

    changed = Signal()
    said = Signal(str)
    """Each new text, for screen readers."""
    dismissed = Signal(Topic)
    """The player has closed a notice."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.remark = Remark()
        self._session = session
        self._remark_count = 0
        self._postings: dict[Topic, _Posting] = {}
        self._being_read: object = None
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(self._on_read)

    @property
    def notices(self) -> dict[Topic, Notice]:
        """The latest comes last."""
        return {topic: posting.notice for topic, posting in self._postings.items()}

    @property
    def on_show(self) -> Topic | None:
        return None if self.remark.text else next(reversed(self._postings), None)

    @property
    def offer_for_enter(self) -> ButtonSpec | None:
        if not self.on_show:
            return self.remark.offer
        notice = self._postings[self.on_show].notice
        return notice.offers[0] if notice.offers and notice.takes_enter else None

    def say(self, text: str, offer: ButtonSpec | None = None) -> None:
        """Show a sentence until the next message, or until the game changes."""
        self.remark, self._remark_count = Remark(text, offer), self._session.change_count
        self._publish()
        self.said.emit(text)

    def show(self, topic: Topic, write: Callable[[], Notice]) -> None:
        """Put a notice up. `write` is called again if the language changes."""
        notice, self.remark = write(), Remark()
        self._postings.pop(topic, None)
        self._postings[topic] = _Posting(notice, write, self._session.change_count)
        self._publish()
        self.said.emit(f"{notice.title}\n{notice.text}")

    def rewrite(self, topic: Topic) -> None:
        """Bring a notice up to date with what has been learnt since it was written."""
        if posting := self._postings.get(topic):
            notice = posting.write()
            if _wording(notice) != _wording(posting.notice):
                self._postings[topic] = posting._replace(notice=notice)
                self._publish()

    def bring_forward(self, topic: Topic) -> None:
        if posting := self._postings.get(topic):
            self.show(topic, posting.write)

    def hide(self, topic: Topic) -> None:
        if self._postings.pop(topic, None):
            self._publish()

    def dismiss(self, topic: Topic) -> None:
        self.hide(topic)
        self.dismissed.emit(topic)

    def drop_outdated(self) -> None:
        now, before = self._session.change_count, (self.remark, len(self._postings))
        self.remark = self.remark if self._remark_count == now else Remark()
        self._postings = {
            topic: posting
            for topic, posting in self._postings.items()
            if posting.change_count == now or not (topic.passing or posting.was_read)
        }
        if before != (self.remark, len(self._postings)):
            self._publish()

    def retranslate(self) -> None:
        # A remark, and the reason for refusing some input, are only known in the old language.
        self.remark = Remark()
        self._postings = {
            topic: posting._replace(notice=posting.write())
            for topic, posting in self._postings.items()
            if topic is not Topic.INPUT
        }
        self._publish()

    def _publish(self) -> None:
        posting = self._postings[self.on_show] if self.on_show else None
        if (message := posting.write if posting else self.remark) is not self._being_read:
            self._being_read = message
            text = posting.notice.title + posting.notice.text if posting else self.remark.text
            self._reading.start(_MS_TO_NOTICE + _MS_PER_LETTER * len(text))
        self.changed.emit()

    def _on_read(self) -> None:
        """The message has been on show for long enough to be read."""
        if topic := self.on_show:
            posting = self._postings[topic]
            if posting.notice.brief:
                self.hide(topic)
            elif not (posting.notice.offers or topic is Topic.SAVING):  # nothing is going on
                self._postings[topic] = posting._replace(was_read=True)
        elif self._postings and not self._session.hint:  # it hides a notice, and explains no hint
            self.remark = Remark()
            self._publish()


def _wording(notice: Notice) -> list[str]:
    return [notice.title, notice.text, *(offer.text for offer in notice.offers)]
