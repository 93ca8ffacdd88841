"""Ten times the usual history and game length, under a memory cap.

python -m tests.benchmarks.tenfold [game] [history] [transfer]

Each step prints the CPU time of the window's process, and its longest pause between two events.
"""

import gc
import resource
import sys
import tempfile
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from time import process_time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from canfield.engine.transfer_job import TransferJob
from canfield.rules.moves import DRAW
from canfield.solver.review.report import MAX_REVIEWED_MOVES
from canfield.window.actions import Command
from canfield.window.notices.board import Topic
from tests.cases import WIN, link
from tests.histories import store_history
from tests.player import Player, wait, wait_until
from tests.stored import sql
from tests.window.file_dialog import choose_file

GAMES = 100_000
MOVES = 1_500
MEMORY_CAP = 2 * 1024**3  # of address space, for each process
PATIENCE_SECONDS = 900


@contextmanager
def step(name):
    times = [process_time()]
    timer = QTimer(interval=1, timeout=lambda: times.append(process_time()))
    timer.start()
    yield
    wait(5)
    timer.stop()
    pause = max(after - before for before, after in pairwise(times))
    print(f"{name}: {times[-1] - times[0]:.2f} s, longest pause {1000 * pause:.0f} ms", flush=True)


def long_win(length):
    """A win that begins with whole passes through the stock, which change nothing."""
    start = WIN._replace(moves=(DRAW,) * 13)
    assert start.position() == WIN.positions()[0]
    return WIN._replace(moves=start.moves * ((length - len(WIN.moves)) // 13) + WIN.moves)


def open_window(folder, link=None):
    return Player.at_new_window(folder, link, animation="none", memory_aid=True, show_odds=True)


def play(player, moves):
    for move in moves:
        player.session.play(move)
        wait(1)


def transfer(player, do, path):
    with step(do.name.capitalize()):
        choose_file(player, do, path)
        job = player.window.findChild(TransferJob)
        wait_until(lambda: not job.busy, PATIENCE_SECONDS)
    assert "terminé" in player.notice_words(Topic.TRANSFER), player.notice_words(Topic.TRANSFER)


def export_and_import(player, scratch):
    """Returns the player of the other computer."""
    transfer(player, Command.EXPORT, scratch / "all.canfield")
    player.quit()
    other = open_window(scratch / "other", link(1))
    transfer(other, Command.IMPORT, scratch / "all.canfield")
    return other


def review(player):
    with step(f"Review of {player.game.cursor} moves"):
        player.keys("Ctrl+E")
        wait_until(lambda: not player.tool.job.running, PATIENCE_SECONDS)
    assert player.tool.job.review.finished or player.tool.job.too_long
    with step("20 steps through it"):
        for key in ("End", *["Left"] * 18, "Home"):
            player.keys(key)
            wait(1)
    player.tool.leave()


def long_game(scratch):
    game = long_win(MOVES + 13)
    player = open_window(scratch / "data", game._replace(moves=()))
    player.session.play(*game.moves[:-120])
    with step(f"100 moves, up to move {len(game.moves) - 20}"):
        play(player, game.moves[-120:-20])
    with step("Hint"):
        player.ask("H")
    with step("50 undos and 50 redos"):
        for keys in ["Ctrl+Z"] * 50 + ["Ctrl+Y"] * 50:
            player.keys(keys)
            wait(1)
    player.quit()
    with step("Resume"):
        player = open_window(scratch / "data")
    with step("Win and share"):
        play(player, game.moves[-20:])
        wait_until(player.notice)
        player.click_on(player.offers()["Partager"])
    review(player)
    game_id = player.game.id
    player = export_and_import(player, scratch)
    assert player.session.history.open_game(game_id)[0].link == game
    player.session.start(long_win(MAX_REVIEWED_MOVES))
    review(player)
    player.quit()


def long_history(scratch):
    store_history(scratch / "data", GAMES)
    with step(f"Launch with {GAMES} games"):
        player = open_window(scratch / "data", WIN._replace(moves=()))
    with step("Win and share"):
        player.session.play(*WIN.moves[:-20])
        play(player, WIN.moves[-20:])
        wait_until(player.notice)
        player.click_on(player.offers()["Partager"])
        wait(2000)
    with step("Today's offers"):
        player.window.board.dismiss(Topic.POSITION)
    for do in (
        Command.MY_GAMES,
        Command.STATISTICS,
        Command.CALENDAR,
        Command.VARIANT,
        Command.PUZZLE,
        Command.NEW_GAME,
    ):
        with step(do.name):
            player.choose(do)
            wait(1500)
            player.window.handlers.dialogs.close()
    player.quit()


def long_transfer(scratch):
    store_history(scratch / "data", GAMES)
    # An import would rightly refuse these wins of one move.
    sql(scratch / "data", "UPDATE games SET won = 0, abandoned = 1, cards_up = 1")
    export_and_import(open_window(scratch / "data"), scratch).quit()
    assert sql(scratch / "other", "SELECT count(*) FROM games WHERE length") == [(GAMES,)]


TRIALS = {"game": long_game, "history": long_history, "transfer": long_transfer}


def main(*names):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    application = QApplication([])
    gc.freeze()  # as the game does
    for name in names or TRIALS:
        with tempfile.TemporaryDirectory() as scratch:
            TRIALS[name](Path(scratch))
        peaks = (resource.getrusage(it) for it in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        print("Peak: {} MiB here, {} MiB elsewhere".format(*(it.ru_maxrss // 1024 for it in peaks)))
    application.clipboard().clear()


if __name__ == "__main__":
    main(*sys.argv[1:])
