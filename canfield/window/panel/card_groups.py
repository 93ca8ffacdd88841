"""Small cards, grouped as they will be drawn. Each is a button, so a screen reader knows it."""

from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import cast

from PySide6.QtCore import QEvent, QLineF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from canfield.engine.advice.stock_strip import Groups, StripCard
from canfield.rules import Card
from canfield.table.art import Look
from canfield.table.input.keyboard import ENTER_KEYS
from canfield.table.input.touch import is_from_a_finger
from canfield.table.items.highlights import CURSOR, MISTAKE, TARGET
from canfield.table.small_cards import small_card
from canfield.window.widgets.buttons import FINGER
from canfield.window.widgets.theme import Theme
from canfield.wording.strip_wording import strip_card_words

# In ems.
_NARROWEST_CARD = 1.08
_WIDEST_CARD = 1.6
_CARD_HEIGHT = 2.3
_BETWEEN_GROUPS = 0.7
_RIM = 3  # pixels around the cards, for their outlines
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class _CardButton(QAbstractButton):
    shown = StripCard(None, None, playable=False)

    def paintEvent(self, event: QPaintEvent) -> None:
        """`CardGroups` paints them all, since their outlines overlap."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            cast(QWidget, self.parent()).update()
        return super().event(event)


class CardGroups(QWidget):
    chosen = Signal(object)
    """A `StripCard`, whether or not drawing reaches it."""

    def __init__(self, parent: QWidget, *, takes_input: bool = True) -> None:
        super().__init__(parent)
        self._takes_input = takes_input
        self._groups: Groups = []
        self._buttons: list[_CardButton] = []
        self._outlines: Mapping[Card, str] = {}
        self._look, self._group_size, self._places = Look(), 1, 0
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    @property
    def buttons(self) -> list[_CardButton]:
        return self._buttons[: sum(map(len, self._groups))]

    def show_groups(self, groups: Groups, look: Look, outlines: Mapping[Card, str]) -> None:
        """`outlines` gives a colour to some cards."""
        self._groups, self._look, self._outlines = groups, look, outlines
        cards = [card for group in groups for card in group]
        shape = max(map(len, groups), default=1), len(groups)
        if shape != (self._group_size, self._places):
            self._group_size, self._places = shape
            self.updateGeometry()
        while len(self._buttons) < len(cards):
            self._buttons.append(button := _CardButton(self))
            button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            button.clicked.connect(partial(self._choose, button))
        for button, card in zip(self._buttons, cards, strict=False):
            button.shown = card
            button.setAccessibleName(strip_card_words(card))
        first = next(iter(self._in_reach()), None) if self._takes_input else None
        for index, button in enumerate(self._buttons):
            button.setHidden(index >= len(cards))
            button.setFocusPolicy(
                Qt.FocusPolicy.TabFocus if button is first else Qt.FocusPolicy.NoFocus
            )
        self._place_cards()

    def take_focus(self) -> bool:
        """On the nearest card that could be played, if there is one. False if none is in reach."""
        buttons = sorted(self._in_reach(), key=lambda it: not it.shown.playable)
        if buttons:
            buttons[0].setFocus()
        return bool(buttons)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        rows = ceil(self._places / self._per_row(width))
        return rows * (Theme.of(self).pixels(_CARD_HEIGHT) + 3 * _RIM)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_cards()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A finger is wider than these cards, so it takes the nearest that drawing reaches."""
        point = event.position()

        def distance(button: _CardButton) -> float:
            return QLineF(point, QRectF(button.geometry()).center()).length()

        under = [it for it in self.buttons if it.geometry().contains(point.toPoint())]
        if is_from_a_finger(event) and not any(it.shown.clicks is not None for it in under):
            under = [it for it in self._in_reach() if distance(it) < 0.7 * FINGER] or under
        if under and event.button() == Qt.MouseButton.LeftButton:
            self._choose(min(under, key=distance))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        stops = [it for it in self.buttons if it.shown.clicks is not None or it.hasFocus()]
        here = next((index for index, it in enumerate(stops) if it.hasFocus()), None)
        if here is not None and event.key() in (Qt.Key.Key_Space, *ENTER_KEYS):
            self._choose(stops[here])
        elif here is not None and event.key() in _STEPS:
            stops[(here + _STEPS[Qt.Key(event.key())]) % len(stops)].setFocus()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, gold = self.devicePixelRatioF(), Theme.of(self).gold
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for button in self.buttons:
                card, bright = button.shown.card, button.shown.clicks is not None
                size = button.width() - 1, button.height()
                painter.drawPixmap(
                    button.pos(), small_card(card, *size, ratio, self._look, bright=bright)
                )
            for button in self.buttons:
                area = QRectF(button.geometry()).adjusted(-0.5, -0.5, -0.5, 0.5)
                if colour := self._outline_of(button):
                    painter.setPen(QPen(QColor(colour), _RIM))
                    painter.drawRoundedRect(area, _RIM, _RIM)
                if button.shown.clicks == 0:
                    x = area.right() + 1.5 * _RIM
                    painter.setPen(QPen(gold, _RIM))
                    painter.drawLine(QLineF(x, area.top() - _RIM, x, area.bottom() + _RIM))

    def _outline_of(self, button: _CardButton) -> str:
        shown = button.shown
        if button.hasFocus():
            return CURSOR.colour
        if shown.card and shown.card in self._outlines:
            return self._outlines[shown.card]
        return MISTAKE.colour if shown.shifted_away else TARGET.colour if shown.playable else ""

    def _in_reach(self) -> list[_CardButton]:
        """The nearest first."""
        buttons = (it for it in self.buttons if it.shown.clicks)
        return sorted(buttons, key=lambda button: button.shown.clicks or 0)

    def _choose(self, button: _CardButton) -> None:
        self.chosen.emit(button.shown)

    def _per_row(self, width: int) -> int:
        narrowest = max(self._group_size * _NARROWEST_CARD, _WIDEST_CARD) + _BETWEEN_GROUPS
        return max(1, int((width - _RIM) / (narrowest * Theme.of(self).em)))

    def _place_cards(self) -> None:
        theme, per_row = Theme.of(self), self._per_row(self.width())
        pitch, height = (self.width() - _RIM) / per_row, theme.pixels(_CARD_HEIGHT)
        room = (pitch - _BETWEEN_GROUPS * theme.em) / self._group_size
        width, buttons = int(min(room, _WIDEST_CARD * theme.em)), iter(self._buttons)
        for place, group in enumerate(self._groups):
            row, column = divmod(place, per_row)
            left, top = _RIM + round(column * pitch), _RIM + row * (height + 3 * _RIM)
            for depth in range(len(group)):
                next(buttons).setGeometry(left + depth * width, top, width, height)
        self.update()
