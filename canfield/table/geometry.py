"""Where piles, cards, the strip and the panel go on a table of a given size.

There is one arrangement. A table too narrow for it has the reserve under the waste:

    stock waste           F F F F         stock waste    F F F F
    strip        reserve  C C C C               reserve  C C C C
                                          strip

Lengths are in card widths, unless in pixels.
"""

from math import ceil, hypot
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from canfield.rules import STANDARD, Card, Move, Pile, Position, RuleSet
from canfield.rules.moves import COLUMNS, FOUNDATIONS
from canfield.table.art import CARD_RATIO

COLUMN_STEP = 0.36
"""The most that shows of a card in a column."""

_ABREAST = 3  # small cards in a row of a long column
_STOCK_TO_WASTE = 1.16
_WASTE_FAN, _WASTE_STEP = 3, 0.25
_TALON = _STOCK_TO_WASTE + 1 + (_WASTE_FAN - 1) * _WASTE_STEP
_MARGIN = 0.16
_CAPTION = 0.3
_UNDER_CAPTION = 0.08
_RESERVE_STEP = 0.27
_INDEX_STEP = 0.2  # shows a whole rank
_PLAIN_COLUMN = 14  # up to this many cards, a column never needs small ones
_COLUMN_ROOM = CARD_RATIO + (_PLAIN_COLUMN - 1) * _INDEX_STEP
_STRIP_ROOM = 2.4
_MOST_SPARE_HEIGHT = 1.6  # the rest is margin
_EDGE = 0.011
_CARDS_PER_EDGE = 5  # a squared pile shows one more edge for this many cards

_LEAST_WIDE_CARD = 80  # pixels: with smaller cards, the reserve goes under the waste
_PANEL_BELOW_GAIN = 1.18  # how much larger the cards must be for the panel to go below them
_WIDEST_PANEL = 1.15  # times the width that it needs


class PanelNeeds(NamedTuple):
    """The least room for the panel, in pixels."""

    width: float = 0
    """Beside the piles, where it has the table's whole height."""
    height: float = 0
    """Below the piles, where it has their whole width."""
    text_line: float = 0
    """The height of a line of the system's text, which the captions need."""


class Spot(NamedTuple):
    """The top `size` cards of a pile; the empty place of a pile has size 0."""

    pile: Pile
    size: int


class CardPlace(NamedTuple):
    corner: QPointF
    face_up: bool
    depth: int
    covered: bool
    """Whether nothing of the card shows, not even its shadow."""
    casts_shadow: bool
    showing: float = CARD_RATIO
    """How much of its height the next row of a column leaves showing."""
    small: bool = False
    """Whether it shares its row of a long column."""

    @property
    def overlapped(self) -> bool:
        return self.showing < CARD_RATIO


class _Plan(NamedTuple):
    wide: bool
    """Whether the reserve stands between the strip and the columns."""
    panel_below: bool

    @property
    def gap(self) -> float:
        """The least between groups of piles."""
        return 0.32 if self.wide else 0.2

    @property
    def pitch(self) -> float:
        """The least from a column to the next."""
        return 1.14 if self.wide else 1.09

    @property
    def gaps(self) -> int:
        return 1 + self.wide + (not self.panel_below)

    @property
    def width(self) -> float:
        """All but the panel."""
        piles = _TALON + self.wide + (len(FOUNDATIONS) - 1) * self.pitch + 1
        return piles + self.gaps * self.gap + 2 * _MARGIN

    def height(self, unit: float, text_line: float) -> float:
        """In pixels, without the panel."""
        caption = max(_CAPTION * unit, text_line)
        lower = _COLUMN_ROOM * unit
        if not self.wide:
            lower = (CARD_RATIO + _STRIP_ROOM) * unit + 2 * caption
        return (2 * _MARGIN + CARD_RATIO + _UNDER_CAPTION) * unit + caption + lower

    def card_width(self, table: QSizeF, panel: PanelNeeds) -> float:
        """The largest, in pixels, that leaves room for everything."""
        across = table.width() - (0 if self.panel_below else panel.width)
        down = table.height() - (panel.height if self.panel_below else 0)
        captions = self.height(0, panel.text_line)
        without_captions = self.height(1, 0) - self.height(0, _CAPTION)
        return min(
            across / self.width, down / self.height(1, 0), (down - captions) / without_captions
        )


def _plan(table: QSizeF, rules: RuleSet, panel: PanelNeeds) -> _Plan:
    def card_width(plan: _Plan) -> float:
        return plan.card_width(table, panel)

    # An open reserve fans down over the place that the strip has in a narrow table.
    beside, below = _Plan(True, panel_below=False), _Plan(rules.reserve_face_up, panel_below=True)
    if card_width(beside) < _LEAST_WIDE_CARD and not rules.reserve_face_up:
        beside = max(beside, beside._replace(wide=False), key=card_width)
    gains = card_width(below) > _PANEL_BELOW_GAIN * card_width(beside)
    return below if gains else beside


class Geometry:
    """Everything falls on whole device pixels, which keeps the cards crisp at any scaling."""

    def __init__(
        self,
        size: QSizeF,
        pixel_ratio: float = 1,
        mirrored: bool = False,
        rules: RuleSet = STANDARD,
        panel: PanelNeeds = PanelNeeds(),  # noqa: B008
    ) -> None:
        self.made_from = size, pixel_ratio, mirrored, rules, panel
        self.size, self.pixel_ratio, self.mirrored, self.rules = self.made_from[:4]
        plan = _plan(size, rules, panel)
        unit = int(max(plan.card_width(size, panel), 8) * pixel_ratio) / pixel_ratio
        self.card = QSizeF(unit, self._snap(unit * CARD_RATIO))
        self.small_card = small_size(self.card, pixel_ratio)
        self.caption_height = max(_CAPTION * unit, panel.text_line)
        self.panel_is_below = plan.panel_below
        self.panel = QRectF()
        """Room that no card at rest ever enters."""
        self.strip = QRectF()
        """Room for the cards already seen, and their title."""
        self._corners: dict[Pile, QPointF] = {}
        self._placements: dict[tuple[Pile, int], list[CardPlace]] = {}
        self._arrange(plan, panel)

    def under(self, rules: RuleSet) -> "Geometry":
        """The same table, for other rules."""
        return Geometry(self.size, self.pixel_ratio, self.mirrored, rules, self.made_from[-1])

    def slot(self, pile: Pile) -> QRectF:
        return QRectF(self._corners[pile], self.card)

    def marked_place(self, pile: Pile) -> QRectF:
        """What is printed on the felt. The waste's place is that of its whole fan."""
        fan = (_WASTE_FAN - 1) * _WASTE_STEP * self.card.width() if pile is Pile.WASTE else 0
        return self.slot(pile).adjusted(0, 0, self._snap(fan), 0)

    def caption(self, pile: Pile) -> QRectF:
        """The line under a pile, or over one that fans down. The foundations share theirs."""
        overhang = _MARGIN * self.card.width()
        area = self.marked_place(pile).adjusted(-overhang, 0, overhang, 0)
        if pile in FOUNDATIONS:
            area = self.slot(FOUNDATIONS[0]) | self.slot(FOUNDATIONS[-1])
        above = Pile.STOCK if self._fans_down(pile) else pile
        return QRectF(area.left(), self.slot(above).bottom(), area.width(), self.caption_height)

    def placements(self, position: Position, pile: Pile) -> list[CardPlace]:
        """A placement for each card of a pile, from the bottom."""
        return self.places(pile, len(position.cards(pile)))

    def places(self, pile: Pile, count: int) -> list[CardPlace]:
        """The same, for a pile of that many cards."""
        if (pile, count) not in self._placements:
            self._placements[pile, count] = self._place(pile, count)
        return self._placements[pile, count]

    def outline(self, position: Position, spot: Spot) -> QRectF:
        """The rectangle around the cards of a spot, or the pile's place if it has none."""
        placements = self.placements(position, spot.pile)
        if not (placements and spot.size):
            return self.slot(spot.pile)
        lowest = placements[max(0, len(placements) - spot.size)]
        return self._area(lowest) | self._area(placements[-1])

    def grip(self, position: Position, spot: Spot) -> QRectF:
        """What shows of the card by which a spot is taken, or the pile's place if it has none."""
        placements = self.placements(position, spot.pile)[-spot.size :]
        if not (placements and spot.size):
            return self.slot(spot.pile)
        area = self._area(placements[0])
        area.setHeight(min(area.height(), placements[0].showing * self.card.width()))
        if spot.pile is Pile.WASTE and placements[1:]:
            area.setRight(placements[1].corner.x())
        return area

    def frame(self, position: Position, spot: Spot) -> QRectF:
        """What to outline for a spot: its cards, or only the first where that shares a row."""
        first = self.placements(position, spot.pile)[-spot.size :][:1]
        shares = spot.size and first and first[0].small
        return self.grip(position, spot) if shares else self.outline(position, spot)

    def visible_part(self, position: Position, card: Card) -> QRectF | None:
        """What the cards on it leave of a card's face; None if that is nothing."""
        pile = next(pile for pile in self.rules.piles if card in position.cards(pile))
        cards = position.cards(pile)
        size = len(cards) - cards.index(card)
        shows = pile is not Pile.STOCK and size <= self.fanned(pile, len(cards))
        return self.grip(position, Spot(pile, size)) if shows else None

    def extent(self, position: Position, pile: Pile) -> QRectF:
        return self.outline(position, Spot(pile, len(position.cards(pile))))

    def target_of(self, position: Position, move: Move) -> QRectF:
        """The card, or the empty place, on which a legal move puts its cards."""
        return self.outline(position, Spot(position.landing(move), 1))

    def spot_at(self, position: Position, point: QPointF) -> Spot | None:
        """What lies under a point once the cards have landed, wherever they may be flying."""
        for pile in self.rules.piles:
            if self.extent(position, pile).contains(point):
                placements = self.placements(position, pile)
                fan = placements[len(placements) - self.fanned(pile, len(placements)) :]
                for size, placement in enumerate(reversed(fan), start=1):
                    if self._area(placement).contains(point):
                        return Spot(pile, size)
                return Spot(pile, min(1, len(placements)))
        return None

    def fanned(self, pile: Pile, count: int) -> int:
        """How many of a pile's cards show, counted from the top."""
        return min(
            count, count if self._fans_down(pile) else _WASTE_FAN if pile is Pile.WASTE else 1
        )

    def snapped(self, point: QPointF) -> QPointF:
        return QPointF(self._snap(point.x()), self._snap(point.y()))

    def _arrange(self, plan: _Plan, needs: PanelNeeds) -> None:
        """Spare room goes between the piles and to the panel, and the rest around them all."""
        unit, table = self.card.width(), self.size
        margin, beside = _MARGIN * unit, 0 if plan.panel_below else needs.width
        spare = max(0, table.width() - beside - plan.width * unit)
        air = min(0.07 * spare, 0.14 * unit)
        gap, pitch = plan.gap * unit + 1.5 * air, plan.pitch * unit + air
        spare -= (1.5 * plan.gaps + len(FOUNDATIONS) - 1) * air
        panel_width = min(beside + spare / 3, _WIDEST_PANEL * beside)
        left = margin + (spare - (panel_width - beside)) / 2
        reserve = left + (_TALON * unit + gap if plan.wide else _STOCK_TO_WASTE * unit)
        columns = (reserve + unit if plan.wide else left + _TALON * unit) + gap
        right = columns + (len(FOUNDATIONS) - 1) * pitch + unit

        height = plan.height(unit, needs.text_line)
        spare = max(0, table.height() - height - (needs.height if plan.panel_below else 0))
        longer = min(spare * (0.3 if plan.panel_below else 0.85), _MOST_SPARE_HEIGHT * unit)
        top = margin + (spare - longer) * (0.25 if plan.panel_below else 0.5)
        second_row = top + self.card.height() + self.caption_height + _UNDER_CAPTION * unit
        self._floor = top + height + longer - 2 * margin

        def placed(x: float, y: float, width: float, bottom: float) -> QRectF:
            corner = self.snapped(QPointF(table.width() - x - width if self.mirrored else x, y))
            return QRectF(corner, QSizeF(width, bottom - corner.y()))

        for piles, x, y, width in (
            ((Pile.STOCK,), left, top, unit),
            ((Pile.WASTE,), left + _STOCK_TO_WASTE * unit, top, (_TALON - _STOCK_TO_WASTE) * unit),
            ((Pile.RESERVE,), reserve, second_row, unit),
            (FOUNDATIONS, columns, top, right - columns),
        ):
            for index, pile in enumerate(piles):
                corner = placed(x, y, width, y).topLeft() + QPointF(index * pitch, 0)
                self._corners[pile] = self.snapped(corner)
        count = self.rules.column_count
        above = FOUNDATIONS[-count:] if self.mirrored else FOUNDATIONS[:count]
        for column, foundation in zip(self.rules.column_piles, above, strict=True):
            self._corners[column] = QPointF(self.slot(foundation).x(), self._snap(second_row))

        under_reserve = second_row + (second_row - top)
        strip_top = second_row if plan.wide else under_reserve
        self.strip = placed(left, strip_top, _TALON * unit, self._floor)
        if plan.panel_below:
            side = margin if right - left < 1.5 * needs.width else left
            bottom = table.height() - top
            self.panel = placed(side, self._floor + margin / 2, table.width() - 2 * side, bottom)
        else:
            self.panel = placed(right + gap, top, panel_width, table.height() - min(top, margin))

    def _fans_down(self, pile: Pile) -> bool:
        return pile in COLUMNS or (pile is Pile.RESERVE and self.rules.reserve_face_up)

    def _area(self, place: CardPlace) -> QRectF:
        return QRectF(place.corner, self.small_card if place.small else self.card)

    def _place(self, pile: Pile, count: int) -> list[CardPlace]:
        if self._fans_down(pile):
            return self._fan_down(pile, count)
        unit, first = self.card.width(), count - self.fanned(pile, count)
        if pile is Pile.WASTE:
            steps = [QPointF(max(0, it - first) * _WASTE_STEP * unit, 0) for it in range(count)]
        else:
            edge = 0 if pile in FOUNDATIONS else _EDGE * unit
            steps = [QPointF(0, -edge * (it // _CARDS_PER_EDGE)) for it in range(count)]
        corners = [self.snapped(self._corners[pile] + step) for step in steps]
        return [
            CardPlace(
                corner,
                face_up=pile is not Pile.STOCK and (pile is not Pile.RESERVE or depth >= first),
                depth=depth,
                covered=depth > 0 and corners[depth + 1 : depth + 2] == [corner],
                casts_shadow=depth == 0 or depth > first,
            )
            for depth, corner in enumerate(corners)
        ]

    def _fan_down(self, pile: Pile, count: int) -> list[CardPlace]:
        """Where the rows would hide the ranks, the cards after the first go small, three abreast.

        Only as many do as must, and they stay as they are while the column grows.
        """
        unit, slot = self.card.width(), self.slot(pile)
        room = self._floor - slot.bottom()
        most_rows = max(_PLAIN_COLUMN, 1 + int(room / (_INDEX_STEP * unit)))
        shared = max(0, min(ceil((count - most_rows) / (_ABREAST - 1)), (count - 2) // _ABREAST))
        rows = count - shared * (_ABREAST - 1)
        longest = COLUMN_STEP if pile in COLUMNS else _RESERVE_STEP
        step = min(longest * unit, room / max(1, (most_rows if shared else rows) - 1, rows - 1))
        across = (unit - self.small_card.width()) / (_ABREAST - 1)
        places: list[CardPlace] = []
        for row in range(rows):
            small = 1 <= row <= shared
            for lane in range(_ABREAST if small else 1):
                corner = self.snapped(slot.topLeft() + QPointF(lane * across, row * step))
                showing = step / unit if row < rows - 1 else CARD_RATIO
                places.append(CardPlace(corner, True, len(places), False, True, showing, small))
        return places

    def _snap(self, length: float) -> float:
        return round(length * self.pixel_ratio) / self.pixel_ratio


def distance(point: QPointF, area: QRectF) -> float:
    across = max(area.left() - point.x(), point.x() - area.right(), 0)
    return hypot(across, max(area.top() - point.y(), point.y() - area.bottom(), 0))


def small_size(card: QSizeF, pixel_ratio: float) -> QSizeF:
    """That of the cards that share a row of a long column, which they fill."""
    pixels = card * (pixel_ratio / _ABREAST)
    return QSizeF(ceil(pixels.width()), ceil(pixels.height())) / pixel_ratio
