from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF, QSizeF

from canfield.rules import DECK, RULE_SETS, Pile, deal
from canfield.rules.moves import COLUMNS, FOUNDATIONS
from canfield.table.geometry import Geometry, PanelNeeds, Spot
from tests.cases import LONG_COLUMN, link

PANEL = PanelNeeds(300, 200, text_line=15)
LAPTOP = (1366, 630)
SIZES = [(480, 665), (800, 535), (900, 900), LAPTOP, (1080, 1810), (3840, 2050), (3440, 1330)]
VARIANTS = [RULE_SETS[name] for name in ("standard", "superior", "chameleon")]


def tables(size, ratios=(1,)):
    for rules, mirrored, ratio in product(VARIANTS, (False, True), ratios):
        yield Geometry(QSizeF(*size), ratio, mirrored, rules, PANEL)


def with_columns(length, rules=VARIANTS[0]):
    return deal(1, rules)._replace(columns=(DECK[:length],) * rules.column_count, waste=DECK[:3])


@pytest.mark.parametrize("size", [*SIZES, (3000, 400), (480, 375)], ids=str)
def test_all_fits_apart_and_on_whole_device_pixels(size):
    for geometry in tables(size, ratios=(1, 1.25, 2)):
        position, piles = with_columns(52, geometry.rules), geometry.rules.piles
        areas = [geometry.panel, geometry.strip, *(geometry.extent(position, it) for it in piles)]
        assert all(QRectF(0, 0, *size).contains(area) for area in areas)
        assert not any(one.intersects(other) for one, other in combinations(areas, 2))
        corners = [it.corner for pile in piles for it in geometry.placements(position, pile)]
        for pair in (geometry.card, geometry.small_card, *corners):
            pixels = (pair * geometry.pixel_ratio).toTuple()
            assert max(abs(length - round(length)) for length in pixels) < 1e-6


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_size_has_the_classic_arrangement_in_its_middle(size):
    for geometry in tables(size):
        slot, columns = geometry.slot, geometry.rules.column_piles
        top_row = [slot(pile) for pile in (Pile.STOCK, Pile.WASTE, *FOUNDATIONS)]
        assert len({it.y() for it in top_row}) == 1
        assert {slot(it).x() for it in columns} <= {slot(it).x() for it in FOUNDATIONS}
        assert {slot(it).y() for it in columns} == {slot(Pile.RESERVE).y()}
        way = -1 if geometry.mirrored else 1
        lefts = [way * slot(pile).x() for pile in (Pile.STOCK, Pile.RESERVE, *columns[::way])]
        assert lefts == sorted(lefts)
        whole = top_row[0] | top_row[2] | top_row[-1] | geometry.panel
        assert whole.center().x() == pytest.approx(size[0] / 2, abs=2)


@pytest.mark.parametrize("size", [SIZES[0], LAPTOP], ids=str)
def test_every_card_of_a_column_of_any_length_shows_its_index_and_can_be_hit(size):
    geometry = Geometry(QSizeF(*size), panel=PANEL)
    unit = geometry.card.width()
    for length in range(1, 53):
        position = with_columns(length)
        for count in range(1, length + 1):
            grip = geometry.grip(position, Spot(Pile.COLUMN_1, count))
            assert grip.height() >= (0.199 if length <= 36 else 0.135) * unit
            assert grip.width() >= (unit if length <= 14 else unit / 3)
            assert geometry.spot_at(position, grip.center()) == Spot(Pile.COLUMN_1, count)


def test_a_laptop_has_large_cards_a_large_strip_and_room_for_a_review(launch):
    player = launch(LONG_COLUMN, size=(1366, 700))
    geometry = player.table.geometry
    assert geometry.card.width() >= 96
    assert player.table.strip.areas[-1].width() >= 30
    assert geometry.panel.width() >= 300 and geometry.panel.height() >= 0.9 * player.view.height()
    for size in range(2, 27):
        part = geometry.grip(player.game.position, Spot(Pile.COLUMN_1, size))
        face = player.item(Pile.COLUMN_1, size).pixmap.toImage()
        inked = [
            y
            for y in range(2, int(part.height()) + 1)
            if any(face.pixelColor(x, y).green() < 110 for x in range(5, 19))
        ]
        assert len(inked) >= 11 and max(inked) < part.height()


def test_a_column_that_grows_leaves_its_small_cards_where_they_are():
    geometry = Geometry(QSizeF(*LAPTOP), panel=PANEL)
    for length in range(15, 36):
        before, after = (
            geometry.placements(with_columns(it), COLUMNS[0]) for it in (length, length + 1)
        )
        assert all(old == new for old, new in zip(before, after, strict=False) if old.small)


def test_the_waste_fans_its_top_three():
    places = Geometry(QSizeF(1280, 690)).placements(link(1, "s,s").position(), Pile.WASTE)
    lefts = [place.corner.x() for place in places]
    assert lefts[0] == lefts[3] < lefts[4] < lefts[5]
