"""The picture of the rules page: a game under way, with the name of each part of the table."""

from functools import reduce

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPixmap

from canfield.engine.game import Change, Game
from canfield.language import tr
from canfield.rules import Link, Pile, parse_moves
from canfield.rules.moves import COLUMNS, FOUNDATIONS
from canfield.table import art
from canfield.table.art import Look
from canfield.table.geometry import Geometry
from canfield.table.pictures import picture
from canfield.table.scene import TableScene
from canfield.window.widgets.theme import Theme
from canfield.wording.names import rank_name

_TABLE = QSizeF(660, 400)
_SAMPLE = Link(89308969, moves=parse_moves("rf rf r2 r1 42 23x3 s s s s"))  # a king on an ace
_LABEL_PIXELS = 12
_LABEL_HEIGHT = 20
_MARGIN = 10


def labelled_table(look: Look, pixel_ratio: float, *, mirrored: bool) -> QPixmap:
    """The real table, which names all its parts but the foundations and the columns."""
    owner, game = QObject(), Game(_SAMPLE)
    scene, geometry = TableScene(owner), Geometry(_TABLE, pixel_ratio, mirrored)
    scene.set_look(look)
    scene.want_strip(True)
    scene.show_game(game, Change.RESUMED)
    scene.set_geometry(geometry)
    scene.settle()
    foundations, columns = (
        reduce(QRectF.united, (geometry.extent(game.position, pile) for pile in piles))
        for piles in (FOUNDATIONS, COLUMNS)
    )
    piles = geometry.extent(game.position, Pile.STOCK) | foundations | scene.strip.areas[-1]
    area = QRectF(piles.adjusted(-_MARGIN, -_MARGIN, _MARGIN, 3.5 * _MARGIN).toRect())
    area &= scene.sceneRect()
    theme = Theme(art.table_colour(look), _LABEL_PIXELS)

    def paint(painter: QPainter) -> None:
        painter.translate(-area.topLeft())
        scene.render(painter, area, area)
        beside = QPointF(geometry.slot(Pile.RESERVE).center().x(), foundations.center().y())
        under = QPointF(columns.center().x(), columns.bottom() + _LABEL_HEIGHT)
        name = tr("Foundations")
        _paint_label(painter, f"← {name}" if mirrored else f"{name} →", beside, theme)
        _paint_label(painter, tr("Columns"), under, theme)

    return picture(area.size(), pixel_ratio, paint)


def caption() -> str:
    """Says what the labels cannot, and stands for the picture with a screen reader."""
    words = tr(
        "The table after a few moves: the stock, the waste, the reserve, four columns and four "
        "foundations. Here the base rank is {rank}."
    )
    return words.format(rank=rank_name(_SAMPLE.position().base))


def _paint_label(painter: QPainter, name: str, centre: QPointF, theme: Theme) -> None:
    painter.setFont(theme.font(1, bold=True))
    label = QRectF(0, 0, QFontMetricsF(painter.font()).horizontalAdvance(name) + 12, _LABEL_HEIGHT)
    label.moveCenter(centre)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.gold)
    painter.drawRoundedRect(label, label.height() / 2, label.height() / 2)
    painter.setPen(theme.rail)
    painter.drawText(label, Qt.AlignmentFlag.AlignCenter, name)
