"""Steps through a past game on a table of its own, leaving the game in progress alone."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSlider, QWidget

from canfield.engine.game import Game
from canfield.engine.record import Record
from canfield.engine.wording import game_name
from canfield.language import tr
from canfield.table.scene import TableScene
from canfield.table.view import TableView
from canfield.window.dialogs.dialog import Dialog


class Review(Dialog):
    def __init__(self, parent: QWidget, record: Record, like: TableScene) -> None:
        super().__init__(parent, game_name(record.link.deal))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.game = Game(self)
        self.game.resume(Record(record.link))
        self.view = TableView(self.game, self)
        self.view.setEnabled(False)
        self.view.set_mirrored(like.geometry.mirrored)
        self.view.table_scene.set_look(like.look)
        self.view.table_scene.animator.pace = like.animator.pace
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(record.link.moves))
        self.slider.setAccessibleName(tr("Moves"))
        self.slider.valueChanged.connect(self.game.go_to)
        self.back = QPushButton(tr("&Previous"), autoDefault=False)
        self.forward = QPushButton(tr("&Next"), autoDefault=False)
        self.back.clicked.connect(self.game.undo)
        self.forward.clicked.connect(self.game.redo)
        self.back.setAutoRepeat(True)
        self.forward.setAutoRepeat(True)
        self._place = QLabel()
        controls = QHBoxLayout()
        for widget in (self.back, self.slider, self.forward, self._place):
            controls.addWidget(widget)
        self.content.addWidget(self.view, 1)
        self.content.addLayout(controls)
        self.game.changed.connect(self._show_place)
        self._show_place()
        self.slider.setFocus()
        self.resize_within_screen(900, 600)

    def _show_place(self) -> None:
        game = self.game
        self.slider.setValue(game.cursor)
        self.back.setEnabled(game.can_undo)
        self.forward.setEnabled(game.can_redo)
        text = tr("Move {place} of {count}")
        self._place.setText(text.format(place=game.cursor, count=len(game.moves)))
        widest = text.format(place=len(game.moves), count=len(game.moves))
        self._place.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest))
