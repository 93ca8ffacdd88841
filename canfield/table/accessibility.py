"""The table for screen readers, which see nothing of a QGraphicsView's items."""

# PySide's stubs leave out that these interfaces may return a null pointer.
# mypy: disable-error-code="override"

from PySide6.QtCore import QObject, QRect, QRectF
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAccessibleInterface, QWindow
from PySide6.QtWidgets import QAccessibleWidget
from shiboken6 import VoidPtr

from canfield.language import tr
from canfield.rules import Pile
from canfield.rules.moves import FOUNDATIONS, PILES
from canfield.table.accessible_actions import SpotActions
from canfield.table.geometry import Spot
from canfield.table.view import TableView
from canfield.wording.names import card_name, passes_left, pile_name, rank_name


def accessible_table(_class_name: str, subject: QObject) -> QAccessibleInterface | None:
    """A factory for QAccessible.installFactory."""
    return _Table(subject) if isinstance(subject, TableView) else None


class _Table(QAccessibleWidget):
    def __init__(self, view: TableView) -> None:
        super().__init__(view, QAccessible.Role.Pane)
        self.view = view
        self._nodes = {pile: _Pile(self, pile) for pile in PILES}
        view.keyboard.cursor_moved.connect(self._follow_cursor)

    @property
    def _piles(self) -> list["_Pile"]:
        return [self._nodes[pile] for pile in self.view.table_scene.geometry.rules.piles]

    def childCount(self) -> int:
        return len(self._piles)

    def child(self, index: int) -> QAccessibleInterface | None:
        return self._piles[index] if 0 <= index < len(self._piles) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return self._piles.index(child) if child in self._piles else -1

    def focusChild(self) -> QAccessibleInterface | None:
        return self.under_cursor() if self.view.hasFocus() else None

    def under_cursor(self) -> "_Node":
        cursor = self.view.keyboard.cursor
        pile = self._nodes[cursor.pile]
        return (pile.child(pile.childCount() - cursor.size) if cursor.size else None) or pile

    def _follow_cursor(self) -> None:
        QAccessible.updateAccessibility(
            QAccessibleEvent(self.under_cursor(), QAccessible.Event.Focus)
        )


class _Node(QAccessibleInterface):
    """Something on the table that is no QObject."""

    def __init__(self, table: _Table, pile: Pile) -> None:
        super().__init__()
        self._table, self._pile = table, pile
        self._scene = table.view.table_scene
        self._actions = SpotActions(table.view, lambda: self.grip() if self.exists() else None)

    def name(self) -> str:
        raise NotImplementedError

    def spot(self) -> Spot:
        raise NotImplementedError

    def grip(self) -> Spot:
        """The cards that an action takes."""
        return self.spot()

    def exists(self) -> bool:
        """A screen reader may hold on to a card that has left, or to another variant's pile."""
        return self._pile in self._scene.game.rules.piles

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
        return self.name() if kind == QAccessible.Text.Name and self.exists() else ""

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        """Nothing here can be edited."""

    def rect(self) -> QRect:
        if not self.exists():
            return QRect()
        area: QRectF = self._scene.geometry.outline(self._scene.game.position, self.spot())
        return area.toRect().translated(self._table.rect().topLeft())

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        state.focusable = True
        state.focused = self._table.focusChild() is self
        state.selected = self._table.view.mover.held == self.spot()
        return state

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:
        children = (self.child(index) for index in reversed(range(self.childCount())))
        return next((child for child in children if child.rect().contains(x, y)), None)


class _Pile(_Node):
    def __init__(self, table: _Table, pile: Pile) -> None:
        super().__init__(table, pile)
        self._cards: list[_Card] = []

    def name(self) -> str:
        position = self._scene.game.position
        if count := len(position.cards(self._pile)):
            content = tr("%n card(s)", "", count)
        elif self._pile in FOUNDATIONS:
            content = tr("empty, base rank: {rank}").format(rank=rank_name(position.base))
        else:
            content = tr("empty")
        passes = passes_left(position) if self._pile is Pile.STOCK else []
        return ", ".join([pile_name(self._pile), content, *passes])

    def spot(self) -> Spot:
        return Spot(self._pile, len(self._scene.game.position.cards(self._pile)))

    def grip(self) -> Spot:
        return Spot(self._pile, 1)

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.List

    def parent(self) -> QAccessibleInterface:
        return self._table

    def childCount(self) -> int:
        """Only the cards that a sighted player sees."""
        shown = self._scene.geometry.fanned(self._pile, self.spot().size)
        return 0 if self._pile is Pile.STOCK else shown

    def child(self, index: int) -> "_Card | None":
        if not 0 <= index < self.childCount():
            return None
        while len(self._cards) <= index:
            self._cards.append(_Card(self._table, self._pile, self, len(self._cards)))
        return self._cards[index]

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return self._cards.index(child) if child in self._cards else -1


class _Card(_Node):
    def __init__(self, table: _Table, pile: Pile, parent: _Pile, index: int) -> None:
        super().__init__(table, pile)
        self._parent, self._index = parent, index

    def exists(self) -> bool:
        return super().exists() and self.spot().size > 0

    def name(self) -> str:
        card = self._scene.game.position.cards(self._pile)[-self.spot().size]
        return f"{pile_name(self._pile)}, {card_name(card)}"

    def spot(self) -> Spot:
        return Spot(self._pile, max(0, self._parent.childCount() - self._index))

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
