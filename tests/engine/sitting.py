"""One run of the game without its window: a game, and the keeper that stores it."""

from canfield.engine.game import Game
from canfield.engine.storage.keeper import Keeper
from canfield.engine.storage.statistics import statistics
from canfield.rules import STANDARD, parse_moves


class Sitting:
    def __init__(self, folder):
        self.game = Game()
        self.keeper = Keeper(self.game, folder)
        self.troubles = []
        self.keeper.troubled.connect(lambda trouble, _path: self.troubles.append(trouble))
        self.resumed = self.keeper.resume_latest()

    def play(self, moves):
        for move in parse_moves(moves) if isinstance(moves, str) else moves:
            self.game.play(move)

    def play_game(self, link):
        self.game.start(link._replace(moves=()))
        self.play(link.moves)

    def stored(self):
        return [self.keeper.record(game.id).link for game in self.keeper.summaries()]

    def statistics(self, rules=STANDARD):
        return statistics(self.keeper.summaries(), rules)
