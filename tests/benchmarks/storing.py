"""What storing a move costs, early and late in a game."""

import tempfile
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from canfield.engine.game import Game
from canfield.engine.storage.database import FILE_NAME
from canfield.engine.storage.store import Store
from canfield.rules.moves import DRAW
from tests.benchmarks.figures import report, timed
from tests.cases import WIN, link
from tests.engine.sitting import Sitting


def fill(folder, games):
    """Store that many games of 60 moves."""
    game = Game()
    game.start(WIN._replace(moves=WIN.moves[:60]))
    with closing(Store(folder / FILE_NAME)) as store:
        for _ in range(games):
            store.save(None, game, 0)


def main():
    _application = QCoreApplication([])
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), 10_000)
        sitting = Sitting(Path(folder))
        sitting.session.start(link(1))
        costs = [timed(sitting.session.play, DRAW) for _ in range(10_100)]
        report("Playing and storing moves 10 to 110", costs[10:110])
        report("Playing and storing moves 10,000 to 10,100", costs[10_000:])
        report("Playing and storing any move", costs)
        report("Statistics of 10,000 games", [timed(sitting.statistics) for _ in range(5)])
        sitting.session.close()


if __name__ == "__main__":
    main()
