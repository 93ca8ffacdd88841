"""The table for screen readers, which see nothing of a QGraphicsView's items."""

# PySide's stubs leave out that these interfaces may return a null pointer.
# mypy: disable-error-code="override"

from PySide6.QtCore import QObject, QRect, QRectF
from PySide6.QtGui import (
    QAccessible,
    QAccessibleActionInterface,
    QAccessibleEvent,
    QAccessibleInterface,
    QWindow,
)
from PySide6.QtWidgets import QAccessibleWidget, QApplication
from shiboken6 import VoidPtr

from canfield.language import tr
from canfield.rules import Pile
from canfield.rules.moves import FOUNDATIONS, PILES
from canfield.table.geometry import Spot
from canfield.table.view import TableView
from canfield.wording.names import card_name, passes_left, pile_name, rank_name
from canfield.wording.strip_wording import strip_card_words


def accessible_table(_class_name: str, subject: QObject) -> QAccessibleInterface | None:
    """A factory for QAccessible.installFactory."""
    return _Table(subject) if isinstance(subject, TableView) else None


class _Table(QAccessibleWidget):
    def __init__(self, view: TableView) -> None:
        super().__init__(view, QAccessible.Role.Pane)
        self.view = view
        self._piles = {pile: _Pile(self, pile) for pile in PILES}
        self._strip = _Strip(self)
        view.keyboard.cursor_moved.connect(self._follow_cursor)

    @property
    def _lists(self) -> list["_List"]:
        piles = self.view.table_scene.geometry.rules.piles
        return [it for it in (*map(self._piles.__getitem__, piles), self._strip) if it.exists()]

    def childCount(self) -> int:
        return len(self._lists)

    def child(self, index: int) -> QAccessibleInterface | None:
        return self._lists[index] if 0 <= index < len(self._lists) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return self._lists.index(child) if child in self._lists else -1

    def focusChild(self) -> QAccessibleInterface | None:
        return self._under_cursor() if self.view.hasFocus() else None

    def _under_cursor(self) -> "_Node":
        cursor, place = self.view.keyboard.cursor, self.view.keyboard.strip_place
        if place is not None:
            return self._strip.child(place) or self._strip
        pile = self._piles[cursor.pile]
        return (pile.child(pile.childCount() - cursor.size) if cursor.size else None) or pile

    def _follow_cursor(self) -> None:
        QAccessible.updateAccessibility(
            QAccessibleEvent(self._under_cursor(), QAccessible.Event.Focus)
        )


class _Node(QAccessibleInterface):
    """Something on the table that is no QObject."""

    def __init__(self, table: _Table) -> None:
        super().__init__()
        self._table, self._view, self._scene = table, table.view, table.view.table_scene
        self._actions = _Actions(table.view, self)

    def exists(self) -> bool:
        """A screen reader may hold on to a card that has left, or to another variant's pile."""
        raise NotImplementedError

    def name(self) -> str:
        raise NotImplementedError

    def area(self) -> QRectF:
        raise NotImplementedError

    def take_cursor(self) -> bool:
        """Bring the keyboard's cursor here, and say whether it came."""
        raise NotImplementedError

    def description(self) -> str:
        return ""

    def is_held(self) -> bool:
        return False

    def interface_cast(self, kind: QAccessible.InterfaceType) -> VoidPtr:
        """PySide would hand None to Qt as an address."""
        wanted = kind == QAccessible.InterfaceType.ActionInterface
        return VoidPtr(self._actions if wanted else 0)  # type: ignore[arg-type]

    def isValid(self) -> bool:
        return self._table.isValid()

    def object(self) -> QObject | None:
        return None

    def window(self) -> QWindow:
        return self._table.window()

    def text(self, kind: QAccessible.Text) -> str:
        texts = {QAccessible.Text.Name: self.name, QAccessible.Text.Description: self.description}
        return texts[kind]() if kind in texts and self.exists() else ""

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        """Nothing here can be edited."""

    def rect(self) -> QRect:
        if not self.exists():
            return QRect()
        return self.area().toRect().translated(self._table.rect().topLeft())

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        state.focusable = True
        state.focused = self._table.focusChild() is self
        state.selected = self.is_held()
        return state

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:
        children = (self.child(index) for index in reversed(range(self.childCount())))
        return next((child for child in children if child.rect().contains(x, y)), None)


class _Actions(QAccessibleActionInterface):
    """The same as Enter, Space and the arrows."""

    def __init__(self, view: TableView, node: _Node) -> None:
        super().__init__()
        self._view, self._node = view, node

    def actionNames(self) -> list[str]:
        if not self._node.exists() or self._view.watching or QApplication.activeModalWidget():
            return []
        return [self.pressAction(), self.toggleAction(), self.setFocusAction()]

    def doAction(self, name: str) -> None:
        if name not in self.actionNames():
            return
        self._view.setFocus()
        if self._node.take_cursor() and name != self.setFocusAction():
            self._view.keyboard.act(tap=name == self.pressAction())
            self._view.keyboard.refresh()

    def keyBindingsForAction(self, name: str) -> list[str]:
        return []


class _List(_Node):
    def __init__(self, table: _Table) -> None:
        super().__init__(table)
        self._items: list[_Item] = []

    def new_item(self, index: int) -> "_Item":
        raise NotImplementedError

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.List

    def parent(self) -> QAccessibleInterface:
        return self._table

    def child(self, index: int) -> "_Item | None":
        if not 0 <= index < self.childCount():
            return None
        while len(self._items) <= index:
            self._items.append(self.new_item(len(self._items)))
        return self._items[index]

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return self._items.index(child) if child in self._items else -1


class _Item(_Node):
    def __init__(self, table: _Table, parent: _List, index: int) -> None:
        super().__init__(table)
        self._parent, self._index = parent, index

    def exists(self) -> bool:
        return self._parent.exists() and self._index < self._parent.childCount()

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.ListItem

    def parent(self) -> QAccessibleInterface:
        return self._parent

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> None:
        return None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1


class _Pile(_List):
    def __init__(self, table: _Table, pile: Pile) -> None:
        super().__init__(table)
        self.pile = pile

    def exists(self) -> bool:
        return self.pile in self._scene.game.rules.piles

    def name(self) -> str:
        position = self._scene.game.position
        if count := len(position.cards(self.pile)):
            content = tr("%n card(s)", "", count)
        elif self.pile in FOUNDATIONS:
            content = tr("empty, base rank: {rank}").format(rank=rank_name(position.base))
        else:
            content = tr("empty")
        passes = passes_left(position) if self.pile is Pile.STOCK else []
        return ", ".join([pile_name(self.pile), content, *passes])

    def description(self) -> str:
        """The name of an empty foundation gives the base rank already."""
        started = self.pile in FOUNDATIONS and self._scene.game.position.cards(self.pile)
        return self._scene.markings.base_label if started else ""

    def area(self) -> QRectF:
        return self._scene.geometry.extent(self._scene.game.position, self.pile)

    def take_cursor(self) -> bool:
        self._view.keyboard.point_at(Spot(self.pile, 1))
        return True

    def childCount(self) -> int:
        """Only the cards that a sighted player sees."""
        if self.pile is Pile.STOCK or not self.exists():
            return 0
        count = len(self._scene.game.position.cards(self.pile))
        return self._scene.geometry.fanned(self.pile, count)

    def new_item(self, index: int) -> "_Card":
        return _Card(self._table, self, index)


class _Card(_Item):
    _parent: _Pile

    @property
    def _spot(self) -> Spot:
        return Spot(self._parent.pile, self._parent.childCount() - self._index)

    def name(self) -> str:
        pile, size = self._spot
        return f"{pile_name(pile)}, {card_name(self._scene.game.position.cards(pile)[-size])}"

    def area(self) -> QRectF:
        return self._scene.geometry.grip(self._scene.game.position, self._spot)

    def description(self) -> str:
        return self._parent.description()

    def take_cursor(self) -> bool:
        self._view.keyboard.point_at(self._spot)
        return True

    def is_held(self) -> bool:
        return self._view.mover.held == self._spot


class _Strip(_List):
    def exists(self) -> bool:
        return bool(self._scene.strip.cards)

    def name(self) -> str:
        return self._scene.strip.title

    def area(self) -> QRectF:
        return self._scene.geometry.strip

    def take_cursor(self) -> bool:
        return self._view.keyboard.enter_strip()

    def childCount(self) -> int:
        return len(self._scene.strip.cards)

    def new_item(self, index: int) -> "_SeenCard":
        return _SeenCard(self._table, self, index)


class _SeenCard(_Item):
    def name(self) -> str:
        return strip_card_words(self._scene.strip.cards[self._index])

    def area(self) -> QRectF:
        return self._scene.strip.areas[self._index]

    def take_cursor(self) -> bool:
        return self._view.keyboard.enter_strip(self._index)
