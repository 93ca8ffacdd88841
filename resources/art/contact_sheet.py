"""The whole deck on one picture: `python -m resources.art.contact_sheet FILE.png`."""

import sys
from collections import Counter

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from canfield.rules.cards import ACE, JACK, KING, Card, Suit
from canfield.table.art import BACKS, CARD_RATIO, Look, paint_back, paint_face, table_colour

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_CARD = QSizeF(120, 120 * CARD_RATIO)
_GAP = 8
_STEP_X, _STEP_Y = round(_CARD.width()) + _GAP, round(_CARD.height()) + _GAP


def contact_sheet() -> QImage:
    """A row for each suit, then one for the backs and a sample of the options."""
    sheet = QImage(KING * _STEP_X + _GAP, 5 * _STEP_Y + _GAP, QImage.Format.Format_RGB32)
    sheet.fill(table_colour(Look()))
    options = Look(four_colours=True, large_indices=True, rank_letters=tuple("AJQK"))
    with QPainter(sheet) as painter:
        for row, suit in enumerate(_SUITS):
            for rank in range(ACE, KING + 1):
                _move_to(painter, row, rank - 1)
                paint_face(painter, Card(rank, suit), _CARD, Look())
        for column, back in enumerate(BACKS):
            _move_to(painter, len(_SUITS), column)
            paint_back(painter, _CARD, Look(back=back))
        for rank in range(JACK - 5, KING + 1):
            _move_to(painter, len(_SUITS), rank - 1)
            paint_face(painter, Card(rank, _SUITS[rank % len(_SUITS)]), _CARD, options)
    return sheet


def _move_to(painter: QPainter, row: int, column: int) -> None:
    painter.resetTransform()
    painter.translate(_GAP + column * _STEP_X, _GAP + row * _STEP_Y)


def _with_palette(image: QImage) -> QImage:
    """Keep the commonest shade of the 256 commonest colours, which makes the file much smaller."""
    shades = Counter(image.pixel(x, y) for x in range(image.width()) for y in range(image.height()))
    commonest: dict[int, int] = {}
    totals: Counter[int] = Counter()
    for shade, count in shades.most_common():
        totals[commonest.setdefault(shade & 0xF0F0F0, shade)] += count
    palette = [shade for shade, _ in totals.most_common(256)]
    return image.convertToFormat(QImage.Format.Format_Indexed8, palette)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    application = QGuiApplication(["contact_sheet", "-platform", "offscreen"])
    if not _with_palette(contact_sheet()).save(sys.argv[1]):
        sys.exit(f"Cannot write {sys.argv[1]}")
