"""A variant that is only a value and its words. `test_new_variant` runs these in a new process."""

import json
from datetime import date

from canfield.cli import main
from canfield.engine.advice.progress import useful_moves
from canfield.rules import RULE_SETS, Link, deal, parse_link
from canfield.solver import advise, solve
from canfield.solver.dealing.measurements import measurements
from canfield.solver.dealing.winnable_deals import daily_deal
from canfield.window.actions import Command
from resources.variants.pages import remade_pages
from resources.variants.update import ROOT
from tests.player import wait_until
from tests.variants.made_up import MADE_UP


def test_the_chooser_gives_no_stars_and_the_game_promises_no_level(launch):
    player = launch(Link(1), new_game_kind="easy", animation="none")
    player.draw()
    player.choose(Command.VARIANT)
    player.click_on(player.dialog.others_button)
    player.dialog.list.setCurrentRow(len(RULE_SETS) - 1)
    words = player.dialog.list.currentItem().text()
    assert words == "Fantaisie\nLa pioche retourne deux cartes à la fois."
    player.click_on(player.dialog.play_button)
    assert player.game.rules == MADE_UP
    assert not player.game.origin.level
    assert not player.words
    assert player.window.new_games.kinds_offered == ("random",)
    player.choose(Command.RANDOM_GAME)
    assert player.window.settings.now.new_game_kind == "easy"


def test_it_is_played_shared_stored_and_counted(launch, capsys):
    player = launch(Link(1, MADE_UP), animation="none")
    for _ in range(5):
        player.play(useful_moves(player.game)[0])
    player.check_table()
    played = player.game.link
    assert len(played.moves) == 5
    assert parse_link(str(played)) == played
    assert parse_link(player.window.windowTitle()) == Link(1, MADE_UP)
    player.quit()

    player = launch()
    assert player.game.link == played
    for move in solve(player.game.position).moves:
        player.session.play(move)
    player.choose(Command.STATISTICS)
    assert player.dialog.variant.currentText() == "Fantaisie"
    wait_until(lambda: "Gagnées" in player.dialog.results.figures.values)
    assert player.dialog.results.figures.values["Gagnées"].text() == "1"
    player.quit()

    assert main(["games", "--json"]) == 0
    game = json.loads(capsys.readouterr().out)
    assert (game["rules"], game["won"]) == ("made-up", True)


def test_it_has_advice_without_odds_and_the_standard_deal_of_the_day():
    advice = advise(deal(1, MADE_UP))
    assert advice.moves
    assert advice.odds is None
    assert daily_deal(date(2027, 1, 1), MADE_UP) == 801466


def test_the_pages_gain_its_words_and_no_figure():
    pages = {
        page.relative_to(ROOT).as_posix().removeprefix("resources/docs/"): text
        for page, text in remade_pages(ROOT, measurements()).items()
    }
    row = "| Fantaisie | La pioche retourne deux cartes à la fois. |\n\n"
    assert row in pages["en/rules.md"]
    assert row in pages["fr/rules.md"]
    assert " or `made-up`." in " ".join(pages["interfaces.md"].split())
    assert f"{len(RULE_SETS)} variants" in pages["README.md"]
    assert "`made-up`" not in pages["measurements.md"]
