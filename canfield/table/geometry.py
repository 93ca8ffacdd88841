"""Where piles, cards and the panel go on a table of a given size."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from canfield.rules import STANDARD, Card, Move, Pile, Position, RuleSet
from canfield.rules.moves import COLUMNS, FOUNDATIONS
from canfield.table.art import CARD_RATIO
from canfield.table.layouts import (
    CAPTION_HEIGHT,
    MARGIN,
    PITCH,
    TRAY_RIM,
    WASTE_FAN,
    WASTE_STEP,
    PanelNeeds,
    Side,
    layouts,
)

# In card widths.
_COLUMN_STEP = 0.42
_RESERVE_STEP = 0.27
_EDGE = 0.014
_CARDS_PER_EDGE = 5  # a squared pile shows one more edge for this many cards
_NO_PANEL = PanelNeeds()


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
    strip: float = CARD_RATIO
    """How much of the card's height the next one leaves showing, in card widths."""


class Geometry:
    """Everything falls on whole device pixels, which keeps the cards crisp at any scaling."""

    def __init__(
        self,
        size: QSizeF,
        pixel_ratio: float = 1,
        mirrored: bool = False,
        rules: RuleSet = STANDARD,
        panel: PanelNeeds = _NO_PANEL,
    ) -> None:
        self.made_from = size, pixel_ratio, mirrored, rules, panel
        self.size, self.pixel_ratio, self.mirrored, self.rules = self.made_from[:4]
        self._caption_height = CAPTION_HEIGHT
        for _ in range(3):  # taller captions make smaller cards, beside which they are taller still
            choices = layouts(rules, self._caption_height, with_panel=panel.width > 0)
            layout = max(choices, key=lambda layout: layout.card_width(size, panel))
            unit = int(max(layout.card_width(size, panel), 8) * pixel_ratio) / pixel_ratio
            if self._caption_height * unit >= panel.text_line:
                break
            self._caption_height = max(self._caption_height, (panel.text_line + 2) / unit)
        self.card = QSizeF(unit, self._snap(unit * CARD_RATIO))
        blocks, area = layout.arrange(size, panel, unit)
        if mirrored:
            area.moveRight(size.width() - area.left())
        self.panel = area
        """Room that no card at rest ever enters."""
        self.panel_is_strip = layout.panel_side is Side.BOTTOM
        self._floor = (area.top() if self.panel_is_strip else size.height()) - MARGIN * unit / 2
        self._placements: dict[tuple[Pile, int], list[CardPlace]] = {}
        self._corners = {}
        for block, left in blocks:
            x = size.width() - left - block.width * unit if mirrored else left
            for index, pile in enumerate(block.piles):
                corner = QPointF(x + index * PITCH * unit, (MARGIN + block.y) * unit)
                self._corners[pile] = self.snapped(corner)

    def under(self, rules: RuleSet) -> "Geometry":
        """The same table, for other rules."""
        return Geometry(self.size, self.pixel_ratio, self.mirrored, rules, self.made_from[-1])

    def room_for_panel(self, positions: Iterable[Position]) -> QRectF:
        """Its own room and, under the piles, all the felt that these positions leave free."""
        if not self.panel_is_strip:
            return self.panel
        lowest = max(
            (self.extent if pile in COLUMNS else self.caption)(position, pile).bottom()
            for position in positions
            for pile in (Pile.RESERVE, *self.rules.column_piles)
        )
        room = QRectF(self.panel)
        room.setTop(min(room.top(), lowest + MARGIN * self.card.width() / 2))
        return room

    def slot(self, pile: Pile) -> QRectF:
        return QRectF(self._corners[pile], self.card)

    def tray(self) -> QRectF:
        """The frame that sets the foundations apart from the columns."""
        rim = TRAY_RIM * self.card.width()
        foundations = self.slot(FOUNDATIONS[0]).united(self.slot(FOUNDATIONS[-1]))
        return foundations.adjusted(-rim, -rim, rim, rim)

    def caption(self, position: Position, pile: Pile) -> QRectF:
        """The strip under a pile."""
        above, unit = self.slot(pile).united(self.extent(position, pile)), self.card.width()
        strip = QRectF(above.left(), above.bottom(), above.width(), self._caption_height * unit)
        return strip.adjusted(-0.2 * unit, 0, 0.2 * unit, 0)

    def placements(self, position: Position, pile: Pile) -> list[CardPlace]:
        """A placement for each card of a pile, from the bottom."""
        key = pile, len(position.cards(pile))
        if key not in self._placements:
            self._placements[key] = self._place(*key)
        return self._placements[key]

    def outline(self, position: Position, spot: Spot) -> QRectF:
        """The rectangle around the cards of a spot, or the pile's place if it has none."""
        placements = self.placements(position, spot.pile)
        if not (placements and spot.size):
            return self.slot(spot.pile)
        lowest = placements[max(0, len(placements) - spot.size)]
        return QRectF(lowest.corner, self.card).united(QRectF(placements[-1].corner, self.card))

    def visible_part(self, position: Position, card: Card) -> QRectF | None:
        """What the cards on it leave of a card's face; None if that is nothing."""
        pile = next(pile for pile in self.rules.piles if card in position.cards(pile))
        cards, places = position.cards(pile), self.placements(position, pile)
        depth = cards.index(card)
        if not places[depth].face_up or len(cards) - depth > self.fanned(pile, len(cards)):
            return None
        area = QRectF(places[depth].corner, self.card)
        for above in places[depth + 1 : depth + 2]:
            step = above.corner - area.topLeft()
            area.setSize(QSizeF(step.x() or area.width(), step.y() or area.height()))
        return area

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
                    if QRectF(placement.corner, self.card).contains(point):
                        return Spot(pile, size)
                return Spot(pile, min(1, len(placements)))
        return None

    def fanned(self, pile: Pile, count: int) -> int:
        """How many of a pile's cards show, counted from the top."""
        return min(
            count, count if self._fans_down(pile) else WASTE_FAN if pile is Pile.WASTE else 1
        )

    def snapped(self, point: QPointF) -> QPointF:
        return QPointF(self._snap(point.x()), self._snap(point.y()))

    def _fans_down(self, pile: Pile) -> bool:
        return pile in COLUMNS or (pile is Pile.RESERVE and self.rules.reserve_face_up)

    def _place(self, pile: Pile, count: int) -> list[CardPlace]:
        steps = self._steps(pile, count)
        corners = [self.snapped(self._corners[pile] + step) for step in steps]
        fanned_from = count - self.fanned(pile, count)
        overlaps = self._fans_down(pile) and count > 1
        strip = steps[1].y() / self.card.width() if overlaps else CARD_RATIO
        return [
            CardPlace(
                corner,
                face_up=pile is not Pile.STOCK
                and (pile is not Pile.RESERVE or depth >= fanned_from),
                depth=depth,
                covered=depth > 0 and corners[depth + 1 : depth + 2] == [corner],
                casts_shadow=depth == 0 or depth > fanned_from,
                strip=strip if depth < count - 1 else CARD_RATIO,
            )
            for depth, corner in enumerate(corners)
        ]

    def _snap(self, length: float) -> float:
        return round(length * self.pixel_ratio) / self.pixel_ratio

    def _steps(self, pile: Pile, count: int) -> list[QPointF]:
        unit = self.card.width()
        if self._fans_down(pile):
            longest, caption = (
                (_COLUMN_STEP, 0) if pile in COLUMNS else (_RESERVE_STEP, self._caption_height)
            )
            room = self._floor - caption * unit - self.slot(pile).bottom()
            step = min(longest * unit, room / max(1, count - 1))
            return [QPointF(0, depth * step) for depth in range(count)]
        if pile is Pile.WASTE:
            first = count - self.fanned(pile, count)
            return [QPointF(max(0, depth - first) * WASTE_STEP * unit, 0) for depth in range(count)]
        edge = 0 if pile in FOUNDATIONS else _EDGE * unit
        return [QPointF(0, -edge * (depth // _CARDS_PER_EDGE)) for depth in range(count)]
