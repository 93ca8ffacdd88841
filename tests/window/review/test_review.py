import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.solver.review.report import MAX_REVIEWED_MOVES
from canfield.storage.record import Help
from canfield.window.actions import Command
from tests.cases import ALMOST_WON, WIN, link, reviewed_game
from tests.player import wait, wait_until
from tests.solver.coach.players import careless_game
from tests.window.review.reviewing import analysed, comment, review

SIZES = [(1366, 700), (1920, 1080), (1024, 560), (480, 730), (768, 1024)]


def careless(deal, count, rules="standard"):
    dealt = link(deal, rules=rules)
    return dealt._replace(moves=tuple(careless_game(dealt.positions()[0], deal, count)))


THROWN_AWAY = careless(1, 16)  # by move 12, before the stock has been seen
UNLUCKY = careless(7, 3)  # by move 2


def arrows(player):
    """The red one and the yellow one."""
    return player.table.mistake_highlight.move, player.table.move_highlight.move


def on_graph(player, ply):
    graph = player.tool.overview.graph
    return graph.mapTo(player.window, graph.plot.point(ply).toPoint())


def test_a_slow_review_leaves_bad_luck_as_soon_as_it_has_found_a_fault(launch, monkeypatch):
    monkeypatch.setattr("canfield.window.review.tool._MS_BEFORE_A_FIRST_MOMENT", 0)
    player = launch(reviewed_game(381989), animation="none")
    player.keys("Ctrl+E")
    job, shown = player.tool.job, []
    job.updated.connect(lambda: job.review.worst_fault and shown.append(player.game.cursor + 1))
    wait_until(lambda: shown)
    assert set(shown) == {16}


def test_it_opens_on_the_blunder_which_is_drawn_put_right_and_replayed(after_playing):
    player = after_playing(THROWN_AWAY)
    original, heard = player.game.id, []
    player.window.screen_reader.announced.connect(heard.append)
    tool = review(player)
    reviewed = player.game
    blunder, verdict = tool.job.review.losing_move, tool.verdict.text()
    assert verdict.startswith("Avec le recul, c’est au coup\u00a012")
    assert sum(verdict in words for words in heard) == 1
    assert comment(player).startswith("Coup 12 : gaffe. ") and "%" not in comment(player)
    assert "Vous avez posé le 3 de pique sur le 4 de cœur." in comment(player)
    assert tool.commentary.in_words() in heard
    assert arrows(player) == (blunder.move, None) and not player.table.pointed_cards
    player.click_on(player.tool_offers()["Voir la réponse"])
    assert arrows(player) == (blunder.move, blunder.better[0])
    assert player.table.pointed_cards == (blunder.cause.card,)
    player.check_table()
    player.keys("Return")
    assert player.tool.transport.playing
    player.keys("End")
    assert player.game.link.moves == (*THROWN_AWAY.moves[:11], *blunder.better)
    player.keys("Esc")
    assert (player.game, player.game.link.moves) == (reviewed, THROWN_AWAY.moves[:11])
    player.keys("Return", "Ctrl+Z")
    assert player.game is reviewed

    player.click_on(player.tool_offers()["Rejouer d’ici"])
    assert (player.tool, arrows(player)) == (None, (None, None))
    player.keys("D")
    assert player.game.link.moves == (*THROWN_AWAY.moves[:11], DRAW)
    assert player.game.id != original and player.game.help is Help.SOLVER
    assert player.session.history.open_game(original)[0].link == THROWN_AWAY


@pytest.mark.parametrize("finger", [False, True])
def test_the_graph_is_shaded_clicked_and_dragged(after_playing, finger):
    player = after_playing(THROWN_AWAY)
    tool, drag = review(player), player.swipe if finger else player.drag
    graph = tool.overview.graph
    picture = graph.grab().toImage()
    winnable, lost = (QColor(picture.pixel(round(graph.plot.point(it).x()), 3)) for it in (5, 14))
    assert winnable.green() > 2 * lost.green()
    drag(on_graph(player, 15), on_graph(player, 4))
    assert player.game.cursor == 4
    drag(on_graph(player, 4), on_graph(player, 16) + QPoint(12, 90))
    assert player.game.cursor == 16
    beside_marker = on_graph(player, 11) + QPoint(16 if finger else 9, 0)
    drag(beside_marker, beside_marker)
    assert player.game.cursor == 11


def test_every_moment_is_reached_by_the_list_the_buttons_and_the_wheel(after_playing):
    player = after_playing(reviewed_game(381989))
    tool = review(player)
    assert player.game.cursor == 15 and "Précision" in tool.accuracy.text()
    moments = [(it.moment.ply, it.text().split(" · ")[1]) for it in tool.moments.buttons]
    assert moments[:2] == [(16, "Gaffe"), (31, "Malchance")]
    for button in reversed(tool.moments.buttons):
        player.click_on(button)
        assert comment(player).startswith(f"Coup {button.moment.ply} : ")
    assert not tool.previous.isEnabled()
    player.click_on(tool.next)
    assert player.game.cursor == 30
    player.click_on(tool.previous)
    for widget, turn, cursor in ((player.view, -240, 17), (tool.moments, 60, 17), (tool, 60, 16)):
        point = QPointF(widget.mapTo(player.window, QPoint(5, 5)))
        QTest.wheelEvent(player.handle, point, QPoint(0, turn))
        assert player.game.cursor == cursor


def test_a_run_of_draws_is_one_step_of_the_better_play(after_playing):
    player = after_playing(reviewed_game(381989))
    better = review(player).job.review.moves[15].better
    player.click_on(player.tool_offers()["Voir la réponse"])
    player.keys("Return", "Space")
    steps = []
    while player.game.can_redo:
        steps.append(comment(player))
        player.keys("Right")
    assert steps[0] == f"Étape 1 sur {len(steps)}. Piochez 6 fois."
    assert len(steps) <= 2 * sum(move != DRAW for move in better) < len(better)
    assert comment(player).endswith("fait sortir la dame de cœur de la réserve.")
    player.keys(*["Left"] * len(steps))
    assert player.game.cursor == 15


@pytest.mark.parametrize("language", ["fr", "en"])
def test_it_never_scrolls_and_its_transport_stays_put(after_playing, language):
    player = after_playing(reviewed_game(381989), language=language)
    tool = review(player)
    for size in SIZES:
        player.window.resize(*size)
        places = set()
        for ply in (0, 15, 30, 45):
            tool.go_to(ply)
            player.wait_for_layouts()
            places.add(tool.transport.mapTo(player.window, QPoint()).y())
            assert not player.window.panel.scroller.verticalScrollBar().isVisible(), (size, ply)
        assert len(places) == 1, size


def test_it_does_not_jump_once_the_player_has_begun_to_step(after_playing):
    player = after_playing(THROWN_AWAY)
    player.keys("Ctrl+E", "Right")
    analysed(player)
    assert player.game.cursor == 1


def test_bad_luck_is_never_shown_as_a_fault(after_playing):
    player = after_playing(UNLUCKY)
    player.keys("Ctrl+E", "Right")
    tool, headings = player.tool, set()
    tool.job.updated.connect(lambda: headings.add(tool.commentary.words.heading))
    analysed(player)
    assert headings <= {"Coup 2 sur 3", "Coup 2\u00a0: malchance"}
    assert "ne permettaient pas" in comment(player) and "Pour gagner, " in comment(player)


def test_rules_without_odds_show_the_verdicts_and_the_losing_move(after_playing):
    player = after_playing(careless(29, 17, "storehouse"))
    tool = review(player)
    assert comment(player).startswith("Coup 15 : coup perdant. Avec le recul")
    assert arrows(player)[1] == tool.job.review.last_winning_line[0]
    assert "gagnable" in tool.overview.legend.text()
    player.session.start(link(1, rules="chameleon"))  # other piles, under the red arrow
    assert (player.tool, arrows(player)) == (None, (None, None))
    player.check_table()


def test_a_casino_review_is_about_the_score(after_playing):
    player = after_playing(link(2, "s," * 34, "casino"))
    tool = review(player)
    assert tool.verdict.text().startswith("Votre score est de −47, celui du coach")
    assert "points perdus" in comment(player) and "Pour le score" in comment(player)
    assert "gagnable" not in tool.overview.legend.text()


def test_leaving_at_once_changes_nothing(after_playing):
    player = after_playing(THROWN_AWAY)
    player.keys("Ctrl+Z", "Ctrl+Z")
    own, geometry = player.game, player.table.geometry.made_from
    before = own.record(0)
    player.keys_at_once("Ctrl+E")
    job = player.tool.job
    assert job.running and len(player.game.moves) == 14
    player.keys_at_once("Right", "D", "Right", "Esc")
    assert (player.tool, arrows(player)) == (None, (None, None))
    wait_until(lambda: not job.running)
    assert not list(player.window.handlers.reviews.book.waiting())
    assert (player.game, own.record(0)) == (own, before)
    assert player.table.geometry.made_from == geometry
    assert not player.session.history.had_help(own.deal)
    player.check_table()


def test_it_counts_as_help_on_that_deal_only(after_playing):
    player = after_playing(UNLUCKY)
    stored, history = player.game, player.session.history
    player.session.start(link(2, rules="chameleon"))
    player.keys("D")
    player.window.handlers.reviews.open(stored.id)
    assert analysed(player).job.verdicts[0] is Verdict.WINNABLE
    player.keys("Esc")
    assert (player.game.deal, player.game.help) == (2, Help.NONE)
    assert history.had_help(7) and not history.had_help(2)


def test_a_win_is_reviewed_from_its_notice_and_stays_unaided(after_playing):
    player = after_playing(ALMOST_WON)
    player.session.play(WIN.moves[-1])
    own = player.game
    player.click_on(player.offers()["Analyser"])
    wait_until(lambda: player.session.history.had_help(own.deal))
    player.keys("End")
    assert player.tool_offers() == {}
    player.keys("Esc")
    assert own.help is Help.NONE and "cachées vues" not in player.notice_words()


def test_a_blocked_game_offers_its_review(after_playing):
    player = after_playing(link(3, ",".join("s" * 12)))
    wait_until(player.notice)
    player.click_on(player.offers()["Voir pourquoi"])
    assert (player.game.cursor, len(player.tool.game.moves)) == (0, 12)


def test_a_game_too_long_to_analyse_still_plays_and_steps(launch):
    player = launch(link(3)._replace(moves=(DRAW,) * (MAX_REVIEWED_MOVES + 1)), animation="none")
    tool = review(player)
    assert "trop longue" in tool.verdict.text()
    player.keys("End", "Left", "Left", "Space")
    wait_until(lambda: not player.game.can_redo)
    wait(10)
    assert (tool.transport.playing, comment(player)[:17]) == (False, "Dernière position")


def test_a_game_without_a_move_has_no_review(launch):
    player = launch(link(1))
    assert not player.window.menu_actions[Command.REVIEW].isEnabled()
    player.window.handlers.reviews.open(player.game.id)
    assert player.tool is None and "pas encore de coup" in player.words
