"""The next move of a review, and the better one, drawn on the table."""

from PySide6.QtCore import QObject

from canfield.rules import Move
from canfield.table.items.move_highlight import MoveHighlight
from canfield.table.scene import TableScene


class Arrows(QObject):
    """A wrong move is red, and any other yellow. One serves every review: its items stay."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene, self._position = scene, scene.game.position
        self.wrong = MoveHighlight(scene)
        scene.rearranged.connect(self._refresh)

    def show(self, right: Move | None, wrong: Move | None = None) -> None:
        scene, self._position = self._scene, self._scene.game.position
        self.wrong.clear()
        scene.move_highlight.clear()
        if wrong:
            self.wrong.show(scene.game.position, wrong, scene.geometry, mistake=True)
        if right:
            scene.highlight_move(right)

    def _refresh(self) -> None:
        if self._scene.game.position == self._position:  # else its piles may no longer exist
            self.wrong.refresh(self._scene.geometry)
