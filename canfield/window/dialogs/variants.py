"""Chooses the variant, from a picture and a sentence for each."""

from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QDialogButtonBox,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from canfield.engine.advice.progress import useful_moves
from canfield.engine.game import Game
from canfield.engine.wording.names import percent
from canfield.language import tr
from canfield.rules import RULE_SETS, Link, Position, RuleSet
from canfield.rules.rule_words import rules_description, rules_name
from canfield.solver.dealing.measurements import winnable_share
from canfield.table.art import CREAM, Look
from canfield.table.geometry import Geometry
from canfield.table.snapshot import table_picture
from canfield.window.dialogs.dialog import Dialog

_PICTURE = QSize(230, 96)
_TABLE = QSizeF(230, 128)
_PADDING = 8
_SAMPLE_DEAL, _SAMPLE_MOVES = 1, 16


class Variants(Dialog):
    """Is accepted to play `chosen`."""

    def __init__(self, parent: QWidget, current: RuleSet, look: Look) -> None:
        super().__init__(parent, tr("Variant"), QDialogButtonBox.StandardButton.Cancel)
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Variant"))
        self.list.setAlternatingRowColors(True)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setItemDelegate(_Row(self.list))
        for rules in RULE_SETS.values():
            lines = (rules_name(rules), rules_description(rules), _share(rules))
            item = QListWidgetItem("\n".join(filter(None, lines)), self.list)
            item.setData(Qt.ItemDataRole.UserRole, _picture(rules, look, self.devicePixelRatioF()))
        self.list.itemActivated.connect(self.accept)
        self.content.addWidget(self.list)
        self.play_button = self.buttons.addButton(
            tr("Play this variant"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self.play_button.setDefault(True)
        self.resize_within_screen(760, 720)
        self.list.setCurrentRow(list(RULE_SETS).index(current.name))
        self.list.setFocus()

    @property
    def chosen(self) -> RuleSet:
        return list(RULE_SETS.values())[self.list.currentRow()]


class _Row(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex) -> QSize:  # type: ignore[override]
        text_height = 6 * option.fontMetrics.lineSpacing()
        return QSize(_PICTURE.width(), max(_PICTURE.height(), text_height) + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex) -> None:  # type: ignore[override]
        palette, selected = option.palette, bool(option.state & QStyle.StateFlag.State_Selected)
        area = option.rect.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        painter.save()
        if selected:
            painter.fillRect(option.rect, palette.highlight())
        # In a narrow window, the sentence matters more than the whole of the picture.
        width = min(_PICTURE.width(), area.width() * 2 // 5)
        place = QRect(
            area.topLeft(),
            _PICTURE.scaled(width, area.height(), Qt.AspectRatioMode.KeepAspectRatio),
        )
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(place, index.data(Qt.ItemDataRole.UserRole))
        area.setLeft(place.right() + 2 * _PADDING)
        painter.setPen((palette.highlightedText() if selected else palette.text()).color())
        for number, line in enumerate(index.data().split("\n")):
            font = QFont(option.font)
            font.setBold(number == 0)
            font.setItalic(number == 2)
            font.setPointSizeF(font.pointSizeF() * (1.2 if number == 0 else 1))
            painter.setFont(font)
            area.setTop(painter.drawText(area, Qt.TextFlag.TextWordWrap, line).bottom() + 4)
        painter.restore()


def _share(rules: RuleSet) -> str:
    """The bounds differ where the solver left some of the measured deals undecided."""
    share = winnable_share(rules)
    if share is None:
        return ""
    low, high = share.low, share.high
    if high < 0.01:
        return tr("Fewer than 1 deal in 100 can be won")
    if low > 0.995:
        return tr("Almost every deal can be won")
    if high - low < 0.02:
        return tr("{share} of deals can be won").format(share=percent(low))
    return tr("{low} to {high} of deals can be won").format(low=percent(low), high=percent(high))


def _picture(rules: RuleSet, look: Look, pixel_ratio: float) -> QPixmap:
    geometry = Geometry(_TABLE, pixel_ratio, rules=rules)
    area = QRectF(0, 0, _PICTURE.width(), _PICTURE.height())
    pixmap = table_picture(_sample(rules), geometry, area, look)
    font = QApplication.font()
    font.setPixelSize(10)
    with QPainter(pixmap) as painter:
        painter.setFont(font)
        painter.setPen(QColor(CREAM))
        corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
        painter.drawText(area.adjusted(0, 0, -6, -4), corner, _stock_rule(rules))
    return pixmap


def _stock_rule(rules: RuleSet) -> str:
    """What no picture of the table can show."""
    sizes = dict.fromkeys(map(rules.draw_size, range(rules.passes or 1)))
    draws = tr("Draw {sizes}").format(sizes=", ".join(map(str, sizes)))
    return " · ".join([draws, tr("%n pass(es)", "", rules.passes)]) if rules.passes else draws


def _sample(rules: RuleSet) -> Position:
    """A game just begun, so that the columns show how they are built."""
    game = Game(Link(_SAMPLE_DEAL, rules))
    for _ in range(_SAMPLE_MOVES):
        game.play(useful_moves(game)[:1])
    under_way = (position for position in game.positions if position.stock and position.waste)
    return max(under_way, key=lambda it: sum(map(len, it.columns)), default=game.position)
