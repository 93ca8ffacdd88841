"""Every state of the panel, reached as a player would."""

from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QApplication

from canfield.engine.advice.automatic_moves import finishing_moves
from canfield.engine.advice.progress import useful_moves
from canfield.engine.game import Game
from canfield.rules import parse_moves
from canfield.rules.moves import DRAW
from canfield.storage.record import Origin
from canfield.window.actions import Command
from canfield.window.lessons.lesson import Task
from canfield.window.notices.board import Topic
from tests.cases import BLOCKED, BLUNDER, DATA, LONG_COLUMN, LOST, WIN, link
from tests.player import wait_until
from tests.window.file_dialog import choose_file


def play(player, game, origin=Origin()):  # noqa: B008
    player.session.start(game._replace(moves=()), origin)
    player.session.play(*game.moves)


def panel_states(player):
    """Yields the name of each, once it is on show. The player must not have been welcomed."""
    window, session = player.window, player.session
    wait_until(lambda: player.notice(Topic.WELCOME))
    yield "welcome"
    player.draw()
    player.keys("G")
    wait_until(player.notice)
    yield "winnable"
    player.choose(Command.SHOW_SOLUTION)
    wait_until(lambda: player.tool)
    player.keys("Right")
    yield "solution"
    player.keys("Ctrl+N")
    yield "set aside"
    QApplication.clipboard().setText("canfield://?deal=" + "x" * 80)
    player.keys("Ctrl+V")
    window.trouble_notices.tell_error(Path.home() / "canfield-solitaire" / "errors.log")
    yield "troubles"
    player.keys("Esc", "Esc")
    yield from _refused_import(player)
    yield from _results(player)
    window.settings.change(show_odds=True)
    play(player, link(WIN.deal + 1)._replace(moves=(DRAW,) * 13), Origin(level="medium"))
    player.ask("H")
    yield "hint"
    session.start(link(1, "s,s,s", "rush"))
    session.play(DRAW)
    yield "limited passes"
    window.settings.change(show_odds=False)
    session.start(LONG_COLUMN)
    player.ask("H")
    yield "long column"
    yield from _tools(player)


def _refused_import(player):
    choose_file(player, Command.IMPORT, DATA / "verdicts.csv")
    wait_until(lambda: not player.offers(Topic.TRANSFER))
    yield "refused import"
    player.window.board.dismiss(Topic.TRANSFER)


def _results(player):
    today = Origin(daily=date.today().isoformat())
    games = (Game(WIN._replace(moves=WIN.moves[:ply])) for ply in range(len(WIN.moves)))
    play(player, next(filter(finishing_moves, games)).link, today)
    wait_until(player.notice)
    yield "finish"
    player.keys("Return")
    player.settle()
    yield "win"
    play(player, WIN, Origin(level="easy"))
    player.settle()
    yield "win of a level"
    player.choose(Command.DAILY_DEAL)
    yield "day already won"
    play(player, link(2, "s", "casino"))
    while moves := useful_moves(player.game):
        player.session.play(moves[0])
    wait_until(player.notice)
    yield "casino"
    player.keys("Esc")
    yield "today"
    play(player, BLOCKED)
    wait_until(player.notice)
    yield "dead end"
    player.keys("G")
    wait_until(lambda: player.notice() and len(player.offers()) == 2)
    yield "lost"
    player.keys("Ctrl+R")
    yield "replayed"
    play(player, LOST)
    wait_until(player.notice)
    yield "proven lost"
    player.session.play(*parse_moves("wf"))
    player.ask("H")
    yield "hint in a lost game"


def _tools(player):
    play(player, BLUNDER)
    player.keys("Ctrl+E")
    wait_until(lambda: not player.tool.job.running)
    yield "review"
    player.keys("Return")
    yield "another try"
    player.play(BLUNDER.moves[-1])
    wait_until(lambda: player.game.attempt)
    yield "missed try"
    player.click_on(player.tool.offers.buttons[-1])
    yield "answer"
    player.keys("Return", "Space")
    yield "better play"
    player.choose(Command.PUZZLE)
    player.keys("H")
    yield "puzzle"
    player.keys("H", "H", "Space")
    yield "solution of a puzzle"
    player.choose(Command.TUTORIAL)
    player.keys("H")
    yield "tutorial"
    while not player.game.is_finished:
        player.keys(*["H"] if player.game.step.task is Task.ASK_FOR_A_HINT else [], "Return")
    yield "end of the tutorial"
    player.choose(Command.LESSONS)
    yield "choice of a lesson"
    player.open_lesson("shift")
    yield "lesson"
