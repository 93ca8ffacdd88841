import pytest
from PySide6.QtCore import QSize, QSizeF

from canfield.rules import DECK
from canfield.table import deck_cache
from canfield.table.art import Look
from canfield.table.deck_cache import DeckCache, cache_file
from canfield.table.pictures import CardPictures, Face

SIZE, PIXELS = QSizeF(40, 56), QSize(60, 84)
KING = DECK[-1]


def launched(file, size=SIZE):
    pictures = CardPictures(size, 1.5, Look())
    pictures.cache_file = file
    return pictures


def play_once(file, size=SIZE):
    pictures = launched(file, size)
    images = [pictures.side(face).toImage() for face in (None, Face(KING), Face(KING, tight=True))]
    pictures.store()
    return images


def found(file, pixels=PIXELS, ratio=1.5, **look):
    cache = DeckCache(file, pixels, ratio, Look(**look))
    return [picture.toImage() for side in (None, *DECK) if (picture := cache.read(side))]


@pytest.fixture
def file(qapp, folder):
    return cache_file(folder)


def test_the_next_launch_finds_the_same_pixels_in_the_data_folder_and_writes_nothing(file, folder):
    painted = play_once(file)
    assert found(file) == found(file, table="blue") == painted[:2] and folder in file.parents
    pictures = launched(file)
    assert pictures.side(Face(KING)).deviceIndependentSize() == SIZE
    file.unlink()
    pictures.store()
    assert not file.exists()


def test_another_size_look_or_version_finds_nothing(file, monkeypatch):
    play_once(file)
    assert not found(file, PIXELS.transposed()) + found(file, ratio=1)
    assert not found(file, four_colours=True) + found(file, rank_letters=tuple("AJQK"))
    monkeypatch.setattr(deck_cache, "__version__", "99")
    assert not found(file)


@pytest.mark.parametrize(
    "damage",
    [
        lambda it: b"",
        lambda it: it[:-1],
        lambda it: it[:-99] + b"?" + it[-98:],
        lambda it: it[::-1],
    ],
    ids=["empty", "cut", "one byte", "garbage"],
)
def test_a_damaged_file_shows_right_cards_and_is_mended(file, damage):
    painted = play_once(file)
    file.write_bytes(damage(file.read_bytes()))
    assert painted[1] not in found(file)
    assert play_once(file) == painted and found(file) == painted[:2]


def test_the_file_holds_one_deck_and_never_a_huge_one(file):
    play_once(file, 2 * SIZE)
    play_once(file)
    play_once(file, 8 * SIZE)
    assert file.stat().st_size == 53 * (4 + 4 * 60 * 84) and found(file)


def test_a_file_that_cannot_be_used_is_done_without(file):
    file.mkdir(parents=True)
    assert play_once(file) == play_once(None)
