"""What the player is being told just now: one remark, and a notice for each topic."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from canfield.engine.session import Session
from canfield.rules import Card
from canfield.window.button_spec import ButtonSpec
from canfield.window.notices.notice import Notice, Remark, Topic


class _Posting(NamedTuple):
    notice: Notice
    write: Callable[[], Notice]
    change_count: int


class NoticeBoard(QObject):
    """Dates what it is given, so it may hear of a change before or after those who post on it."""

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

    @property
    def notices(self) -> dict[Topic, Notice]:
        """The latest comes last."""
        return {topic: posting.notice for topic, posting in self._postings.items()}

    @property
    def on_show(self) -> dict[Topic, Notice]:
        """The latest comes first. Of those about the game, the others wait until it is closed."""
        latest = next((topic for topic in reversed(self._postings) if topic.passing), None)
        notices = reversed(self.notices.items())
        return {topic: it for topic, it in notices if topic is latest or not topic.passing}

    @property
    def offer_for_enter(self) -> ButtonSpec | None:
        notices = (it for it in self.on_show.values() if it.offers and it.takes_enter)
        return self.remark.offer or next((it.offers[0] for it in notices), None)

    def say(self, text: str, offer: ButtonSpec | None = None, card: Card | None = None) -> None:
        """Show a sentence until the next one, or until the game changes."""
        self.remark, self._remark_count = Remark(text, offer, card), self._session.change_count
        self.changed.emit()
        self.said.emit(text)

    def show(self, topic: Topic, write: Callable[[], Notice]) -> None:
        """Put a notice up. `write` is called again if the language changes."""
        notice = write()
        self._postings.pop(topic, None)
        self._postings[topic] = _Posting(notice, write, self._session.change_count)
        self.changed.emit()
        self.said.emit(f"{notice.title}\n{notice.text}")

    def rewrite(self, topic: Topic) -> None:
        """Bring a notice up to date with what has been learnt since it was written."""
        if posting := self._postings.get(topic):
            notice = posting.write()
            if _wording(notice) != _wording(posting.notice):
                self._postings[topic] = posting._replace(notice=notice)
                self.changed.emit()

    def hide(self, topic: Topic) -> None:
        if self._postings.pop(topic, None):
            self.changed.emit()

    def dismiss(self, topic: Topic) -> None:
        self.hide(topic)
        self.dismissed.emit(topic)

    def drop_outdated(self) -> None:
        now, before = self._session.change_count, (self.remark, len(self._postings))
        self.remark = self.remark if self._remark_count == now else Remark()
        self._postings = {
            topic: posting
            for topic, posting in self._postings.items()
            if posting.change_count == now or not topic.passing
        }
        if before != (self.remark, len(self._postings)):
            self.changed.emit()

    def retranslate(self) -> None:
        # A remark, and the reason for refusing some input, are only known in the old language.
        self.remark = Remark()
        self._postings = {
            topic: posting._replace(notice=posting.write())
            for topic, posting in self._postings.items()
            if topic is not Topic.INPUT
        }
        self.changed.emit()


def _wording(notice: Notice) -> list[str]:
    return [notice.title, notice.text, *(offer.text for offer in notice.offers)]
