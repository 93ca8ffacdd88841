"""What the artwork shows, judged from its pixels."""

import pytest
from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from canfield.paths import RESOURCES
from canfield.rules.cards import DECK, JACK, KING, Card, Suit
from canfield.table import art
from canfield.table.art import Look

pytestmark = pytest.mark.usefixtures("qapp")

WIDTH, HEIGHT = 100, 140
SIZE = QSizeF(WIDTH, HEIGHT)
AREA = QRectF(0, 0, WIDTH, HEIGHT)
DEFAULT = Look()
COURTS = [card for card in DECK if card.rank >= JACK]
SVG_FILES = sorted([*RESOURCES.glob("art/**/*.svg"), *RESOURCES.glob("icons/*.svg")])


def painted(paint, *arguments, ratio=1):
    image = QImage(WIDTH * ratio, HEIGHT * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint(painter, *arguments)
    return image


def face(card, look=DEFAULT):
    return painted(art.paint_face, card, SIZE, look)


def pixels(image):
    return bytes(image.constBits())


def difference(first, second):
    """The mean difference between two pictures' bytes, from 0 to 255."""
    gaps = [abs(a - b) for a, b in zip(pixels(first), pixels(second), strict=True)]
    return sum(gaps) / len(gaps)


def count_blots(image):
    ink = {
        (x, y)
        for x in range(image.width())
        for y in range(image.height())
        if image.pixelColor(x, y).green() < 160
    }
    blots = 0
    while ink:
        blots += 1
        frontier = {ink.pop()}
        while frontier:
            steps = (-1, 0, 1)
            frontier = ink & {(x + i, y + j) for x, y in frontier for i in steps for j in steps}
            ink -= frontier
    return blots


@pytest.mark.parametrize("path", SVG_FILES, ids=lambda path: path.stem)
def test_every_svg_renders_without_a_warning(path, qtlog):
    renderer = QSvgRenderer(str(path))
    assert renderer.isValid()
    assert any(pixels(painted(renderer.render)))
    assert not qtlog.records


def test_every_drawing_that_the_deck_needs_exists(qtlog):
    middles = [face(card).copy(30, 30, 40, 80) for card in COURTS]
    assert len({pixels(middle) for middle in middles}) == len(COURTS)
    assert not qtlog.records


@pytest.mark.parametrize("look", [DEFAULT, Look(large_indices=True, rank_letters=tuple("AJQK"))])
@pytest.mark.parametrize("strip", [QRect(0, 0, WIDTH, 16), QRect(0, 0, 24, 40)])
def test_all_cards_differ_in_the_tightest_fans(look, strip):
    assert len({pixels(face(card, look).copy(strip)) for card in DECK}) == 52


@pytest.mark.parametrize("suit", Suit)
def test_a_card_has_as_many_separate_pips_as_its_rank(suit):
    for rank in range(2, 11):
        image = painted(art.paint_face, Card(rank, suit), SIZE, DEFAULT, ratio=2)
        assert count_blots(image.copy(44, 20, 112, 240)) == rank


@pytest.mark.parametrize("card", COURTS, ids=str)
def test_a_court_is_the_same_upside_down(card):
    image = face(card)
    assert difference(image, image.transformed(QTransform().rotate(180))) < 1.5


def test_a_court_is_drawn_at_the_full_resolution_of_a_dense_screen():
    card = Card(KING, Suit.HEARTS)
    dense = painted(art.paint_face, card, SIZE, DEFAULT, ratio=2)
    large = QImage(dense.size(), dense.format())
    large.fill(Qt.GlobalColor.transparent)
    with QPainter(large) as painter:
        art.paint_face(painter, card, SIZE * 2, DEFAULT)
    assert difference(dense, large) < 0.5


def test_four_colours_change_only_clubs_and_diamonds():
    look = Look(four_colours=True)
    changed = {suit for suit in Suit if face(Card(5, suit), look) != face(Card(5, suit))}
    assert changed == {Suit.CLUBS, Suit.DIAMONDS}


def test_english_letters_change_only_the_courts():
    look = Look(rank_letters=tuple("AJQK"))
    assert [card for card in DECK if face(card, look) != face(card)] == COURTS


@pytest.mark.parametrize("index", ["B", "Ж", "É", "Kn"])
def test_a_letter_that_has_no_drawing_is_as_tall_as_those_that_have(index):
    def inked_rows(letter):
        look, box = Look(rank_letters=("A", "J", "Q", letter)), QRectF(0, 10, 100, 40)
        image = QImage(100, 60, QImage.Format.Format_Grayscale8)
        image.fill(0)
        with QPainter(image) as painter:
            art.paint_rank(painter, KING, box, QColor("white"), look)
        return [y for y in range(60) if any(pixels(image.copy(0, y, 100, 1)))]

    rows, drawn = inked_rows(index), inked_rows("K")
    assert (rows[0], rows[-1]) == (drawn[0], drawn[-1]) == (10, 49)


def test_large_indices_put_more_ink_in_the_corner():
    def ink(look):
        return sum(
            255 - byte for byte in pixels(face(Card(8, Suit.SPADES), look).copy(2, 2, 22, 42))
        )

    assert ink(Look(large_indices=True)) > 1.4 * ink(DEFAULT)


def test_the_backs_differ():
    backs = {pixels(painted(art.paint_back, SIZE, Look(back=back))) for back in art.BACKS}
    assert len(backs) == len(art.BACKS)


@pytest.mark.parametrize("table", art.TABLES)
def test_felt_is_opaque_and_darker_in_the_corners(table):
    felt = painted(art.paint_felt, AREA, Look(table=table))
    assert set(pixels(felt)[3::4]) == {255}
    mid_tone = art.table_colour(Look(table=table)).value()
    assert felt.pixelColor(0, HEIGHT - 1).value() < mid_tone < felt.pixelColor(50, 56).value()


def test_a_shadow_fades_to_nothing_over_its_blur():
    shadow = painted(art.paint_shadow, QRectF(20, 20, 60, 84), 10, 0.5)
    alphas = [shadow.pixelColor(x, 60).alpha() for x in range(50)]
    assert alphas == sorted(alphas)
    assert alphas[9] == 0 < alphas[15] < alphas[25] == pytest.approx(128, abs=1)


def test_painting_leaves_the_painter_as_it_was():
    def paint_everything(painter):
        def state():
            return painter.transform(), painter.pen(), painter.brush(), painter.renderHints()

        before = state()
        art.paint_felt(painter, AREA, DEFAULT)
        art.paint_shadow(painter, AREA, 4, 0.5)
        art.paint_back(painter, SIZE, DEFAULT)
        art.paint_face(painter, COURTS[0], SIZE, DEFAULT)
        art.paint_rank(painter, KING, AREA, QColor("white"), DEFAULT)
        assert state() == before
        assert not painter.hasClipping()

    painted(paint_everything)
