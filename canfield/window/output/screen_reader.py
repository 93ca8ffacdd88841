"""Speaks to screen readers."""

import sys

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules.moves import DRAW
from canfield.table.accessibility import accessible_table
from canfield.table.view import TableView
from canfield.wording.names import (
    game_title,
    move_count,
    move_phrase,
    move_report,
    rank_name,
    the_card,
)

_TIME_TO_READ_MS = 10_000  # Orca asks for the words some time after it hears of them


class _Notification(QWidget):
    """Never drawn: only its name matters."""


def announce(window: QWidget, words: str) -> None:
    """Have a screen reader say something that is not the name of a control."""
    if sys.platform != "linux":
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, words))
        return
    # Debian 12's Orca ignores announcements, but every Orca reads a notification that shows.
    notification = _Notification(window)
    notification.hide()
    notification.setAccessibleName(words)
    QAccessible.updateAccessibility(QAccessibleEvent(notification, QAccessible.Event.ObjectShow))
    QTimer.singleShot(_TIME_TO_READ_MS, notification, notification.deleteLater)


def accessible(class_name: str, subject: QObject) -> QAccessibleInterface | None:
    if isinstance(subject, _Notification):
        return QAccessibleWidget(subject, QAccessible.Role.Notification)
    return accessible_table(class_name, subject)


class ScreenReader(QObject):
    announced = Signal(str)

    def __init__(self, session: Session, view: TableView) -> None:
        super().__init__(view)
        self._session, self._view = session, view
        view.keyboard.picked_up.connect(self._on_picked_up)

    def announce(self, words: str) -> None:
        if words:
            self.announced.emit(words)
            if QAccessible.isActive():
                announce(self._view.window(), words)

    def follow(self, change: Change) -> None:
        game = self._session.game
        if change in (Change.PLAYED, Change.REDONE):
            steps = game.last_batch()
            if all(move == DRAW for _, move in steps):  # only the card that is reached matters
                steps = steps[-1:]
            self.announce(" ".join(move_report(*step) for step in steps))
        elif change is Change.UNDONE:
            move = game.moves[game.cursor]
            undone = tr("the draw") if move == DRAW else move_phrase(game.position, move)
            self.announce(tr("Undone: {move}.").format(move=undone))
        else:
            base = tr("Base rank: {rank}").format(rank=rank_name(game.position.base))
            self.announce(f"{game_title(game)}. {base}. {move_count(game.cursor)}.")

    def _on_picked_up(self) -> None:
        assert self._view.mover.held
        pile, size = self._view.mover.held
        card = the_card(self._session.game.position.cards(pile)[-size])
        self.announce(tr("You are holding {card}.").format(card=card))
