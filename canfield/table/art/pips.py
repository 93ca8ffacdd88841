"""Where the pips go on the cards from two to ten."""

from PySide6.QtGui import QPainter

from canfield.rules.cards import Card
from canfield.table.art.blank import HEIGHT, WIDTH
from canfield.table.art.suits import paint_suit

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


def paint_pips(painter: QPainter, card: Card) -> None:
    """Paint the pips with the painter's brush, those of the lower half upside down."""
    sides, middle = _ROWS[card.rank]
    for column, rows in ((-1, sides), (0, middle), (1, sides)):
        for row in rows:
            x, y = WIDTH / 2 + column * _HALF_WIDTH, HEIGHT / 2 + row * _HALF_HEIGHT
            paint_suit(painter, card.suit, x, y, -_PIP_HEIGHT if row > 0 else _PIP_HEIGHT)
