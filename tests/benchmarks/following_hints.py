"""A player who only asks for Coup gagnant and plays the outlined move, in the real window."""

import csv
from time import perf_counter

from PySide6.QtWidgets import QApplication

from canfield.window.launch.application import start_qt
from tests.benchmarks.figures import report
from tests.cases import DATA, link
from tests.player import Player, wait_until

DEALS = range(1, 41)


def follow(player, delays):
    while not player.game.position.won:
        asked = perf_counter()
        player.keys("Shift+H")
        wait_until(
            lambda: player.hint or player.notice_words().startswith(("Non", "Cette", "Le sol"))
        )
        if not player.hint:
            return False
        QApplication.processEvents()
        delays.append(1000 * (perf_counter() - asked))
        player.session.play(player.table.move_highlight.move)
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
