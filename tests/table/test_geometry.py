from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF

from canfield.rules import DECK, RULE_SETS, Pile, deal
from canfield.rules.moves import COLUMNS, PILES
from canfield.table.geometry import Geometry, Spot
from canfield.table.layouts import PanelNeeds
from tests.cases import LONG_COLUMN, link

PANEL = PanelNeeds(270, 330, 150, text_line=15)
SIZES = [(640, 370), (1280, 690), (900, 900), (480, 700), (1080, 1810), (3840, 2050), (3000, 400)]


@pytest.mark.parametrize("panel", [PanelNeeds(), PANEL])
@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_piles_fit_apart_and_on_whole_device_pixels(size, ratio, mirrored, panel):
    geometry = Geometry(QSizeF(*size), ratio, mirrored, panel=panel)
    position = LONG_COLUMN.position()
    extents = [geometry.extent(position, pile) for pile in PILES]
    assert all(QRectF(0, 0, *size).contains(extent) for extent in extents)
    assert not any(one.intersects(other) for one, other in combinations(extents, 2))
    corners = [place.corner for pile in PILES for place in geometry.placements(position, pile)]
    for length in (
        *geometry.card.toTuple(),
        *(xy for corner in corners for xy in corner.toTuple()),
    ):
        assert length * ratio == pytest.approx(round(length * ratio))


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_card_of_the_longest_column_shows_its_index_and_can_be_hit(size):
    geometry, position = Geometry(QSizeF(*size)), LONG_COLUMN.position()
    places = geometry.placements(position, Pile.COLUMN_1)
    step = (places[-1].corner.y() - places[0].corner.y()) / (len(places) - 1)
    assert step >= 0.095 * geometry.card.height()
    for size, place in enumerate(reversed(places), start=1):
        strip = QRectF(place.corner, QSizeF(geometry.card.width(), step))
        assert geometry.spot_at(position, strip.center()) == Spot(Pile.COLUMN_1, size)


def test_every_index_of_the_longest_column_is_whole_and_readable_on_a_laptop(launch):
    player = launch(LONG_COLUMN, size=(1366, 768))
    step = player.item(Pile.COLUMN_1, 2).y() - player.item(Pile.COLUMN_1, 3).y()
    for size in range(2, 27):
        face = player.item(Pile.COLUMN_1, size).pixmap.toImage()
        corner = range(5, face.width() // 3)
        inked = [
            y
            for y in range(2, int(step) + 4)
            if any(face.pixelColor(x, y).green() < 110 for x in corner)
        ]
        assert len(inked) >= 12 and max(inked) < step


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_variant_keeps_its_piles_apart_and_clear_of_the_panel(size, rules):
    geometry = Geometry(QSizeF(*size), rules=rules, panel=PanelNeeds(270, 190, 150))
    columns = (DECK[:26],) * rules.column_count
    position = deal(1, rules)._replace(columns=columns, waste=DECK[:3])
    areas = [geometry.panel, *(geometry.extent(position, pile) for pile in rules.piles)]
    assert all(QRectF(0, 0, *size).contains(area) for area in areas)
    assert not any(one.intersects(other) for one, other in combinations(areas, 2))


def test_cards_grow_with_the_window():
    small, large = (Geometry(QSizeF(640 * scale, 400 * scale)).card.width() for scale in (1, 5))
    assert large == pytest.approx(5 * small, rel=0.02)


def test_the_waste_fans_its_top_three():
    places = Geometry(QSizeF(1280, 690)).placements(link(1, "s,s").position(), Pile.WASTE)
    lefts = [place.corner.x() for place in places]
    assert lefts[0] == lefts[3] < lefts[4] < lefts[5]


def test_the_left_handed_table_swaps_sides_but_keeps_the_columns_in_order():
    geometry = Geometry(QSizeF(1280, 690), mirrored=True)
    lefts = [geometry.slot(pile).left() for pile in (Pile.FOUNDATION_2, *COLUMNS, Pile.STOCK)]
    assert lefts == sorted(lefts)
