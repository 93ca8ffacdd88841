"""What the monkey does beyond the cards: tools, dialogs and files, and which of them it is in."""

from collections import Counter
from pathlib import Path
from shutil import copyfile
from time import monotonic

from PySide6.QtCore import QCoreApplication, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QTabBar,
    QWidget,
)

from canfield.engine.faults import Retry
from canfield.engine.puzzles.puzzle_game import PuzzleGame
from canfield.engine.transfer_job import TransferJob
from canfield.language import tr
from canfield.rules.moves import DRAW
from canfield.solver import advise
from canfield.storage.database import FILE_NAME
from canfield.window.actions import Command
from canfield.window.lessons.lesson import LessonGame
from canfield.window.notices.board import Topic
from canfield.window.puzzles.tool import PuzzleTool
from canfield.window.review.tool import ReviewTool
from tests.cases import BLOCKED, BLUNDER, DATA, WIN
from tests.engine.sitting import Sitting
from tests.player import LEFT, NO_MODIFIER, wait
from tests.transfers import export_from, import_into
from tests.window.file_dialog import choose_file

TOOLS = (
    *[Command.PUZZLE] * 4,
    Command.MY_MISTAKES,
    Command.REVIEW,
    Command.SHOW_SOLUTION,
    Command.TUTORIAL,
    *[Command.LESSONS] * 3,
)
DIALOGS = (
    Command.VARIANT,
    Command.STATISTICS,
    Command.MY_GAMES,
    Command.CALENDAR,
    Command.PREFERENCES,
)
DIALOG_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Tab)
CONTROLS = (QAbstractButton, QAbstractItemView, QComboBox, QTabBar)
PATIENCE_SECONDS = 4


def on_show(player):
    """The names of all that the player is looking at."""
    tool, window = player.tool, player.window
    names = [f"{topic.name.lower()} notice" for topic in window.board.notices]
    names += [type(it).__name__ for it in (tool, player.dialog) if it]
    states = {"strip": window.view.table_scene.strip.cards}
    if isinstance(tool, PuzzleTool):
        states["puzzle solved"] = tool.game.is_solved
        states["puzzle failed"] = tool.game.wrong_move
        states["puzzle's solution"] = tool.shows_line
    elif isinstance(tool, ReviewTool):
        states["review finished"] = tool.job.review.finished
    elif isinstance(game := player.game, Retry) and game.attempt:
        states[f"try found {game.attempt.finding.name.lower()}"] = True
    elif isinstance(game := player.game, LessonGame):
        states[f"{game.name} lesson{' finished' if game.is_finished else ''}"] = True
    return names + [name for name, holds in states.items() if holds]


def guided_moves(game):
    """Those that take a lesson, a puzzle or a try further: chance alone seldom finishes one."""
    if isinstance(game, LessonGame):
        return game.moves_left[:1]
    if isinstance(game, Retry) and not (game.attempt or game.awaits_coach):
        return advise(game.positions[0], game.link.moves).moves[:1]
    if isinstance(game, PuzzleGame):
        played, solution = (
            tuple(game.moves[game.first_ply : game.cursor]),
            game.puzzle.solution_moves,
        )
        return solution[len(played) :][:1] if solution[: len(played)] == played else ()
    return ()


class ScreenActs:
    """Files are only ever chosen in `scratch`."""

    def __init__(self, monkey, scratch):
        self.monkey, self.random, self.scratch = monkey, monkey.random, scratch
        self.done = Counter()
        self.acts = {
            self.open_a_tool: 1,
            self.follow_the_tool: 0.5,
            self.click_in_the_panel: 2,
        }
        self.acts_of_a_long_run = {
            self.open_a_tool: 8,
            self.follow_the_tool: 8,
            self.click_in_the_panel: 8,
            self.use_a_dialog: 2,
            self.close_a_result: 0.7,
            self.review_a_mistake: 0.7,
            self.watch_a_solution: 0.4,
            self.export_games: 0.5,
            self.import_games: 0.5,
            self.play_on_elsewhere: 0.4,
        }
        copyfile(DATA / "version-2.sqlite3", scratch / "old.sqlite3")
        (scratch / "letter.canfield").write_text("Dear Ada")

    @property
    def player(self):
        return self.monkey.player

    @property
    def transferring(self):
        return any(job.busy for job in self.player.window.findChildren(TransferJob))

    def open_a_tool(self):
        self.player.choose(self.random.choice(TOOLS))

    def follow_the_tool(self):
        player = self.player
        wants_hints = self.random.random() < 0.25
        for _ in range(self.random.choice((1, 3, 40))):
            if wants_hints and player.session.side_game and not player.session.watching:
                player.choose(Command.HINT)
            if moves := guided_moves(player.game):
                player.session.play(*moves)
            elif player.tool and player.tool.main_offer:
                player.view.setFocus()
                player.keys("Return")
            else:
                return
            self.monkey.look()
            if self.random.random() < (0.01 if isinstance(player.game, LessonGame) else 0.1):
                return

    def click_in_the_panel(self):
        """The strip of the stock and the review's graph are more than buttons."""
        panel = self.player.window.panel
        point = panel.mapTo(self.player.window, self._point_in(panel))
        if not self.monkey.mouse_down:
            QTest.mouseClick(self.player.handle, LEFT, NO_MODIFIER, point)

    def use_a_dialog(self):
        if isinstance(self.player.tool, PuzzleTool):
            self.player.tool.exits.show_list()
        else:
            self.player.choose(self.random.choice(DIALOGS))
        for _ in range(self.random.randint(1, 12)):
            QCoreApplication.processEvents()
            self.monkey.look()
            dialog = QApplication.activeModalWidget()
            if not dialog or isinstance(dialog, QFileDialog):
                return
            controls = (it for it in dialog.findChildren(QWidget) if isinstance(it, CONTROLS))
            self._use(self.random.choice([it for it in controls if it.isVisible()]))

    def close_a_result(self):
        """Today's offers follow it. It is shared first, where that is offered."""
        player = self.player
        self._play_through(self.random.choice((WIN, BLOCKED)))
        player.settle()
        self._wait_for(player.notice)
        if button := player.offers().get(tr("Share")):
            player.click_on(button)
            self.done["share"] += 1
        player.window.board.dismiss(Topic.POSITION)

    def review_a_mistake(self):
        player = self.player
        self._play_through(self.random.choice((BLUNDER, BLUNDER, BLOCKED)))
        player.choose(Command.REVIEW)
        self._wait_for(
            lambda: not (isinstance(player.tool, ReviewTool) and player.tool.job.running)
        )

    def watch_a_solution(self):
        self._play_through(WIN._replace(moves=WIN.moves[:-12]))
        self.player.choose(Command.SHOW_SOLUTION)
        self._wait_for(lambda: self.player.tool)

    def export_games(self):
        self._transfer(Command.EXPORT, self.scratch / f"{self.random.randrange(2)}.canfield")

    def import_games(self):
        files = sorted([*self.scratch.glob("*.canfield"), *self.scratch.glob("*.sqlite3")])
        self._transfer(Command.IMPORT, self.random.choice(files))

    def play_on_elsewhere(self):
        """The game on the table goes further on another computer, and is brought back."""
        game, folder = self.player.session.own_game, self.monkey.folder
        other = self.scratch / f"computer {self.done['played elsewhere']}"
        if self.monkey.lock or self.transferring or not Path(folder, FILE_NAME).exists():
            return
        self.done["played elsewhere"] += 1
        import_into(other, export_from(folder, self.scratch / f"to {other.name}"))
        there = Sitting(other)
        if there.session.resume(game.id) and there.game.position.refusal(DRAW) is None:
            there.session.play(DRAW)
            self.monkey.played_elsewhere.add(game.id)
        there.session.close()
        self._transfer(Command.IMPORT, export_from(other, self.scratch / f"from {other.name}"))

    def _play_through(self, game):
        self.player.session.start(game._replace(moves=()))
        self.player.window.settings.change(sends_safe_cards=False)
        self.player.session.play(*game.moves)

    def _transfer(self, do, path):
        if self.transferring:
            return
        if do is Command.EXPORT:
            path.unlink(missing_ok=True)  # or the dialog would ask whether to replace it
        choose_file(self.player, do, path)
        self.done[f"{do.name.lower()} during a tool" if self.player.tool else do.name.lower()] += 1
        if self.random.random() < 0.5:
            self._wait_for(lambda: not self.transferring)

    def _use(self, control):
        if isinstance(control, QAbstractButton):
            self.done[f"button of {type(control.window()).__name__}"] += 1
            control.click()
        elif isinstance(control, QComboBox) or self.random.random() < 0.4:
            QTest.keyClick(control, self.random.choice(DIALOG_KEYS))
        else:
            surface = control.viewport() if isinstance(control, QAbstractItemView) else control
            QTest.mouseClick(surface, LEFT, NO_MODIFIER, self._point_in(surface))

    def _point_in(self, widget):
        return QPoint(*(self.random.randint(0, it) for it in widget.size().toTuple()))

    def _wait_for(self, condition):
        deadline = monotonic() + PATIENCE_SECONDS
        while not condition() and monotonic() < deadline:
            wait(10)
