"""Chooses the variant, from a picture, a sentence and stars of difficulty for each."""

from functools import cache, partial
from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from canfield.language import tr
from canfield.rules import RULE_SETS, RuleSet
from canfield.rules.rule_sets import CASINO, CLASSIC, DRAW_ONE, STANDARD
from canfield.rules.rule_words import rules_description, rules_name, rules_remark
from canfield.solver.dealing.measurements import MOST_STARS, difficulty_stars
from canfield.table.art import Look
from canfield.window.dialogs.dialog import Dialog, paragraph
from canfield.window.dialogs.variant_pictures import SIZE, variant_picture

MAIN_VARIANTS = STANDARD, DRAW_ONE, CLASSIC, CASINO
_PADDING, _LEADING = 8, 4
_PICTURE_LINES = 13  # its width, in heights of a line of text
_ENDLESS = 10_000


class Variants(Dialog):
    """Is accepted to play `chosen`."""

    def __init__(self, parent: QWidget, current: RuleSet, look: Look) -> None:
        super().__init__(parent, tr("Variant"), QDialogButtonBox.StandardButton.Cancel)
        self.list = QListWidget()
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setAccessibleName(tr("Variant"))
        self.list.setAlternatingRowColors(True)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setItemDelegate(_Row(self.list, look))
        for rules in MAIN_VARIANTS:
            QListWidgetItem(_spoken(rules), self.list)
        self.list.itemActivated.connect(self.accept)
        self.content.addWidget(self.list)
        self.others_button = self.buttons.addButton(
            tr("&Others…", "variants"), QDialogButtonBox.ButtonRole.ResetRole
        )  # on the left
        self.others_button.setAutoDefault(False)
        self.others_button.clicked.connect(self._show_others)
        self.content.addWidget(paragraph(tr("The more stars, the fewer games the hints win.")))
        self.play_button = self.buttons.addButton(
            tr("Play this variant"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self.play_button.setDefault(True)
        self.resize_within_screen(max(760, 3 * _picture_width(self.font())), 630)
        if current not in MAIN_VARIANTS:
            self._show_others()
        self.list.setCurrentRow(_in_order().index(current))
        self.list.setFocus()

    @property
    def chosen(self) -> RuleSet:
        return _rules_in_row(self.list.currentRow())

    def _show_others(self) -> None:
        self.others_button.hide()
        for rules in _in_order()[len(MAIN_VARIANTS) :]:
            QListWidgetItem(_spoken(rules), self.list)
        self.list.setCurrentRow(len(MAIN_VARIANTS))
        self.list.scrollToItem(self.list.currentItem(), QListWidget.ScrollHint.PositionAtTop)
        self.list.setFocus()


class _Line(NamedTuple):
    text: str
    font: QFont
    area: QRect


class _RowLayout(NamedTuple):
    picture: QRect
    lines: list[_Line]
    stars: list[QRectF]
    height: int


class _Row(QStyledItemDelegate):
    def __init__(self, view: QListWidget, look: Look) -> None:
        super().__init__(view)
        self._view = view
        self._picture = cache(partial(variant_picture, look=look))

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex) -> QSize:  # type: ignore[override]
        width = self._view.viewport().width()
        return QSize(width, _lay_out(_rules_in_row(index.row()), option.font, width).height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex) -> None:  # type: ignore[override]
        palette, selected = option.palette, bool(option.state & QStyle.StateFlag.State_Selected)
        rules, ratio = _rules_in_row(index.row()), self._view.devicePixelRatioF()
        layout = _lay_out(rules, option.font, option.rect.width())
        ink = palette.highlightedText() if selected else palette.text()
        painter.save()
        if selected:
            painter.fillRect(option.rect, palette.highlight())
        painter.translate(option.rect.topLeft())
        picture = self._picture(rules, width=layout.picture.width(), pixel_ratio=ratio)
        painter.drawPixmap(layout.picture.topLeft(), picture)
        painter.setPen(ink.color())
        for text, font, area in layout.lines:
            painter.setFont(font)
            painter.drawText(area, Qt.TextFlag.TextWordWrap, text)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, star in enumerate(layout.stars):
            lit = place < (difficulty_stars(rules) or 0)
            painter.setBrush(ink if lit else Qt.BrushStyle.NoBrush)
            painter.drawPolygon(_star(star))
        painter.restore()


def _in_order() -> list[RuleSet]:
    return [*MAIN_VARIANTS, *(it for it in RULE_SETS.values() if it not in MAIN_VARIANTS)]


def _rules_in_row(row: int) -> RuleSet:
    return _in_order()[row]


def _spoken(rules: RuleSet) -> str:
    stars = difficulty_stars(rules)
    difficulty = tr("Difficulty: {stars} out of {most}").format(stars=stars, most=MOST_STARS)
    lines = rules_name(rules), rules_description(rules), stars and difficulty, rules_remark(rules)
    return "\n".join(line for line in lines if line)


def _picture_width(font: QFont) -> int:
    return max(round(SIZE.width()), _PICTURE_LINES * QFontMetrics(font).height())


def _lay_out(rules: RuleSet, font: QFont, width: int) -> _RowLayout:
    """The words go beside the picture, or under it where they would be cramped."""
    room = QRect(_PADDING, _PADDING, width - 2 * _PADDING, _ENDLESS)
    picture_width = min(_picture_width(font), room.width())
    picture = QRect(room.topLeft(), (SIZE * (picture_width / SIZE.width())).toSize())
    if room.width() > 2 * picture_width:
        room.setLeft(picture.right() + 2 * _PADDING)
    else:
        room.setTop(picture.bottom() + _PADDING)
    lines: list[_Line] = []

    def write(text: str, font: QFont) -> QRect:
        area = QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, text)
        lines.append(_Line(text, font, QRect(room)))
        room.setTop(area.bottom() + _LEADING)
        return area

    title, remark, stars = QFont(font), QFont(font), []
    title.setBold(True)
    title.setPointSizeF(font.pointSizeF() * 1.2)
    remark.setItalic(True)
    write(rules_name(rules), title)
    write(rules_description(rules), font)
    if difficulty_stars(rules):
        label = write(tr("Difficulty"), font)
        side, left = label.height(), label.right() + _PADDING
        stars = [QRectF(left + n * (side + 2), label.top(), side, side) for n in range(MOST_STARS)]
    if rules_remark(rules):
        write(rules_remark(rules), remark)
    return _RowLayout(picture, lines, stars, max(picture.bottom(), room.top()) + _PADDING)


def _star(area: QRectF) -> list[QPointF]:
    """Its corners: not every font has the character."""
    radii = [area.width() / 2, area.width() / 4.6] * 5
    turns = ((sin(n * pi / 5), -cos(n * pi / 5), radius) for n, radius in enumerate(radii))
    return [area.center() + QPointF(x, y) * radius for x, y, radius in turns]
