"""How long a puzzle takes to open and to judge a move, and how often a lost goal is explained."""

import random
import tempfile
from collections import Counter
from pathlib import Path
from time import process_time

from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.window.launch.application import start_qt
from tests.cases import link
from tests.player import Player

_OPENINGS = 20
_EVERY = 4
_MOST_MOVES = 80


def openings(player):
    """From the key to the painted window. The first also loads the code and the catalogue."""
    for _ in range(_OPENINGS):
        start = process_time()
        player.keys("Ctrl+D")
        player.settle()
        player.window.repaint()
        yield process_time() - start


def random_play(book):
    from canfield.engine.puzzles.puzzle_game import PuzzleGame
    from canfield.solver.puzzles.puzzle import catalogue
    from canfield.solver.puzzles.reach import reach

    luck, seconds, undecided, losses = random.Random(0), [], 0, []
    for puzzle in catalogue()[::_EVERY]:
        game = PuzzleGame(puzzle, book)
        while game.is_open and game.cursor < game.first_ply + _MOST_MOVES:
            legal = list(game.position.legal_moves())
            move = DRAW if DRAW in legal and luck.random() < 0.5 else luck.choice(legal)
            start = process_time()
            game.play([move])
            seconds.append(process_time() - start)
            undecided += game.is_open and reach(puzzle.goal, game.position) is Verdict.UNKNOWN
        losses += filter(None, [game.wrong_move])
    print(f"{len(seconds)} moves, {undecided} undecided, the slowest {1000 * max(seconds):.0f} ms")
    print(f"{len(losses)} goals lost, {sum(it.cause is not None for it in losses)} with a cause")


def contents():
    from canfield.solver.puzzles.puzzle import catalogue

    puzzles = catalogue()
    ratings = [it.rating for it in puzzles]
    print(f"{len(puzzles)} puzzles, rated from {min(ratings)} to {max(ratings)}")
    print(dict(Counter(str(word) for it in puzzles for word in (it.goal, it.theme))))


def main():
    _application = start_qt()
    with tempfile.TemporaryDirectory() as folder:
        player = Player.at_new_window(Path(folder), link(1), size=(1366, 768), animation="none")
        first, *others = openings(player)
        print(f"Opening: the first {1000 * first:.0f} ms, then at most {1000 * max(others):.0f} ms")
        random_play(player.window.handlers.puzzles.book)
        player.quit()
    contents()


if __name__ == "__main__":
    main()
