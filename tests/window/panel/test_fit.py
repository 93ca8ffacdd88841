"""Nothing in the panel or the toolbar is cut, overlaps, or is smaller than the system's text."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from canfield.rules import Pile
from canfield.window.actions import Command
from canfield.window.widgets.buttons import Caption, Emphasis, FeltButton
from canfield.window.widgets.theme import Theme
from tests.cases import BLOCKED, LONG_COLUMN, link
from tests.player import wait_until
from tests.window.panel.states import panel_states, play

SMALLEST = (1, 1)
LAPTOP = (1366, 700)
FONTS_AND_SIZES = {
    "fr": [
        *product([9], [SMALLEST, (480, 730), (800, 480), LAPTOP, (1920, 1080)]),
        (20, SMALLEST),
        (20, LAPTOP),
    ],
    "en": [(9, SMALLEST), (9, LAPTOP)],  # its texts are shorter
}


@pytest.fixture
def set_font(qapp):
    before = QApplication.font()

    def set_font(points):
        font = QFont(before)
        font.setPointSize(points)
        QApplication.setFont(font)

    yield set_font
    QApplication.setFont(before)


def area_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def longest_word(text, font):
    words = text.replace("\u200b", " ").replace("-", "- ").replace("\n", " ").split(" ")
    return max(map(QFontMetrics(font).horizontalAdvance, words))


def faults_in(root):
    system = QFontInfo(QApplication.font()).pixelSize()
    shown = [it for it in root.findChildren(QWidget) if it.isVisible()]
    leaves = {it: area_of(it) for it in shown if not it.findChild(QWidget)}
    for (one, area), (other, other_area) in combinations(leaves.items(), 2):
        if area.intersects(other_area):
            yield "overlap", one, other
    for widget in shown:
        if not widget.parentWidget().rect().contains(widget.geometry()):
            yield "outside", widget
        if isinstance(widget, QLabel | FeltButton) and widget.text():
            if widget.fontInfo().pixelSize() < system:
                yield "small", widget.text()
            if widget.heightForWidth(widget.width()) > widget.height():
                yield "too low", widget.text()
            if widget.width() < least_width(widget):
                yield "too narrow", widget.text()


def least_width(widget):
    if isinstance(widget, QLabel):
        plain = widget.textFormat() == Qt.TextFormat.PlainText and widget.wordWrap()
        return (
            longest_word(widget.text(), widget.font())
            if plain
            else widget.minimumSizeHint().width()
        )
    if widget.caption is Caption.BESIDE:
        return longest_word(widget.text(), Theme.of(widget).font(bold=True))
    return widget.sizeHint().width()


def faults(player):
    panel, toolbar = player.window.panel, player.window.area.toolbar
    yield from faults_in(panel.content)
    yield from (
        it for it in faults_in(toolbar) if it[0] != "too low"
    )  # its height is checked below
    for button in toolbar.buttons.values():
        if min(button.width(), button.height()) < 44 or button.width() < button.sizeHint().width():
            yield "toolbar", button.text()
    if panel.content.width() > panel.scroller.viewport().width():
        yield "cut at the side"
    hidden = panel.content.height() - panel.scroller.viewport().height()
    if hidden > 0 and not panel.scroller.verticalScrollBar().isVisible():
        yield "cut at the bottom"
    on_table = QRectF(panel.geometry().translated(-player.view.pos()))
    room = player.table.geometry.panel
    if hidden > 0 and on_table.height() < room.height() - 1:
        yield "scrolls beside free felt"
    piles = (
        player.table.geometry.extent(player.game.position, it) for it in player.game.rules.piles
    )
    if any(map(on_table.intersects, piles)) or not QRectF(player.view.rect()).contains(on_table):
        yield "covers a card, or leaves the window"


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_state_fits_at_every_size_and_font(launch, set_font, language):
    player, found = launch(link(1), language=language, animation="none", welcomed=False), []
    panel = player.window.panel
    player.window.setUpdatesEnabled(False)  # only the layout matters, and painting is slow
    for state in panel_states(player):
        gold = [it for it in panel.findChildren(FeltButton) if it.emphasis is Emphasis.MAIN]
        assert sum(it.isVisible() for it in gold) <= 1, state
        for points, size in FONTS_AND_SIZES[language]:
            if size is SMALLEST:
                set_font(points)
            player.window.resize(*size)
            player.wait_for_layouts()
            found += [(state, points, size, fault) for fault in faults(player)]
            scrolls = panel.scroller.verticalScrollBar().isVisible()
            if scrolls and points == 9 and size >= LAPTOP:
                found.append((state, size, "scrolls"))
    assert found == []


def test_the_text_follows_the_systems_font_as_it_changes(launch, set_font):
    player = launch(link(1), size=(1000, 700))
    player.ask("H")
    texts = player.window.panel.messages.remark, player.window.area.toolbar.buttons[Command.UNDO]
    for points in (20, 9):
        set_font(points)
        player.settle()
        sizes = [text.fontInfo().pixelSize() for text in texts]
        assert sizes == [max(14, QFontInfo(QApplication.font()).pixelSize())] * 2


def test_a_dead_ends_buttons_show_in_a_narrow_window(launch):
    player = launch(link(1), size=(480, 730), animation="none")
    play(player, BLOCKED)
    wait_until(player.notice)
    player.settle()
    places = [area_of(button) for button in player.offers().values()]
    assert all(map(area_of(player.window.panel).contains, places))


@pytest.mark.parametrize("size", [(480, 730), (900, 900), (1366, 768)], ids=str)
def test_no_card_moves_when_a_tool_or_the_strip_opens(launch, size):
    player = launch(LONG_COLUMN, size=size, animation="none")
    geometry = player.table.geometry, player.view.geometry()
    for do in (Command.STOCK_STRIP, Command.REVIEW, Command.PUZZLE, Command.TUTORIAL):
        player.choose(do)
        player.settle()
        assert (player.table.geometry, player.view.geometry()) == geometry


def test_a_dragged_card_passes_over_the_panel(launch):
    player = launch(link(1), size=(1366, 768))
    over = area_of(player.window.panel).center()

    def lightness():
        return player.window.grab().toImage().pixelColor(over + QPoint(25, 2)).lightness()

    plate = lightness()
    player.lift(Pile.RESERVE)
    player.move(over)
    assert lightness() > 200 > plate
    player.release(over)
    player.settle()
    assert lightness() == plate


def test_the_text_and_the_felt_take_their_new_size_once_a_resize_rests(launch):
    player = launch(link(1), size=(800, 600))
    for width in (900, 1400, 1900):
        player.window.resize(width, 1080)
    panel, felt = player.window.panel, min(player.table.items(), key=lambda it: it.zValue())
    wanted = Theme.for_window(player.table.look, player.window.area.size())
    assert Theme.of(panel).em < wanted.em
    wait_until(lambda: Theme.of(panel).em == wanted.em and felt.transform().isIdentity())
    assert felt.pixmap().size() == player.view.size()
