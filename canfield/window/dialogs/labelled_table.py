"""The picture of the rules page: a game under way, with the name of each part of the table."""

from functools import reduce

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPixmap

from canfield.language import tr
from canfield.rules import Link, Pile, parse_moves
from canfield.rules.moves import COLUMNS, FOUNDATIONS
from canfield.table import art
from canfield.table.art import Look
from canfield.table.geometry import Geometry
from canfield.table.snapshot import table_picture
from canfield.window.lessons.tutorial import DEAL
from canfield.window.widgets.theme import Theme, faded
from canfield.wording.names import pile_name, rank_name

_TABLE = QSizeF(620, 330)
_PICTURE = QRectF(0, 0, _TABLE.width(), 240)
_SAMPLE = Link(DEAL, moves=parse_moves("rf rf r2 r1 42 23x3 s"))  # it has a king on an ace
_LABEL_PIXELS = 13


def labelled_table(look: Look, pixel_ratio: float, *, mirrored: bool) -> QPixmap:
    position, geometry = _SAMPLE.position(), Geometry(_TABLE, pixel_ratio, mirrored)
    theme = Theme(art.table_colour(look), _LABEL_PIXELS)
    pixmap = table_picture(position, geometry, _PICTURE, look)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for pile in FOUNDATIONS:
            if not position.cards(pile):
                sign = QRectF(QPointF(), QSizeF(0.5, 0.5) * geometry.card.width())
                sign.moveCenter(geometry.slot(pile).center())
                art.paint_rank(painter, position.base, sign, faded(theme.ink, 0.5), look)
        for name, piles in _parts().items():
            area = reduce(QRectF.united, (geometry.extent(position, pile) for pile in piles))
            _paint_label(painter, name, area, theme, framed=len(piles) > 1)
    return pixmap


def caption() -> str:
    """Says what the labels cannot, and stands for the picture with a screen reader."""
    words = tr(
        "The table after a few moves: the stock, the waste, the reserve, four columns and four "
        "foundations. Here the base rank is {rank}."
    )
    return words.format(rank=rank_name(_SAMPLE.position().base))


def _parts() -> dict[str, tuple[Pile, ...]]:
    return {
        **{pile_name(pile): (pile,) for pile in (Pile.STOCK, Pile.WASTE, Pile.RESERVE)},
        tr("Columns"): COLUMNS,
        tr("Foundations"): FOUNDATIONS,
    }


def _paint_label(painter: QPainter, name: str, area: QRectF, theme: Theme, *, framed: bool) -> None:
    painter.setFont(theme.font(1, bold=True))
    if framed:
        painter.setPen(theme.gold)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(area.adjusted(-5, -5, 5, 13), 8, 8)
    label = QRectF(0, 0, QFontMetricsF(painter.font()).horizontalAdvance(name) + 14, 19)
    label.moveCenter(QPointF(area.center().x(), area.bottom() + 13))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.gold)
    painter.drawRoundedRect(label, label.height() / 2, label.height() / 2)
    painter.setPen(theme.rail)
    painter.drawText(label, Qt.AlignmentFlag.AlignCenter, name)
