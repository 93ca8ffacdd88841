"""Play with the keyboard alone: a cursor over the piles, within a column, and along the strip."""

import sys

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from canfield.rules import Pile
from canfield.rules.moves import COLUMNS, FOUNDATIONS
from canfield.table.geometry import Spot
from canfield.table.input.card_mover import CardMover
from canfield.table.items import highlights
from canfield.table.items.highlights import Highlights
from canfield.table.scene import TableScene

ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

_PILE_KEYS = {
    **dict(zip("1234", COLUMNS, strict=True)),
    "r": Pile.RESERVE,
    "w": Pile.WASTE,
    "f": FOUNDATIONS[0],
}
# The system's number for the key that is 1 on QWERTY, whatever it types here. 2 to 4 follow it.
FIRST_DIGIT_KEY = {"win32": 2, "darwin": 18}.get(sys.platform, 10)
_POINTER_WOBBLE = 24  # pixels: a hand brushing the touchpad is not using it


class Keyboard(QObject):
    """The cursor shows from the first key on, and until the pointer is used again."""

    cursor_moved = Signal()
    cursor_shown_or_hidden = Signal()
    picked_up = Signal()

    def __init__(self, scene: TableScene, mover: CardMover) -> None:
        super().__init__(scene)
        self.outline = Highlights(scene, highlights.CURSOR)
        self._scene, self._mover = scene, mover
        self._pile, self._size = Pile.STOCK, 1
        self.strip_place: int | None = None
        """Where the cursor is in the strip, while it is there and not on a pile."""
        self._pointer_rest: QPointF | None = None
        scene.rearranged.connect(self.follow_change)

    @property
    def cursor(self) -> Spot:
        return Spot(self._pile, min(self._size, len(self._scene.game.position.cards(self._pile))))

    @property
    def selected(self) -> Pile | None:
        """The pile under the cursor, while that shows."""
        return self._pile if self.outline.rects and self.strip_place is None else None

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, and say whether it is one of the table's."""
        chord = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        key = event.key()
        if event.modifiers() & chord:
            return False
        if key in ARROWS and self.strip_place is not None:
            self._step_in_strip(self.strip_place, Qt.Key(key))
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._step_across(-1 if key == Qt.Key.Key_Left else 1)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._step_down(-1 if key == Qt.Key.Key_Up else 1)
        elif key in (Qt.Key.Key_Space, *ENTER_KEYS):
            self.act(tap=key != Qt.Key.Key_Space)
        elif (pile := _pile_named_by(event)) and pile in self._scene.game.rules.piles:
            self._go_to(pile)
            if self._mover.held:
                self._mover.put_on(pile)
        else:
            return False
        self._show_until_pointer_moves()
        return True

    def point_at(self, spot: Spot) -> None:
        self._go_to(*spot)
        self._show_until_pointer_moves()

    def enter_strip(self, place: int | None = None) -> bool:
        """By default on the nearest card that could be played. False if drawing brings none up."""
        self._mover.put_back()
        self.hide()  # first, since either may have turned the strip into a preview
        cards = self._scene.strip.cards
        if place is None:
            places = (index for index, it in enumerate(cards) if it.clicks)
            place = min(
                places, key=lambda it: (not cards[it].playable, cards[it].clicks), default=None
            )
        if place is not None:
            self._go_to_strip(place)
            self._show_until_pointer_moves()
        return place is not None

    def leave_strip(self) -> None:
        self.point_at(Spot(Pile.STOCK, 1))

    def hide(self) -> None:
        self.strip_place = None
        if self.outline.rects:
            self.outline.clear()
            self.cursor_shown_or_hidden.emit()

    def wait_at(self, pile: Pile, size: int) -> None:
        self.hide()
        self._pile, self._size = pile, size

    def note_pointer_at(self, point: QPointF) -> None:
        if self._pointer_rest is None:
            self._pointer_rest = point
        elif QLineF(self._pointer_rest, point).length() > _POINTER_WOBBLE and not self._mover.held:
            self.hide()

    def _go_to(self, pile: Pile, size: int = 1) -> None:
        self._pile, self._size, self.strip_place = pile, size, None
        self.cursor_moved.emit()

    def _go_to_strip(self, place: int) -> None:
        self.strip_place = place
        self.cursor_moved.emit()

    def _step_in_strip(self, place: int, key: Qt.Key) -> None:
        """Among the cards that drawing brings up. Above the first row is the stock."""
        strip = self._scene.strip
        stops = [
            index for index, it in enumerate(strip.cards) if it.clicks is not None or index == place
        ]
        step = -1 if key in (Qt.Key.Key_Left, Qt.Key.Key_Up) else 1
        ways = {it: QLineF(strip.areas[place].topLeft(), strip.areas[it].topLeft()) for it in stops}
        ahead = [it for it in stops if ways[it].dy() * step > 0]
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._go_to_strip(stops[(stops.index(place) + step) % len(stops)])
        elif ahead:
            self._go_to_strip(min(ahead, key=lambda it: ways[it].length()))
        elif key == Qt.Key.Key_Up:
            self._go_to(Pile.STOCK)

    def _step_across(self, step: int) -> None:
        blocks = [(Pile.STOCK,), (Pile.WASTE,), (Pile.RESERVE,)]
        blocks_in_order = [*blocks, self._scene.game.rules.column_piles, FOUNDATIONS]
        direction = -1 if self._scene.geometry.mirrored else 1
        order = [pile for block in blocks_in_order[::direction] for pile in block]
        self._go_to(order[(order.index(self._pile) + step) % len(order)])

    def _step_down(self, step: int) -> None:
        """Along a column's cards; past its ends, to the nearest pile in that direction."""
        size, cards = self._size - step, self._scene.game.position.cards(self._pile)
        fanned = self._pile is not Pile.WASTE and self._scene.geometry.fanned(self._pile, 2) > 1
        if fanned and not self._mover.held and 1 <= size <= len(cards):
            self._go_to(self._pile, size)
            return
        slot = self._scene.geometry.slot
        here = slot(self._pile)
        piles = self._scene.game.rules.piles
        ways = {pile: QLineF(here.center(), slot(pile).center()) for pile in piles}
        ahead = [
            pile
            for pile, way in ways.items()
            if way.dy() * step > 0 and abs(way.dx()) < abs(way.dy())
        ]
        if ahead:
            self._go_to(min(ahead, key=lambda pile: ways[pile].length()))

    def act(self, *, tap: bool) -> None:
        """What Enter (`tap`) or Space does under the cursor."""
        mover = self._mover
        if self.strip_place is not None:
            if mover.draw_to(self.strip_place):
                self._go_to(Pile.WASTE)
        elif mover.held and (not tap or mover.held.pile is not self._pile):
            mover.put_on(self._pile)
        elif self._pile is Pile.STOCK:
            mover.draw()
        elif mover.held or mover.pick_up(self.cursor):
            if tap:
                mover.tap()
            else:
                mover.light_targets()
                self.picked_up.emit()

    def _show_until_pointer_moves(self) -> None:
        self._pointer_rest = None
        self._show()

    def _show(self) -> None:
        geometry, position = self._scene.geometry, self._scene.game.position
        rect = geometry.frame(position, self.cursor)
        if self.strip_place is not None:
            rect = self._scene.strip.areas[self.strip_place]
        elif held := self._mover.held:
            here = held if held.pile is self._pile else self.cursor
            corner = geometry.grip(position, here).topLeft()
            corner += QPointF(0.1, 0.3) * geometry.card.width()
            self._mover.carry_to(corner)
            rect = QRectF(corner, geometry.card) | self._scene.cards.last_held_area
        if position.won:
            self.hide()
        else:
            self.outline.show([rect], geometry)
            self.cursor_shown_or_hidden.emit()

    def follow_change(self) -> None:
        self._size = 1
        if self._pile not in self._scene.game.rules.piles:
            self._pile = Pile.STOCK
        self.refresh()

    def refresh(self) -> None:
        if self.strip_place is not None and self.strip_place >= len(self._scene.strip.cards):
            self._go_to(Pile.STOCK)
        if self.outline.rects:
            self._show()


def _pile_named_by(event: QKeyEvent) -> Pile | None:
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    by_place = dict(enumerate(COLUMNS, FIRST_DIGIT_KEY))
    return by_place.get(code) or _PILE_KEYS.get(event.text().lower())
