"""The four suit marks and their inks."""

from PySide6.QtGui import QColor, QPainter

from canfield.rules.cards import Suit
from canfield.table.art.look import Look
from canfield.table.art.path_data import outline

# Each mark is 100 high and centred on the origin.
_MARKS = {
    Suit.CLUBS: (
        "M0 -50 C20 -50 30 -28 15 -11 C32 -20 49 -8 49 10 C49 35 16 41 4 18 C5 34 9 43 19 50"
        "H-19 C-9 43 -5 34 -4 18 C-16 41 -49 35 -49 10 C-49 -8 -32 -20 -15 -11"
        "C-30 -28 -20 -50 0 -50 Z"
    ),
    Suit.DIAMONDS: "M0 -52 Q17 -23 41 0 Q17 23 0 52 Q-17 23 -41 0 Q-17 -23 0 -52 Z",
    Suit.HEARTS: (
        "M0 -25 C4 -39 12 -47 24 -47 C38 -47 47 -36 47 -22 C47 4 16 20 0 50"
        "C-16 20 -47 4 -47 -22 C-47 -36 -38 -47 -24 -47 C-12 -47 -4 -39 0 -25 Z"
    ),
    Suit.SPADES: (
        "M0 -51 C13 -26 44 -12 44 12 C44 36 14 40 4 21 C5 35 9 44 19 50 H-19"
        "C-9 44 -5 35 -4 21 C-14 40 -44 36 -44 12 C-44 -12 -13 -26 0 -51 Z"
    ),
}

_BLACK, _RED = "#1b1a22", "#c4172c"
# Columns alternate colours, so the extra inks stay in their families: one cold, one warm.
_EXTRA_INKS = {Suit.CLUBS: "#14508f", Suit.DIAMONDS: "#e2620a"}


def suit_colour(suit: Suit, look: Look) -> QColor:
    if look.four_colours and suit in _EXTRA_INKS:
        return QColor(_EXTRA_INKS[suit])
    return QColor(_RED if suit in (Suit.DIAMONDS, Suit.HEARTS) else _BLACK)


def paint_suit(painter: QPainter, suit: Suit, x: float, y: float, height: float) -> None:
    """Paint a mark centred on (x, y) with the painter's brush; a negative height inverts it."""
    painter.save()
    painter.translate(x, y)
    painter.scale(height / 100, height / 100)
    painter.drawPath(outline(_MARKS[suit]))
    painter.restore()
