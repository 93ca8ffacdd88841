"""A card's back, and its face: the indices, around an ace, pips or a court figure."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from canfield.rules.cards import ACE, JACK, Card
from canfield.table.art.blank import (
    CORNER,
    HEIGHT,
    PAPER,
    WIDTH,
    blank_card,
    paint_drawing,
    paint_plain_panel,
    turn_upside_down,
)
from canfield.table.art.courts import paint_court
from canfield.table.art.glyphs import paint_rank, paint_suit, suit_colour
from canfield.table.art.look import Look


class _Layout(NamedTuple):
    index_x: float
    rank_width: float
    rank_height: float
    mark_height: float
    picture_scale: float


_REGULAR = _Layout(index_x=29, rank_width=40, rank_height=41, mark_height=31, picture_scale=1)
_LARGE = _Layout(index_x=33, rank_width=52, rank_height=52, mark_height=40, picture_scale=0.78)
_INDEX_TOP = 8
_INDEX_GAP = 5
_ACE_HEIGHT = 96
_TIGHT_TOP = 5
_TIGHT_HEIGHT = 27

_PIP_HEIGHT = 47
_HALF_WIDTH, _HALF_HEIGHT = 41, 105

# For each rank, the rows of the two side columns and of the middle one, from -1 (top) to 1.
_ROWS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-1 / 2,)),
    8: ((-1, 0, 1), (-1 / 2, 1 / 2)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def index_height(look: Look) -> float:
    """How much of a card must show for its whole rank to be seen, in card widths."""
    return (_INDEX_TOP + _layout(look).rank_height + 1) / WIDTH


def paint_face(
    painter: QPainter, card: Card, size: QSizeF, look: Look, tight: bool = False
) -> None:
    """Paint a whole face-up card from (0, 0). A `tight` index fits the strip of a long column."""
    layout = _layout(look)
    with blank_card(painter, size):
        painter.setBrush(suit_colour(card.suit, look))
        _paint_picture(painter, card, layout.picture_scale)
        if tight:
            _paint_tight_index(painter, card, look)
        else:
            _paint_index(painter, card, layout, look)
        turn_upside_down(painter)
        _paint_index(painter, card, layout, look)


def paint_back(painter: QPainter, size: QSizeF, look: Look) -> None:
    """Paint a whole face-down card from (0, 0)."""
    with blank_card(painter, size):
        paint_drawing(painter, f"backs/{look.back}")


def paint_small_face(painter: QPainter, card: Card, size: QSizeF, look: Look) -> None:
    """For a card that shares a row of a long column, where its top shows."""
    with blank_card(painter, size, corner=2.5 * CORNER):
        ink = suit_colour(card.suit, look)
        box = QRectF(18, 3 * _TIGHT_TOP + 4, 118, 3 * _TIGHT_HEIGHT + 6)
        paint_rank(painter, card.rank, box, ink, look)
        painter.setBrush(ink)
        paint_suit(painter, card.suit, 186, box.center().y(), box.height())
        paint_suit(painter, card.suit, WIDTH / 2, 250, 130)


def _layout(look: Look) -> _Layout:
    return _LARGE if look.large_indices else _REGULAR


def _paint_tight_index(painter: QPainter, card: Card, look: Look) -> None:
    """Rank and suit side by side, on a band cleared of the picture."""
    painter.fillRect(QRectF(14, 3, WIDTH - 28, 52), QColor(PAPER))
    box = QRectF(12, _TIGHT_TOP, 38, _TIGHT_HEIGHT)
    paint_rank(painter, card.rank, box, suit_colour(card.suit, look), look)
    for x in (68, WIDTH - 26):
        paint_suit(painter, card.suit, x, box.center().y(), _TIGHT_HEIGHT)


def _paint_picture(painter: QPainter, card: Card, scale: float) -> None:
    painter.save()
    painter.translate(WIDTH / 2 * (1 - scale), HEIGHT / 2 * (1 - scale))
    painter.scale(scale, scale)
    if card.rank >= JACK:
        paint_court(painter, card)
    elif card.rank == ACE:
        paint_plain_panel(painter)
        paint_drawing(painter, "ace")
        paint_suit(painter, card.suit, WIDTH / 2, HEIGHT / 2, _ACE_HEIGHT)
    else:
        paint_plain_panel(painter)
        _paint_pips(painter, card)
    painter.restore()


def _paint_index(painter: QPainter, card: Card, layout: _Layout, look: Look) -> None:
    """The suit shows twice: under the rank for sideways fans, and across from it for columns."""
    x, width, height, mark, _ = layout
    box = QRectF(x - width / 2, _INDEX_TOP, width, height)
    paint_rank(painter, card.rank, box, suit_colour(card.suit, look), look)
    paint_suit(painter, card.suit, x, box.bottom() + _INDEX_GAP + mark / 2, mark)
    paint_suit(painter, card.suit, WIDTH - _INDEX_TOP - 2 - mark / 2, _INDEX_TOP + mark / 2, mark)


def _paint_pips(painter: QPainter, card: Card) -> None:
    """Paint the pips with the painter's brush, those of the lower half upside down."""
    sides, middle = _ROWS[card.rank]
    for column, rows in ((-1, sides), (0, middle), (1, sides)):
        for row in rows:
            x, y = WIDTH / 2 + column * _HALF_WIDTH, HEIGHT / 2 + row * _HALF_HEIGHT
            paint_suit(painter, card.suit, x, y, -_PIP_HEIGHT if row > 0 else _PIP_HEIGHT)
