"""One run of the game without its window."""

from PySide6.QtCore import QCoreApplication

from canfield.engine.advice.solver_help import Question
from canfield.engine.session import Session
from canfield.rules import STANDARD, parse_moves
from canfield.storage.outcomes import Selection
from tests.player import wait_until
from tests.stored import summaries


class Sitting:
    def __init__(self, folder):
        self.session = Session(folder)
        self.history = self.session.history
        self.storage = self.history.storage
        self.news, self.skipped = [], []
        self.history.file_changed.connect(lambda *news: self.news.append(news))
        self.history.skipped.connect(self.skipped.append)
        self.resumed = self.session.resume_latest()

    @property
    def game(self):
        return self.session.game

    def catch_up(self):
        """Let the file and the game hear of each other. Returns what stands in the way."""
        for _ in range(2):  # a game that has heard of another file is saved again
            self.storage.catch_up()
            QCoreApplication.sendPostedEvents()
        return self.storage.trouble

    def rest(self):
        """Until the next move, nothing has the file open: Windows would refuse to replace it."""
        self.session.set_attended(False)
        self.catch_up()
        self.catch_up()  # the writer looks once more at a file that has changed, even by its hand

    def peek(self):
        """As any answer from the hidden cards, without waiting for the solver."""
        self.session.solver_help.given.emit(self.game)

    def hint(self):
        """Returns the move that it shows, if there is one."""
        hints = []
        self.session.ask_hint(hints.append)
        wait_until(lambda: hints)
        return self.session.hinted_move

    def told(self, kind):
        self.catch_up()
        return [path for news, path in self.news if news is kind]

    def play(self, moves):
        for move in parse_moves(moves) if isinstance(moves, str) else moves:
            self.session.play(move)

    def play_game(self, link):
        self.session.start(link._replace(moves=()))
        self.play(link.moves)

    def stored(self):
        games = [self.history.open_game(game.id)[0] for game in summaries(self.history)]
        return [game.record(0).link for game in games]

    def statistics(self, rules=STANDARD):
        return self.tally().statistics(rules)

    def tally(self):
        return self.history.tally(Selection())

    def ask(self, question=Question.CAN_I_WIN):
        answers = []
        self.session.solver_help.ask(question, answers.append)
        wait_until(lambda: answers)
        return answers[0]

    def counted(self, rules=STANDARD):
        """How each deal counts in the statistics, the oldest first."""
        return [deal.outcome for deal in self.statistics(rules).deals]

    def outcomes(self):
        """Of every stored game, the latest first."""
        return [self.history.outcome(game.id) for game in summaries(self.history)]
