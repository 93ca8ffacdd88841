"""A player who only presses Indice and plays the outlined move, in the real window."""

import csv
from time import perf_counter

from PySide6.QtWidgets import QApplication

from canfield.rules.moves import DRAW
from canfield.window.application import start_qt
from tests.benchmarks.figures import report
from tests.cases import DATA, link
from tests.player import Player, wait_until

DEALS = range(1, 201)
GLANCE_SECONDS = 1.0
"""How long the player takes over a simple hint, which a winning one may replace meanwhile."""


def outlined_move(player):
    table, rects = player.table, player.hint
    for move in player.game.position.legal_moves():
        source = player.outline(move.source, move.size)
        if rects == ([source] if move == DRAW else [source, table.target_of(move)]):
            return move
    return None


def follow(player, delays):
    while not player.game.position.won:
        asked = perf_counter()
        player.keys("H")
        wait_until(lambda: player.words)
        QApplication.processEvents()
        delays.append(1000 * (perf_counter() - asked))
        until = asked + GLANCE_SECONDS
        wait_until(lambda until=until: player.session.analysis.verdict or perf_counter() > until)
        if not (move := outlined_move(player)):
            return False
        player.session.play(move)
    return True


def main():
    _application = start_qt()
    with (DATA / "verdicts.csv").open(newline="") as file:
        verdicts = {int(row["deal"]): row["standard"] for row in csv.DictReader(file)}
    player = Player.at_new_window(None, link(1), animation="none")
    won, delays = set(), []
    for deal in DEALS:
        player.session.start(link(deal))
        if follow(player, delays):
            won.add(deal)
    player.quit()
    winnable = won | {deal for deal in DEALS if verdicts[deal] == "winnable"}
    print(f"Won {len(won)} of {len(winnable)} winnable deals; missed {sorted(winnable - won)}")
    report("From the key to the painted hint", delays)


if __name__ == "__main__":
    main()
