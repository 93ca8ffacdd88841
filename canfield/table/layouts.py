"""The ways to arrange the piles and the panel. Lengths are in card widths, unless in pixels."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from canfield.rules import Pile, RuleSet
from canfield.rules.moves import FOUNDATIONS
from canfield.table.art import CARD_RATIO

MARGIN = 0.2
PITCH = 1.13
WASTE_FAN = 3
WASTE_STEP = 0.25
CAPTION_HEIGHT = 0.3
TRAY_RIM = 0.1

_WASTE_WIDTH = 1 + (WASTE_FAN - 1) * WASTE_STEP
_TALON_WIDTH = PITCH + _WASTE_WIDTH
_GAP = 0.3
_COLUMN_ROOM = 4.9  # keeps the indices of a 26-card column readable
_WIDEST_PANEL = 1.35  # times the width that it needs


class PanelNeeds(NamedTuple):
    """The least room for the panel, in pixels."""

    width: float = 0
    height: float = 0
    strip_height: float = 0
    """Its height when it runs the whole width of the table instead."""
    text_line: float = 0
    """The height of a line of the system's text, which the piles' captions need too."""


class Side(Enum):
    LEFT = auto()
    RIGHT = auto()
    BOTTOM = auto()


class Block(NamedTuple):
    """Piles that keep their order when the table is mirrored."""

    piles: tuple[Pile, ...]
    x: float
    y: float

    @property
    def width(self) -> float:
        return _WASTE_WIDTH if self.piles == (Pile.WASTE,) else (len(self.piles) - 1) * PITCH + 1


class TableLayout(NamedTuple):
    blocks: tuple[Block, ...]
    """The columns come last."""
    panel_side: Side
    above_panel: tuple[Block, ...] = ()
    """The piles that share the panel's side of the table."""
    panel_top: float = -TRAY_RIM

    def card_width(self, table: QSizeF, panel: PanelNeeds) -> float:
        """The largest, in pixels, that leaves room for everything."""
        lowest = max(block.y for block in self.blocks) + CARD_RATIO + TRAY_RIM
        across = _width(self.blocks) + 2 * MARGIN
        down = max(self.blocks[-1].y + _COLUMN_ROOM, lowest) + 2 * MARGIN
        if self.panel_side is Side.BOTTOM:
            return min(table.width() / across, (table.height() - panel.strip_height) / down)
        return min(
            table.width() / (across + self._piles_above_width()),
            (table.width() - panel.width) / (across + _GAP - 2 * TRAY_RIM),
            table.height() / down,
            (table.height() - panel.height) / (self.panel_top + 2 * MARGIN),
        )

    def arrange(
        self, table: QSizeF, panel: PanelNeeds, unit: float
    ) -> tuple[list[tuple[Block, float]], QRectF]:
        """Each block with its left edge, and the panel, in pixels."""
        width, edge = _width(self.blocks) * unit, (MARGIN - TRAY_RIM) * unit
        if self.panel_side is Side.BOTTOM:
            left = (table.width() - width) / 2
            top = table.height() - panel.strip_height - edge
            strip = QRectF(edge, top, table.width() - 2 * edge, panel.strip_height)
            return [(block, left + block.x * unit) for block in self.blocks], strip
        gap, above = (_GAP - TRAY_RIM) * unit, _width(self.above_panel) * unit
        spare = table.width() - width - gap - MARGIN * unit - edge
        side = min(spare, max(_WIDEST_PANEL * panel.width, above + 2 * TRAY_RIM * unit))
        if self.panel_side is Side.LEFT:
            panel_left = edge + (spare - side) / 2
            left = panel_left + side + gap
        else:
            left = MARGIN * unit + (spare - side) / 2
            panel_left = left + width + gap
        top = (MARGIN + self.panel_top) * unit
        above_left = panel_left + (side - above) / 2
        return [
            *((block, left + block.x * unit) for block in self.blocks),
            *((block, above_left + block.x * unit) for block in self.above_panel),
        ], QRectF(panel_left, top, side, table.height() - top - edge)

    def _piles_above_width(self) -> float:
        return _width(self.above_panel) + _GAP


def layouts(rules: RuleSet, caption_height: float, *, with_panel: bool) -> list[TableLayout]:
    """Wide, square and tall. The one that gives the largest cards is used."""
    row = CARD_RATIO + caption_height + 0.16
    columns, middle = rules.column_piles, _TALON_WIDTH + _GAP
    talon = (Block((Pile.STOCK,), 0, 0), Block((Pile.WASTE,), PITCH, 0))
    left = (*talon, Block((Pile.RESERVE,), PITCH, row))
    second_row = CARD_RATIO + 0.13
    two_by_two = (Block(FOUNDATIONS[:2], 0, 0), Block(FOUNDATIONS[2:], 0, second_row))
    wide = (*left, Block(columns, middle, 0))
    indent = (len(FOUNDATIONS) - len(columns)) * PITCH / 2
    right = (Block(FOUNDATIONS, 0, 0), Block(columns, indent, row))
    square = (*left, *_shifted(right, middle))
    reserve_left = _width(two_by_two) + _GAP
    beside_tall_panel = (
        *talon,
        *(block._replace(y=block.y + row) for block in two_by_two),
        Block((Pile.RESERVE,), reserve_left, row),
        Block(columns, reserve_left + 1 + _GAP, 0),
    )
    found = [
        TableLayout(wide, Side.RIGHT, two_by_two, second_row + CARD_RATIO + 2 * TRAY_RIM),
        TableLayout((*_shifted(two_by_two, _width(wide) + _GAP + TRAY_RIM), *wide), Side.RIGHT),
        TableLayout(square, Side.RIGHT),
        TableLayout(square, Side.BOTTOM),
    ]
    if with_panel:
        found.append(TableLayout(beside_tall_panel, Side.RIGHT))
    if rules.reserve_face_up:  # it fans downwards, where the others have the panel or a column
        return found
    tall = (
        Block(FOUNDATIONS, 0, 0),
        *(block._replace(y=row) for block in talon),
        Block((Pile.RESERVE,), 3 * PITCH, row),
        Block(columns, indent, 2 * row),
    )
    under_reserve = row + CARD_RATIO + caption_height + TRAY_RIM
    return [
        *found,
        TableLayout(right, Side.LEFT, left, under_reserve),
        TableLayout(tall, Side.BOTTOM),
    ]


def _shifted(blocks: tuple[Block, ...], across: float) -> tuple[Block, ...]:
    return tuple(block._replace(x=block.x + across) for block in blocks)


def _width(blocks: tuple[Block, ...]) -> float:
    return max((block.x + block.width for block in blocks), default=0)
