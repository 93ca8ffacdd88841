import pytest

from canfield.engine.session import Session
from tests.engine.sitting import Sitting


@pytest.fixture
def session(qapp):
    session = Session(None)
    yield session
    session.close()


@pytest.fixture
def sit(qapp, folder):
    sittings = []

    def sit(where=folder):
        sittings.append(Sitting(where))
        return sittings[-1]

    yield sit
    for sitting in sittings:
        sitting.session.close()
