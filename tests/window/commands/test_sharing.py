from datetime import date

import pytest
from PySide6.QtGui import QGuiApplication

from canfield import language
from canfield.engine.game import Game
from canfield.rules import RULE_SETS, parse_link
from canfield.storage.grades import CoachGame, Grade, Merit, note_grade
from canfield.storage.record import Help, Origin
from canfield.window.actions import Command
from canfield.wording.shared_text import text_to_share
from tests.cases import BLOCKED, IMPOSSIBLE, WIN, link
from tests.player import wait_until
from tests.window.panel.states import play

MESSENGERS = (
    lambda text: " ".join(text.splitlines()),
    lambda text: "".join(f"> {line}\r\n" for line in text.splitlines()),
    lambda text: f"[26/12/2026 20:15] Léa : {text} 20:15 ✓✓",
    lambda text: text.replace("🟩", ":green_square:").replace("&", "&amp;").replace("\u00a0", " "),
    lambda text: text.encode("cp1252", "replace").decode("cp1252"),
    lambda text: text.rpartition("\n")[0],  # it has removed the link
)


def clipboard():
    return QGuiApplication.clipboard().text().replace("\u00a0", " ")


def record(game, **changes):
    stored = Game(game).record(312_000, left=True)
    return stored._replace(summary=stored.summary._replace(**{"played": True} | changes))


def grade(player):
    game = player.session.history.summary(player.game.id)
    found = Grade(87, (), CoachGame(True, 96))
    player.session.history.storage.write("test", lambda store: note_grade(store, game, found))


@pytest.mark.parametrize("code", ["fr", "en"])
def test_the_whole_text_opens_the_deal_whatever_a_messenger_does_to_it(code):
    language.install(code)
    for name in RULE_SETS:
        game = record(link(217, "s,s", name), daily="2026-12-01")
        text = text_to_share(game, Merit(False, 100), CoachGame(True, 96))
        for sent in (text, *(messenger(text) for messenger in MESSENGERS)):
            assert parse_link(sent) == link(217, "", name), sent


def test_the_strip_tells_each_part_of_the_game():
    text = text_to_share(record(link(BLOCKED.deal, "s,4f,12")), Merit(), None)
    assert text.splitlines()[1] == "⬜🟩🟩"
    assert set(text_to_share(record(WIN), Merit(), None).splitlines()[1]) <= set("🟩🟨⬜")
    assert text_to_share(record(IMPOSSIBLE), Merit(), None).splitlines()[1] == "⬜" * 10


def test_a_solution_that_was_shown_is_not_given_away():
    seen, asked = (record(BLOCKED, help=it, banked_cards=1) for it in (Help.SHOWN, Help.SOLVER))
    assert text_to_share(seen, Merit(), None) == text_to_share(asked, Merit(), None)
    assert "hidden cards seen" in text_to_share(seen, Merit(), None)
    assert len(text_to_share(record(WIN, help=Help.SHOWN), Merit(), None).splitlines()) == 3


def test_the_coach_is_only_named_for_a_win_or_a_deal_of_the_day(launch):
    player = launch(link(1))
    play(player, BLOCKED)
    grade(player)
    play(player, WIN, Origin(daily=date.today().isoformat()))
    grade(player)
    player.choose(Command.CALENDAR)
    assert "victoire sans filet" in player.dialog.status.text()
    player.click_on(player.dialog.share_button)
    assert "\nVictoire sans filet · " in clipboard()
    assert "Précision : 87 sur 100 · Le coach a gagné en 96 coups" in clipboard()
    player.choose(Command.MY_GAMES)
    player.dialog.list.selectRow(1)
    player.click_on(player.dialog.share_button)
    assert "\nPrécision : 87 sur 100\n" in clipboard()
    assert "coach" not in clipboard()


def test_a_missing_accuracy_joins_the_text_on_the_clipboard(launch):
    player = launch(link(1))
    player.session.examiner.delay_ms = 0
    play(player, WIN)
    player.window.handlers.sharing.share(player.game.id)
    assert "Précision" not in clipboard()
    wait_until(lambda: "Précision : " in clipboard())
