import pytest

from canfield.engine.game import Game
from tests.engine.sitting import Sitting


@pytest.fixture
def game(qapp):
    return Game()


@pytest.fixture
def sit(qapp, folder):
    sittings = []

    def sit(where=folder):
        sittings.append(Sitting(where))
        return sittings[-1]

    yield sit
    for sitting in sittings:
        sitting.keeper.close()
