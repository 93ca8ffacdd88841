"""The suit marks, and the ranks in a bold bracketed serif, drawn so that no font is needed.

A language may use a letter that is not drawn here. That one comes from the system's serif font.
"""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QTransform

from canfield.rules.cards import ACE, JACK, KING, QUEEN, Suit
from canfield.table.art.blank import antialiased, outline
from canfield.table.art.look import Look

# Capitals run from y = 0 to y = 100.
_HEIGHT = 100
_GLYPHS = {
    "A": (
        "M38 0 H55 L82 84 Q84 91 93 91 V100 H51 V91 Q62 91 60 84 L57 74 H27 L24 84 Q22 91 33 91"
        "V100 H0 V91 Q9 91 12 82 Z M30 63 H53 L42 28 Z"
    ),
    "2": (
        "M2 100 V89 C14 68 49 55 49 29 C49 16 43 10 34 10 C28 10 23 12 21 17 C33 21 30 40 16 40"
        "C8 40 3 34 3 26 C3 10 18 -1 37 -1 C58 -1 72 10 72 28 C72 54 38 63 22 81 H53"
        "Q63 81 65 68 H74 L71 100 Z"
    ),
    "3": (
        "M25 42 C41 42 48 37 48 25 C48 14 43 9 34 9 Q26 9 22 14 C32 19 28 35 16 35"
        "C9 35 5 30 5 23 C5 8 20 -1 37 -1 C57 -1 70 8 70 23 C70 35 63 43 51 47"
        "C66 50 74 59 74 72 C74 91 58 101 36 101 C16 101 1 92 1 77 C1 69 6 63 14 63"
        "C27 63 31 80 20 85 Q25 91 34 91 C46 91 51 84 51 72 C51 58 43 53 25 53 Z"
    ),
    "4": (
        "M46 0 H66 V62 H80 V74 H66 V84 Q66 91 78 91 V100 H32 V91 Q45 91 45 84 V74 H0 V62 Z"
        "M45 24 L15 62 H45 Z"
    ),
    "5": (
        "M12 0 H67 Q65 19 48 19 H21 L19 41 Q28 34 41 34 C61 34 74 47 74 66 C74 88 58 101 36 101"
        "C16 101 2 92 2 77 C2 69 7 63 15 63 C28 63 32 80 21 85 Q25 91 34 91 C46 91 51 82 51 67"
        "C51 52 46 45 36 45 Q25 45 18 55 L8 52 Z"
    ),
    "6": (
        "M43 -1 C59 -1 71 7 71 20 C71 27 66 32 59 32 C47 32 44 19 52 13 Q49 9 43 9"
        "C29 9 24 24 24 47 Q32 38 45 38 C63 38 75 50 75 68 C75 88 60 101 39 101"
        "C13 101 1 81 1 53 C1 21 16 -1 43 -1 Z M39 49 C29 49 25 57 25 70 C25 84 30 91 39 91"
        "C49 91 53 84 53 70 C53 56 49 49 39 49 Z"
    ),
    "7": (
        "M4 0 H73 V11 C58 34 47 56 47 88 Q47 101 34 101 Q22 101 22 89 C22 64 40 41 56 19 H23"
        "Q13 19 11 33 H2 Z"
    ),
    "8": (
        "M38 -1 C57 -1 70 8 70 23 Q70 38 54 45 C68 52 75 60 75 73 C75 91 59 101 37 101"
        "C15 101 1 91 1 75 Q1 59 20 52 C9 45 5 38 5 27 C5 10 19 -1 38 -1 Z"
        "M38 9 C29 9 24 14 24 21 C24 30 32 35 45 41 Q53 34 53 24 C53 14 47 9 38 9 Z"
        "M29 57 Q19 64 19 75 C19 85 27 91 38 91 C48 91 55 86 55 78 C55 68 45 64 29 57 Z"
    ),
    "9": (
        "M33 101 C17 101 5 93 5 80 C5 73 10 68 17 68 C29 68 32 81 24 87 Q27 91 33 91"
        "C47 91 52 76 52 53 Q44 62 31 62 C13 62 1 50 1 32 C1 12 16 -1 37 -1 C63 -1 75 19 75 47"
        "C75 79 60 101 33 101 Z M37 51 C47 51 51 43 51 30 C51 16 46 9 37 9 C27 9 23 16 23 30"
        "C23 44 27 51 37 51 Z"
    ),
    "10": (
        "M0 11 Q13 9 19 0 H31 V84 Q31 91 40 91 V100 H1 V91 Q11 91 11 84 V21 H0 Z"
        "M77 -1 C99 -1 109 20 109 50 C109 80 99 101 77 101 C55 101 45 80 45 50"
        "C45 20 55 -1 77 -1 Z M77 9 C68 9 66 24 66 50 C66 76 68 91 77 91 C86 91 88 76 88 50"
        "C88 24 86 9 77 9 Z"
    ),
    "V": (
        "M0 0 H43 V9 Q32 9 34 16 L52 70 L69 17 Q72 9 60 9 V0 H93 V9 Q84 9 81 18 L54 101 H39"
        "L11 16 Q9 9 0 9 Z"
    ),
    "D": (
        "M0 0 H42 C73 0 89 19 89 50 C89 81 73 100 42 100 H0 V91 Q12 91 12 84 V16 Q12 9 0 9 Z"
        "M34 11 V84 Q34 89 41 89 C59 89 65 76 65 50 C65 24 59 11 41 11 Z"
    ),
    "R": (
        "M0 0 H47 C69 0 82 9 82 26 Q82 45 60 50 C73 53 78 61 80 76 Q82 92 91 90 V99"
        "Q84 101 76 101 C62 101 59 92 57 76 C55 61 52 56 42 56 H34 V84 Q34 91 45 91 V100 H0 V91"
        "Q12 91 12 84 V16 Q12 9 0 9 Z M34 11 V45 H43 C54 45 59 39 59 28 C59 16 54 11 43 11 Z"
    ),
    "J": (
        "M25 0 H73 V9 Q61 9 61 16 V70 C61 91 49 101 29 101 C12 101 0 92 0 77 C0 68 5 62 14 62"
        "C27 62 30 79 18 85 Q21 91 28 91 C36 91 39 85 39 73 V16 Q39 9 25 9 Z"
    ),
    "Q": (
        "M44 -1 C72 -1 88 20 88 49 C88 71 80 87 65 94 Q73 101 90 96 V105 C70 111 54 109 44 99"
        "C16 99 0 78 0 49 C0 20 16 -1 44 -1 Z M44 10 C29 10 23 24 23 49 Q23 60 25 68"
        "C37 59 52 63 59 80 Q65 70 65 49 C65 24 59 10 44 10 Z M29 78 Q33 87 42 88 Q39 74 29 78 Z"
    ),
    "K": (
        "M0 0 H44 V9 Q33 9 33 16 V47 L61 17 Q68 9 55 9 V0 H90 V9 Q80 9 73 18 L54 38 L82 83"
        "Q87 91 94 91 V100 H52 V91 Q62 91 58 84 L39 54 L33 60 V84 Q33 91 44 91 V100 H0 V91"
        "Q11 91 11 84 V16 Q11 9 0 9 Z"
    ),
}
# A glyph too wide for its box is condensed this far before it loses height.
_NARROWEST = 0.8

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


def paint_rank(painter: QPainter, rank: int, rect: QRectF, colour: QColor, look: Look) -> None:
    """Paint a rank's glyph, centred in `rect` and as tall as fits."""
    letters = dict(zip((ACE, JACK, QUEEN, KING), look.rank_letters, strict=True))
    index = letters.get(rank, str(rank))
    glyph = outline(_GLYPHS[index]) if index in _GLYPHS else _from_font(index)
    if glyph.isEmpty():  # a system with no font at all
        return
    bounds = glyph.boundingRect()
    across = min(rect.height() / _HEIGHT, rect.width() / bounds.width())
    down = min(rect.height() / _HEIGHT, across / _NARROWEST)
    with antialiased(painter):
        painter.translate(rect.center())
        painter.scale(across, down)
        painter.translate(-bounds.center().x(), -_HEIGHT / 2)
        painter.fillPath(glyph, colour)


@cache
def _from_font(index: str) -> QPainterPath:
    """The outline of any text, as tall as the drawn capitals."""
    font = QFont("serif", _HEIGHT, QFont.Weight.Bold)
    font.setStyleHint(QFont.StyleHint.Serif)
    path = QPainterPath()
    path.addText(0, 0, font, index)
    ink = path.boundingRect()
    scale = _HEIGHT / max(ink.height(), 1)
    return QTransform.fromScale(scale, scale).translate(0, -ink.top()).map(path)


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
