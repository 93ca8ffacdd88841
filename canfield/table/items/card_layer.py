"""The 52 card items, and how they travel to where a position puts them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import cbrt, hypot, pi, sin

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsRectItem, QGraphicsScene

from canfield.rules import DECK, Card
from canfield.table.geometry import CardPlace, Geometry
from canfield.table.items.animator import Animator
from canfield.table.pictures import SHADOW_BLUR, CardPictures, Face

FLYING_Z = 200
HELD_Z = 400
LONGEST_FLIGHT_SECONDS = 0.3
_ARRIVED = 0.1  # card widths from its place: a card that near looks as if it had landed

# How far the shadow falls, in card widths.
_DROP_AT_REST = 0.012
_DROP_WHEN_LIFTED = 0.07


def pixmap_item(parent: QGraphicsItem | None = None) -> QGraphicsPixmapItem:
    item = QGraphicsPixmapItem(parent)
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    return item


class CardItem(QGraphicsRectItem):
    """Holds two plain pixmap items, so that no Python runs while a frame is painted."""

    def __init__(self, card: Card, pictures: CardPictures) -> None:
        super().__init__()
        self.card = card
        self.turn = 0.0
        """0 shows the back, 1 the face; in between, the card is turning over."""
        self.tight = self.small = False
        self.overlapped = False
        """Whether it lies in a column, under another card."""
        self._pictures = pictures
        self._lifted = False
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self._shadow = pixmap_item(self)
        self._side = pixmap_item(self)

    @property
    def face_up(self) -> bool:
        return self.turn > 0.5

    @property
    def shown(self) -> Face | None:
        """None while its back shows."""
        return Face(self.card, self.tight and not self.small, self.small) if self.face_up else None

    @property
    def pixmap(self) -> QPixmap:
        return self._side.pixmap()

    def paint_elsewhere(self, painter: QPainter) -> None:
        """Paint it as the scene would, with a painter whose units are the scene's."""
        for part in filter(QGraphicsItem.isVisible, (self._shadow, self._side)):
            painter.save()
            painter.setTransform(part.sceneTransform(), True)
            painter.drawPixmap(0, 0, part.pixmap())
            painter.restore()

    def set_shadow(self, visible: bool, *, lifted: bool = False) -> None:
        self._shadow.setVisible(visible and not self.small)
        self._lifted = lifted

    def refresh(self) -> None:
        """Show the right picture, at the right size, as far turned as the card is."""
        if self._pictures.on_hold or not self.isVisible():
            return
        width = self._pictures.width_of(self.shown)
        narrowing = max(0.02, abs(2 * self.turn - 1))
        side = self._pictures.side(self.shown)
        scale = width / side.deviceIndependentSize().width()
        turning = QTransform(narrowing, 0, 0, 1, width * (1 - narrowing) / 2, 0)
        _show(self._side, side, QTransform.fromScale(scale, scale) * turning)
        drop = (_DROP_WHEN_LIFTED if self._lifted else _DROP_AT_REST) * width
        blur = SHADOW_BLUR * width
        offset = QTransform.fromTranslate(drop / 3 - blur, drop - blur)
        _show(self._shadow, self._pictures.shadow(top_only=self.overlapped), offset * turning)


def _show(item: QGraphicsPixmapItem, pixmap: QPixmap, transform: QTransform) -> None:
    if item.pixmap().cacheKey() != pixmap.cacheKey():
        item.setPixmap(pixmap)
    item.setTransform(transform)


class CardLayer(QObject):
    carried = Signal(object)
    """The items of the cards that are held, or were last, each time that they move."""

    def __init__(self, scene: QGraphicsScene, animator: Animator, pictures: CardPictures) -> None:
        super().__init__(scene)
        self.items = {card: CardItem(card, pictures) for card in DECK}
        self._animator, self._pictures = animator, pictures
        self._homes: dict[Card, CardPlace] = {}
        self._held: Sequence[Card] = ()
        self._last_held: Sequence[Card] = ()
        self._in_hand: Sequence[CardPlace] = ()
        self._corner = QPointF()
        self._flights = 0
        for item in self.items.values():
            scene.addItem(item)
        animator.rested.connect(self._hide_covered)
        animator.advanced.connect(self._tell_carried)

    def home(self, card: Card) -> QPointF:
        return self._homes[card].corner

    @property
    def last_held_area(self) -> QRectF:
        """That of the held card which lies on the others."""
        item = self.items[self._held[-1]]
        return QRectF(item.pos(), self._pictures.size)

    def put(self, homes: Mapping[Card, CardPlace]) -> None:
        """Put every card in its place at once."""
        self._homes, self._held = dict(homes), ()
        for card, item in self.items.items():
            self._animator.stop(card)
            item.hide()
            self._land(card)
        self._tell_carried()

    def send(self, homes: Mapping[Card, CardPlace], delays: Mapping[Card, float] = {}) -> float:
        """Fly the cards whose place has changed, and those that were held, to their places.

        Returns the seconds until the held cards seem to have arrived; if none were, until all do.
        """
        seconds = 0.0
        previous, held = self._homes, self._held
        self._homes, self._held = dict(homes), ()
        self._flights = self._flights if self._animator.running else 0
        for card, home in homes.items():
            before, item = previous[card], self.items[card]
            moved = (home.corner, home.face_up) != (before.corner, before.face_up)
            seen = item.isVisible() or not home.covered or card in delays
            if card in held or (moved and seen):
                arrival = self._fly(card, delays.get(card, 0))
                seconds = max(seconds, arrival if card in held or not held else 0)
            elif moved or (home != before and not self._animator.moves(card)):
                self._animator.stop(card)
                self._land(card)
        self._hide_covered()
        self._tell_carried()
        return seconds

    def hold(self, cards: Sequence[Card], corner: QPointF, geometry: Geometry) -> None:
        """Carry cards above everything, the first of them with its corner at a point."""
        if cards != self._held:
            self._held = self._last_held = cards
            self._in_hand = [self._homes[card] for card in cards]
            self._lift(cards)
        self._corner = geometry.snapped(corner)
        self._place_held()

    def lay_out_held(self, places: Sequence[CardPlace]) -> None:
        """Arrange the held cards otherwise than they lay in their pile."""
        self._in_hand = places
        for card, place in zip(self._held, places, strict=True):
            self._shape(card, place)
        self._lift(self._held)
        self._place_held()

    def release(self) -> None:
        """Let held cards glide back."""
        if self._held:
            self.send(self._homes)

    def shake(self, cards: Sequence[Card]) -> None:
        self.release()
        self._uncover(cards[0])
        for card in cards:
            self._shake(card)
        self._hide_covered()

    def reveal(self, *cards: Card) -> None:
        """Show cards that may have been hidden because they were covered."""
        for card in cards:
            self.items[card].show()
            self.items[card].refresh()

    def visible_sides(self) -> list[Face | None]:
        return [item.shown for item in self.items.values() if item.isVisible()]

    def painting_steps(self, sides: Iterable[Face | None]) -> Iterator[None]:
        """Paints those that are missing or outdated, and pauses after each."""
        for side in sides:
            if not self._pictures.is_crisp(side):
                self._pictures.repaint(side)
                for item in self.items.values():
                    if item.shown == side:
                        item.refresh()
                yield

    def paint_shadows(self) -> None:
        self._pictures.paint_shadows()
        for item in self.items.values():
            item.refresh()

    def _place_held(self) -> None:
        shift = self._corner - self._in_hand[0].corner
        for card, place in zip(self._held, self._in_hand, strict=True):
            self.items[card].setPos(place.corner + shift)
        self._tell_carried()

    def _shape(self, card: Card, place: CardPlace) -> None:
        item = self.items[card]
        item.tight, item.small = self._pictures.is_tight(place.showing), place.small
        item.overlapped = place.overlapped

    def _tell_carried(self) -> None:
        if self._last_held:
            self._last_held = [it for it in self._last_held if self.items[it].zValue() >= FLYING_Z]
            self.carried.emit([self.items[card] for card in self._last_held])

    def _lift(self, cards: Sequence[Card]) -> None:
        for height, card in enumerate(cards):
            item = self.items[card]
            self._animator.stop(card)
            item.turn = 1
            item.setZValue(HELD_Z + height)
            item.set_shadow(True, lifted=height in (0, len(cards) - 1))
        self.reveal(*cards)
        self._uncover(cards[0])

    def _uncover(self, top: Card) -> None:
        leaving = self._homes[top]
        for card, home in self._homes.items():
            if home.depth == leaving.depth - 1 and home.corner == leaving.corner:
                self.reveal(card)

    def _fly(self, card: Card, delay: float) -> float:
        item, home = self.items[card], self._homes[card]
        origin, turned = item.pos(), item.turn
        way = home.corner - origin
        distance = hypot(way.x(), way.y()) / self._pictures.width
        # A card that only shifts within its pile stays among its neighbours.
        airborne = item.zValue() >= FLYING_Z or distance > 0.9 or turned != home.face_up
        self._flights += 1
        height = FLYING_Z + self._flights / 1000 if airborne else home.depth
        # A packet that turns over keeps its old order until it is on edge.
        height_before_turning = FLYING_Z + 100 + item.zValue() / 1000

        def step(progress: float) -> None:
            item.show()
            if progress == 1:
                self._land(card)
                return
            eased = 1 - (1 - progress) ** 3
            item.setPos(origin + way * eased)
            item.turn = turned + (home.face_up - turned) * min(1, progress * 1.3)
            item.setZValue(height if item.face_up == home.face_up else height_before_turning)
            # Stretched pictures are slow to draw, and nobody misses a turning card's shadow.
            flat = item.turn == home.face_up
            item.set_shadow(flat and not home.covered and (airborne or home.casts_shadow))
            item.refresh()

        item.tight &= self._pictures.is_tight(home.showing)
        item.small, item.overlapped = home.small, home.overlapped
        seconds = min(0.16 + 0.025 * distance, LONGEST_FLIGHT_SECONDS)
        self._animator.start(card, seconds, step, delay)
        return seconds * (1 - cbrt(_ARRIVED / max(distance, _ARRIVED)))

    def _shake(self, card: Card) -> None:
        item, reach = self.items[card], 0.07 * self._pictures.width
        self._land(card)

        def step(progress: float) -> None:
            if progress == 1:  # a move may have uncovered it meanwhile
                self._land(card)
                return
            swing = reach * sin(6 * pi * progress) * (1 - progress)
            item.setPos(self.home(card) + QPointF(swing, 0))

        self._animator.start(card, 0.32, step)

    def _land(self, card: Card) -> None:
        item, home = self.items[card], self._homes[card]
        item.setVisible(item.isVisible() or not home.covered)
        item.setPos(home.corner)
        item.setZValue(home.depth)
        item.turn = float(home.face_up)
        self._shape(card, home)
        item.set_shadow(home.casts_shadow)
        item.refresh()

    def _hide_covered(self) -> None:
        """Cards that nobody can see cost nothing to paint. Waits until all is still."""
        if self._animator.running:
            return
        for card, home in self._homes.items():
            if home.covered:
                self.items[card].hide()
        if self._held:
            self._uncover(self._held[0])
