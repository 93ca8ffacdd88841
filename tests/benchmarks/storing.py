"""What storing a move costs, early and late in a game."""

import tempfile
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from canfield.rules.moves import DRAW
from canfield.storage import database
from tests.benchmarks.figures import report, timed
from tests.cases import link
from tests.engine.sitting import Sitting
from tests.stored import write_version_1

GAMES = 50_000


def fill(folder, games):
    """Store that many games of 60 moves, and return how long their migration took."""
    write_version_1(folder, games)
    return timed(lambda: database.open_for_writing(folder / database.FILE_NAME).close())


def main():
    _application = QCoreApplication([])
    with tempfile.TemporaryDirectory() as folder:
        print(f"Backing up and migrating {GAMES} games: {fill(Path(folder), GAMES):.0f} ms")
        sitting = Sitting(Path(folder))
        sitting.session.start(link(1))
        costs = [timed(sitting.session.play, DRAW) for _ in range(10_100)]
        report("Playing and storing moves 10 to 110", costs[10:110])
        report("Playing and storing moves 10,000 to 10,100", costs[10_000:])
        report("Playing and storing any move", costs)
        sitting.session.close()


if __name__ == "__main__":
    main()
