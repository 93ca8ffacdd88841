import os
import sys
import tempfile
from functools import lru_cache

import pytest
from hypothesis import settings

from canfield import language

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["CANFIELD_SILENT"] = "1"
if sys.platform == "win32":  # the offscreen platform does not find the system's fonts by itself
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%SYSTEMROOT%\Fonts")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.player", "tests.monkey", "tests.monkey_screens")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The data folder: never the player's own, and with a name that is awkward on purpose."""
    folder = tmp_path / "données de l’été #1 %20"
    monkeypatch.setenv("CANFIELD_DATA_DIR", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def _runtime_folder():
    """Takes the locks and sockets that killed windows leave. A socket's path must be short."""
    with tempfile.TemporaryDirectory() as os.environ["XDG_RUNTIME_DIR"]:
        yield


def pytest_addoption(parser):
    parser.addoption("--reverse-views", action="store_true", help="views hear of changes backwards")


@pytest.fixture
def reversed_views(monkeypatch):
    from canfield.window.main_window import MainWindow

    in_order = MainWindow.views
    monkeypatch.setattr(MainWindow, "views", lambda window: in_order(window)[::-1])


@pytest.fixture(autouse=True)
def _source_language():
    language.install()


@pytest.fixture
def french():
    language.install("fr")


@pytest.fixture
def session(qapp):
    from canfield.engine.session import Session

    session = Session(None)
    yield session
    session.close()


@pytest.fixture
def sit(qapp, folder):
    """Runs the game without its window, and closes it afterwards."""
    from tests.engine.sitting import Sitting

    sittings = []

    def sit(where=folder):
        sittings.append(Sitting(where))
        return sittings[-1]

    yield sit
    for sitting in sittings:
        sitting.session.close()


@pytest.fixture(scope="session")
def _shared_card_pictures(qapp):
    """Painting the same deck again for each window would take a sixth of its test's time."""
    from PySide6.QtCore import QSizeF

    from canfield.table import pictures

    paint = pictures.card_picture
    kept = lru_cache(400)(lambda face, size, *rest: paint(face, QSizeF(*size), *rest))
    pictures.card_picture = lambda face, size, *rest: kept(face, size.toTuple(), *rest)
    yield
    pictures.card_picture = paint
    kept.cache_clear()


@pytest.fixture
def launch(qapp, folder, request, _shared_card_pictures):
    """Opens real windows, each with a player in front of it, and closes them afterwards."""
    from tests.player import Player

    if request.config.getoption("--reverse-views"):
        request.getfixturevalue("reversed_views")
    players = []

    def launch(link=None, **options):
        players.append(Player.at_new_window(folder, link, **options))
        return players[-1]

    yield launch
    for player in players:
        player.quit()
