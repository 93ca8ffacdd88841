import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor, QFontMetrics

from canfield.engine.record import Help
from canfield.engine.wording.review_wording import move_label
from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.solver.review.report import MAX_REVIEWED_MOVES
from canfield.window.actions import Do, UseLanguage
from canfield.window.notices.notice import Topic
from canfield.window.widgets.theme import Theme
from tests.cases import ALMOST_WON, WIN, link
from tests.player import wait, wait_until
from tests.solver.coach.players import careless_game

SIZES = [
    (480, 440),
    (800, 520),
    (800, 600),
    (1366, 768),
    (1920, 1080),
    (480, 800),
    (600, 900),
    (768, 1024),
]


def careless(deal, count, rules="standard"):
    dealt = link(deal, rules=rules)
    return dealt._replace(moves=tuple(careless_game(dealt.positions()[0], deal, count)))


THROWN_AWAY = careless(1, 16)  # by move 12, before the stock has been seen
UNLUCKY = careless(7, 3)  # by move 2


@pytest.fixture
def after_playing(launch):
    def after_playing(game, **options):
        player = launch(game._replace(moves=()), animation="none", **options)
        for move in game.moves:
            player.session.play(move)
        return player

    return after_playing


def review(player):
    player.keys("Ctrl+E")
    return analysed(player)


def analysed(player):
    wait_until(lambda: not player.tool.job.running)
    return player.tool


def comment(player):
    return str(player.tool.commentary.comment).replace("\u00a0", " ")


def arrows(player):
    """The red one and the yellow one."""
    return player.table.mistake_highlight.move, player.table.move_highlight.move


def on_graph(player, ply):
    graph = player.tool.overview.graph
    return graph.mapTo(player.window, graph.plot.point(ply).toPoint())


def test_a_blunder_is_found_drawn_put_right_and_replayed(after_playing):
    player = after_playing(THROWN_AWAY)
    original, heard = player.game.id, []
    player.window.screen_reader.announced.connect(heard.append)
    tool = review(player)
    blunder, summary = tool.job.review.losing_move, tool.overview.summary.text()
    assert summary.startswith("La partie était gagnable, mais le coup\u00a012")
    assert heard.count(summary) == 1
    assert "Coup 12\u00a0: gaffe" in tool.overview.graph.accessibleDescription()

    player.keys("End", "Up")
    while player.game.cursor > 11:
        player.keys("Up")
    assert comment(player).startswith("Coup 12 : gaffe, de ")
    assert "Joué : le 3 de pique sur le 4 de cœur. Mieux : " in comment(player)
    assert str(tool.commentary.comment) in heard
    assert arrows(player) == (blunder.move, blunder.better[0])
    assert tool.overview.readout.right.text() == "En réalité\u00a0: gagnable"
    player.check_table()

    player.keys("Return")
    assert tool.transport.playing and not tool.overview.readout.isVisible()
    player.keys("End")
    assert player.game.link.moves == (*THROWN_AWAY.moves[:11], *blunder.better)
    player.keys("Esc")
    assert (player.tool, player.game.link.moves) == (tool, THROWN_AWAY.moves[:11])
    player.keys("Return", "Ctrl+Z")
    assert player.game is tool.game

    player.click_on(tool.controls.replay_button)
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
    button = tool.overview.moments.buttons[0]
    player.keys("End", "Space")
    player.click_on(button)
    assert (player.game.cursor, tool.transport.playing) == (button.moment.ply - 1, False)


def test_it_fits_and_its_buttons_stay_put_at_any_size_in_both_languages(after_playing):
    player = after_playing(THROWN_AWAY)
    tool, messages = review(player), player.window.panel.messages
    for language, heading in (
        (UseLanguage("en"), "Move 12: blunder"),
        (UseLanguage("fr"), "Coup 12 : gaffe"),
    ):
        player.choose(language)
        for size in SIZES:
            player.window.resize(*size)
            places = set()
            for ply in (0, 16, 11):
                tool.go_to(ply)
                assert not messages.verticalScrollBar().isVisible(), size
                places.add(tool.transport.mapTo(player.window, QPoint()).toTuple())
            assert len(places) == 1, size
            assert comment(player).startswith(heading)
            for row in (tool.overview.readout, tool.commentary.heading):
                assert not QRect.intersects(row.left.geometry(), row.right.geometry()), size


def test_bad_luck_is_never_shown_as_a_fault(after_playing):
    player = after_playing(UNLUCKY)
    player.keys("Ctrl+E", "Right")
    tool, headings = player.tool, set()
    tool.job.updated.connect(lambda: headings.add(tool.commentary.comment.heading))
    analysed(player)
    assert headings <= {"Coup 2 sur 3", "Coup 2\u00a0: malchance"}
    assert "cartes cachées" in comment(player) and "Pour gagner : " in comment(player)


def test_rules_without_odds_show_the_verdicts_and_the_losing_move(after_playing):
    player = after_playing(careless(5, 17, "superior"))
    tool = review(player)
    player.keys("Down")
    assert comment(player).startswith("Coup 15 : coup perdant. Joué")
    assert arrows(player)[1] == tool.job.review.last_winning_line[0]
    assert list(tool.overview.legend.entries) == ["gagnable", "perdue"]
    assert tool.overview.readout.left.text() == ""
    player.session.start(link(1, rules="chameleon"))  # other piles, under the red arrow
    assert (player.tool, arrows(player)) == (None, (None, None))
    player.check_table()


def test_leaving_at_once_ends_the_analysis_and_changes_nothing(after_playing):
    player = after_playing(THROWN_AWAY)
    player.keys("Ctrl+Z", "Ctrl+Z")
    own, geometry = player.game, player.table.geometry.made_from
    before = own.record(0)
    player.keys("Ctrl+E")
    job = player.tool.job
    assert job.running and len(player.game.moves) == 14
    player.keys("Right", "D", "Right", "Esc")
    assert (player.tool, job.running, arrows(player)) == (None, False, (None, None))
    assert (player.game, own.record(0)) == (own, before)
    assert player.table.geometry.made_from == geometry
    assert not player.session.history.had_help(own.deal)
    player.check_table()


def test_it_warns_once_and_counts_as_help_on_that_deal_only(after_playing):
    player = after_playing(UNLUCKY, help_explained=False)
    stored, history = player.game, player.session.history
    player.session.start(link(2, rules="chameleon"))
    player.keys("D")
    player.window.reviews.open(stored.id)
    assert player.tool is None and "donne n° 7" in player.notice_words(Topic.QUESTION)
    player.click_on(player.offers(Topic.QUESTION)["Revoir quand même"])
    assert analysed(player).job.verdicts[0] is Verdict.WINNABLE
    player.keys("Esc")
    assert (player.game.deal, player.game.help) == (2, Help.NONE)
    assert history.had_help(7) and not history.had_help(2)
    player.keys("Ctrl+E")
    assert player.tool


def test_a_win_is_reviewed_from_its_notice_without_warning_and_stays_unaided(after_playing):
    player = after_playing(ALMOST_WON, help_explained=False)
    player.session.play(WIN.moves[-1])
    own = player.game
    player.click_on(player.offers()["Revoir"])
    wait_until(lambda: player.session.history.had_help(own.deal))
    player.keys("End")
    assert not player.tool.controls.replay_button.isEnabled()
    player.keys("Esc")
    assert own.help is Help.NONE and "avec aide" not in player.notice_words()


def test_a_blocked_game_offers_its_review(after_playing):
    player = after_playing(link(3, ",".join("s" * 12)))
    wait_until(player.notice)
    player.click_on(player.offers()["Revoir"])
    assert (player.game.cursor, len(player.tool.game.moves)) == (0, 12)


def test_a_game_too_long_to_analyse_still_plays_and_steps(launch):
    player = launch(link(3)._replace(moves=(DRAW,) * (MAX_REVIEWED_MOVES + 1)), animation="none")
    tool = review(player)
    assert "trop longue" in tool.overview.summary.text()
    player.keys("End", "Left", "Left", "Space")
    wait_until(lambda: not player.game.can_redo)
    wait(10)
    assert (tool.transport.playing, comment(player)[:17]) == (False, "Dernière position")


def test_a_game_without_a_move_has_no_review(launch):
    player = launch(link(1))
    assert not player.window.commands[Do.REVIEW].isEnabled()
    player.window.reviews.open(player.game.id)
    assert player.tool is None and "pas encore de coup" in player.words


def test_the_labels_of_many_draws_fit_their_buttons_and_agree_with_the_odds(after_playing):
    player = after_playing(careless(17, 12), size=(800, 600))
    overview = review(player).overview
    assert len(overview.moments.buttons) > 1
    for button in overview.moments.buttons:
        player.click_on(button)
        label, smallest = move_label(button.moment), Theme(QColor(), 1).font(1)
        assert QFontMetrics(smallest).horizontalAdvance(label) < button.width()
        assert overview.readout.left.text().split(": ")[1] in player.tool.commentary.comment.figures
