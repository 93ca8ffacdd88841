"""The buttons of the toolbar and the panel. They paint themselves, to look the same everywhere."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from canfield.table.items.highlights import CURSOR
from canfield.table.pictures import icon_picture
from canfield.window.widgets.layouts import WrappingRow, row
from canfield.window.widgets.text import Style, Text
from canfield.window.widgets.theme import HELP_INK, Theme, faded

FINGER = 44
"""The side, in pixels, of what a finger hits without care."""

_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_ENDLESS = 10_000


class ButtonSpec(NamedTuple):
    """What a button says and does."""

    text: str
    run: Callable[[], object]
    help_note: str = ""
    """For one that looks at the hidden cards: what that costs."""
    confirmation: str = ""
    """What the button says once it has done something that does not show."""


class Emphasis(Enum):
    FLAT = auto()
    OUTLINED = auto()
    MAIN = auto()


class Caption(Enum):
    """Where the text goes, on a button that has an icon."""

    BESIDE = auto()
    BELOW = auto()
    NONE = auto()


class FeltButton(QPushButton):
    """Its text wraps where it is given less room than it asks for."""

    def __init__(
        self,
        parent: QWidget,
        on_click: Callable[[], object],
        emphasis: Emphasis = Emphasis.OUTLINED,
        icon_name: str = "",
    ) -> None:
        super().__init__(parent)
        self.emphasis, self.icon_name = emphasis, icon_name
        self.caption = Caption.NONE if icon_name else Caption.BESIDE
        self.note = ""
        """Under the text, for a button that looks at the hidden cards."""
        self.confirmation = ""
        """Shows in place of the text, and leaves the size as it is."""
        self.dotted = False
        """A quiet mark on the icon, for something that is waiting."""
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAutoDefault(True)  # Enter then presses it while it has the focus
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: on_click())

    def write(self, text: str, note: str = "") -> None:
        self.setToolTip(text if self.caption is Caption.NONE else "")
        if (text, note) != (self.text(), self.note):
            self.note = note
            self.setText(text)
            self.setAccessibleName(f"{text} ({note})" if note else text)
            self.updateGeometry()
            self.update()

    def emphasise(self, emphasis: Emphasis) -> None:
        self.emphasis = emphasis
        self.update()

    def sizeHint(self) -> QSize:
        theme = Theme.of(self)
        icon = self._icon_side(theme) if self.caption is Caption.BELOW else 0
        width = self._padding(theme) + max(icon, self._words_size(theme, _ENDLESS).width())
        return QSize(max(FINGER, width + self._indent(theme)), self.heightForWidth(_ENDLESS))

    def minimumSizeHint(self) -> QSize:
        return QSize(FINGER, 0) if self._lines(Theme.of(self)) else self.sizeHint()

    def heightForWidth(self, width: int) -> int:
        theme = Theme.of(self)
        height = self._words_size(theme, width).height() + theme.pixels(0.5)
        if self.caption is Caption.BELOW:
            height += self._icon_side(theme)
        return max(FINGER - 6, theme.pixels(2.3 if self.emphasis != Emphasis.FLAT else 1.6), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, main = Theme.of(self), self.emphasis is Emphasis.MAIN
        ink = theme.rail if main else theme.ink
        note_ink = ink if main else QColor(HELP_INK)
        side, indent = self._icon_side(theme), self._indent(theme)
        above = side if self.caption is Caption.BELOW else 0
        words = QRect(0, 0, 0, 0)
        words.setSize(self._words_size(theme, self.width()))
        words.moveLeft((self.width() - words.width() + indent) // 2)
        words.moveTop((self.height() - words.height() + above) // 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.38)
            self._paint_ground(painter, theme)
            if self.icon_name:
                colour = (note_ink if self.note else ink).name()
                left = (self.width() - side) // 2 if above else words.left() - indent
                top = words.top() - side if above else (self.height() - side) // 2
                icon = _icon(self.icon_name, side, self.devicePixelRatioF(), colour)
                painter.drawPixmap(left, top, icon)
                if self.dotted:
                    painter.setPen(QPen(theme.rail, 0.08 * side))
                    painter.setBrush(theme.gold)
                    painter.drawEllipse(
                        QPointF(left + 0.9 * side, top + 0.15 * side), side / 5, side / 5
                    )
            for text, font in self._lines(theme):
                painter.setFont(font)
                painter.setPen(note_ink if text == self.note else ink)
                line = words.adjusted(-2, 0, 2, 0)
                words.setTop(
                    painter.drawText(line, _WRAPPED, self.confirmation or text).bottom() + 1
                )

    def _paint_ground(self, painter: QPainter, theme: Theme) -> None:
        lit, pressed = self.isEnabled() and self.underMouse(), self.isDown() or self.isChecked()
        if self.emphasis is Emphasis.MAIN:
            painter.setBrush(theme.gold.lighter(88 if pressed else 110 if lit else 100))
        else:
            at_rest = 0.07 if self.emphasis is Emphasis.OUTLINED else 0
            painter.setBrush(faded(theme.ink, 0.24 if pressed else 0.15 if lit else at_rest))
        if self.hasFocus():
            painter.setPen(QPen(QColor(CURSOR.colour), 2))
        elif self.emphasis is Emphasis.OUTLINED:
            painter.setPen(QPen(faded(theme.ink, 0.3), 1))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
        inset = 1 if self.hasFocus() else 0.5
        area = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        painter.drawRoundedRect(area, 0.5 * theme.em, 0.5 * theme.em)

    def _lines(self, theme: Theme) -> list[tuple[str, QFont]]:
        small = theme.font(0.8)
        usual = theme.font(0.95, bold=self.emphasis is Emphasis.MAIN)
        text = self.text(), small if self.caption is Caption.BELOW else usual
        note = [(self.note, small)] if self.note else []
        return [] if self.caption is Caption.NONE else [text, *note]

    def _words_size(self, theme: Theme, width: int) -> QSize:
        room = width - self._padding(theme) - self._indent(theme)
        areas = [_text_size(text, font, room) for text, font in self._lines(theme)]
        return QSize(max((it.width() for it in areas), default=0), sum(it.height() for it in areas))

    def _padding(self, theme: Theme) -> int:
        return theme.pixels(1.2 if self.caption is Caption.BESIDE else 0.4)

    def _indent(self, theme: Theme) -> int:
        """The width of an icon that is not above the text."""
        if not self.icon_name or self.caption is Caption.BELOW:
            return 0
        return self._icon_side(theme) + (theme.pixels(0.4) if self.caption is Caption.BESIDE else 0)

    def _icon_side(self, theme: Theme) -> int:
        return max(20, theme.pixels(1.35)) if self.icon_name else 0


@lru_cache(maxsize=400)  # layouts ask many times for each step of a resize
def _text_size(text: str, font: QFont, width: int) -> QSize:
    return QFontMetrics(font).boundingRect(QRect(0, 0, width, _ENDLESS), _WRAPPED, text).size()


@lru_cache(maxsize=40)
def _icon(name: str, side: int, pixel_ratio: float, colour: str) -> QPixmap:
    return icon_picture(name, side, pixel_ratio, QColor(colour))


class ButtonRow(QWidget):
    """The buttons under a message."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._offers: Sequence[ButtonSpec] = ()
        self._all: list[FeltButton] = []
        self._row = WrappingRow()
        self.setLayout(self._row)
        self.hide()

    @property
    def buttons(self) -> list[FeltButton]:
        """Those that show."""
        return self._all[: len(self._offers)]

    def offer(self, offers: Sequence[ButtonSpec], *, leads: bool = True) -> None:
        """The main one comes first. It is gold unless another message `leads`."""
        self._offers = offers
        for index in range(len(self._all), len(offers)):
            self._all.append(FeltButton(self, partial(self._run, index)))
            self._row.addWidget(self._all[index])
        if offers:
            self._all[0].emphasise(Emphasis.MAIN if leads else Emphasis.OUTLINED)
        for button, offer in zip(self._all, offers, strict=False):
            button.icon_name = "eye" if offer.help_note else ""
            button.confirmation = button.confirmation if button.text() == offer.text else ""
            button.write(offer.text, offer.help_note)
        for index, button in enumerate(self._all):
            button.setHidden(index >= len(offers))
        self.setHidden(not offers)

    def _run(self, index: int) -> None:
        button, offer = self._all[index], self._offers[index]
        button.confirmation = offer.confirmation
        button.update()
        offer.run()


class Heading(QWidget):
    """The first line of a notice or a tool: its title, and the button that closes it."""

    def __init__(self, parent: QWidget, close: Callable[[], object]) -> None:
        super().__init__(parent)
        self.title = Text(self, Style.TITLE)
        self.close_button = FeltButton(self, close, Emphasis.FLAT, "close")
        self.setLayout(row(self.title, self.close_button))

    def write(self, title: str, closing: str) -> None:
        self.title.say(title)
        self.close_button.write(closing)
