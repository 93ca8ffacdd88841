import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from canfield.rules import Pile, format_moves
from canfield.rules.moves import FOUNDATIONS
from canfield.window.actions import UseLanguage
from tests.cases import ALMOST_WON, WIN, link
from tests.player import LEFT, NO_MODIFIER, touch_screen, wait_until


def played(player):
    return format_moves(player.game.link.moves)


@pytest.mark.parametrize("finger", [False, True], ids=["mouse", "finger"])
def test_a_whole_deal_is_won_by_gestures(launch, finger):
    player = launch(link(WIN.deal), animation="none" if finger else "normal")
    for move in WIN.moves:
        player.play(move, finger)
    assert player.game.link == WIN
    player.check_table()
    assert "Bravo" in player.notice_words()
    assert player.figures["Coups"] == str(len(WIN.moves))


def test_a_dragged_group_is_above_everything_and_its_targets_glow(launch):
    player = launch(link(1, "r3"))
    group = [player.item(Pile.COLUMN_3, size) for size in (2, 1)]
    homes = [item.pos() for item in group]
    player.lift(Pile.COLUMN_3, 2)
    others = [item.zValue() for item in player.table.cards.items.values() if item not in group]
    assert max(others) < group[0].zValue() < group[1].zValue()
    assert [(item.pos() - home).toPoint() for item, home in zip(group, homes, strict=True)] == [
        QPoint(30, 60)
    ] * 2
    assert player.view.mover.targets.rects == [player.outline(Pile.COLUMN_2)]


def test_a_drop_goes_to_the_legal_pile_even_if_it_overlaps_another_more(launch):
    player = launch(link(1))
    mostly_on_2 = (player.point(Pile.COLUMN_2) * 3 + player.point(Pile.COLUMN_3)) / 4
    player.drag(player.point(Pile.RESERVE), mostly_on_2)
    assert played(player) == "r3"


@pytest.mark.parametrize(("share", "move"), [(0.4, "r2"), (0.6, "r3")])
def test_of_two_legal_piles_the_most_overlapped_wins(launch, share, move):
    player = launch(link(485))
    between = player.point(Pile.COLUMN_2) * (1 - share) + player.point(Pile.COLUMN_3) * share
    player.drag(player.point(Pile.RESERVE), between)
    assert played(player) == move


def test_a_card_brought_back_to_its_place_is_not_played_on_the_pile_that_it_grazes(launch):
    player = launch(link(1))
    home = player.point(Pile.COLUMN_3)
    grazing = (home * 4 + player.point(Pile.COLUMN_2)) / 5
    player.lift(Pile.COLUMN_3)
    player.move(grazing)
    player.release(grazing)
    assert played(player) == ""
    player.drag(home, (home * 3 + player.point(Pile.COLUMN_2) * 2) / 5)
    assert played(player) == "32"


@pytest.mark.parametrize("foundation", FOUNDATIONS)
def test_any_foundation_takes_a_card_to_the_right_one(launch, foundation):
    player = launch(link(10))
    player.drag(player.point(Pile.COLUMN_4), player.point(foundation))
    assert [len(cards) for cards in player.game.position.foundations] == [1, 1, 0, 0]


def test_a_refusal_without_animation_leaves_the_table_as_it_was(launch):
    player = launch(ALMOST_WON, animation="none")
    player.click(Pile.FOUNDATION_1)
    assert "ne quitte jamais" in player.words
    player.check_table()


def test_a_card_that_is_shaken_before_it_is_dealt_still_shows(launch):
    player = launch(link(2))
    player.session.start(link(1))
    player.click(Pile.FOUNDATION_1)
    player.check_table()


def test_an_illegal_drop_glides_back_and_says_why(launch):
    player = launch(link(1))
    player.drag(player.point(Pile.RESERVE), player.point(Pile.COLUMN_1))
    assert player.table.animator.running
    assert "alternant" in player.words
    assert played(player) == ""
    player.check_table()


def test_a_tap_prefers_the_foundation(launch):
    player = launch(link(10))
    player.click(Pile.COLUMN_4)
    assert played(player) == "4f"


def test_a_tap_takes_the_group_along(launch):
    player = launch(link(1, "r3"))
    player.click(Pile.COLUMN_3, 2)
    assert played(player) == "r3,32x2"


def test_a_wobbling_finger_still_taps(launch):
    player = launch(link(1))
    start = player.point(Pile.RESERVE)
    player.swipe(start, start + QPoint(12, 12))
    assert played(player) == "r3"


@pytest.mark.parametrize(
    ("pile", "size", "reason"),
    [
        (Pile.COLUMN_1, 1, "Le roi de cœur ne peut aller nulle part."),
        (Pile.WASTE, 2, "Seule la carte du dessus peut être jouée."),
        (Pile.FOUNDATION_1, 1, "Une carte ne quitte jamais sa fondation."),
    ],
)
def test_a_card_that_cannot_move_shakes_and_says_why(launch, pile, size, reason):
    player = launch(link(1, "s"))
    home = player.item(pile, size).pos()
    player.click(pile, size)
    assert player.item(pile, size).x() != home.x()
    assert player.words == reason
    player.check_table()


def test_ten_fast_clicks_on_the_stock_are_ten_draws(launch):
    player = launch(link(1))
    for _ in range(5):
        player.double_click(Pile.STOCK)
    assert played(player) == ",".join("s" * 10)
    player.check_table()


def test_a_double_click_plays_one_card_and_not_the_one_beneath(launch):
    player = launch(link(55))
    player.double_click(Pile.COLUMN_1)
    assert played(player) == "1f"
    player.click(Pile.COLUMN_1)
    assert played(player) == "1f,1f"


def test_a_double_tap_plays_one_card_and_not_the_one_beneath(launch):
    player = launch(link(55))
    point = player.point(Pile.COLUMN_1)
    for action in ("press", "release") * 2:
        player.touch(first=(action, point))
    assert played(player) == "1f"


def test_the_right_button_does_not_play_the_card_under_it(launch):
    player = launch(link(1))
    QTest.mouseClick(
        player.handle, Qt.MouseButton.RightButton, NO_MODIFIER, player.point(Pile.RESERVE)
    )
    assert played(player) == ""


INTERRUPTIONS = {
    "escape": lambda player: player.keys("Esc"),
    "undo": lambda player: player.keys("Ctrl+Z"),
    "draw": lambda player: player.keys("D"),
    "new game": lambda player: player.keys("Ctrl+N"),
    "resize": lambda player: player.window.resize(700, 800),
    "language": lambda player: player.choose(UseLanguage("en")),
    "dialog": lambda player: (player.keys("F1"), player.settle(), player.dialog.reject()),
}


@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_an_interrupted_drag_plays_nothing(launch, interrupt):
    player = launch(link(1, "s"))
    player.lift(Pile.RESERVE)
    interrupt(player)
    player.move(player.point(Pile.COLUMN_3))
    player.release(player.point(Pile.COLUMN_3))
    assert len(player.game.position.reserve) == 13
    player.check_table()


@pytest.mark.parametrize("stage", ["deal", "move", "finish", "celebration"])
@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_an_interrupted_animation_leaves_every_card_in_place(launch, interrupt, stage):
    player = launch(link(1) if stage == "move" else ALMOST_WON)
    # Slow enough to be still under way on a busy machine.
    player.table.animator.pace = 0.1 if stage == "celebration" else 50
    if stage == "deal":
        player.keys("Ctrl+N")
    elif stage == "move":
        player.click(Pile.COLUMN_3)
    else:
        player.play(WIN.moves[-1])
        wait_until(lambda: stage == "finish" or player.table.celebration.running)
    assert player.table.animator.running
    interrupt(player)
    player.check_table()


def test_a_second_finger_does_not_disturb_the_first(launch):
    player = launch(link(1))
    start, stock, end = map(player.point, (Pile.RESERVE, Pile.STOCK, Pile.COLUMN_3))
    player.touch(first=("press", start))
    player.touch(first=("move", (start + end) / 2))
    player.touch(first=("stationary",), second=("press", stock))
    player.touch(first=("move", end), second=("move", stock + QPoint(9, 9)))
    player.touch(first=("stationary",), second=("release", stock))
    player.touch(first=("release", end))
    assert played(player) == "r3"
    player.check_table()


def test_the_first_finger_may_leave_before_the_second(launch):
    player = launch(link(1))
    start, stock, end = map(player.point, (Pile.RESERVE, Pile.STOCK, Pile.COLUMN_3))
    player.touch(first=("press", start))
    player.touch(first=("move", end), second=("press", stock))
    player.touch(first=("release", end), second=("stationary",))
    player.touch(second=("release", stock))
    assert played(player) == "r3"
    player.check_table()


def mouse_event_from_a_finger(player, kind, button, point):
    """What Windows sends on top of the touch events, once it has made up its mind."""
    held = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseButtonRelease else button
    local = player.view.mapFrom(player.window, point)
    on_screen = player.window.mapToGlobal(point)
    event = QMouseEvent(kind, local, on_screen, button, held, NO_MODIFIER, touch_screen())
    QApplication.sendEvent(player.view.viewport(), event)


@pytest.fixture
def no_mouse_from_touch(qapp):
    synthesis = Qt.ApplicationAttribute.AA_SynthesizeMouseForUnhandledTouchEvents
    qapp.setAttribute(synthesis, False)
    yield
    qapp.setAttribute(synthesis, True)


@pytest.mark.usefixtures("no_mouse_from_touch")
@pytest.mark.parametrize(
    "button", [LEFT, Qt.MouseButton.RightButton], ids=["short press", "long press"]
)
def test_as_on_windows_a_card_lifts_at_the_touch_and_is_played_once(launch, button):
    player = launch(link(55))
    wanted = []
    player.view.mover.safe_cards_wanted.connect(lambda: wanted.append(True))
    point = player.point(Pile.COLUMN_1)
    player.touch(first=("press", point))
    assert player.view.mover.held == (Pile.COLUMN_1, 1)
    player.touch(first=("release", point))
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        mouse_event_from_a_finger(player, kind, button, point)
    assert (played(player), wanted) == ("1f", [])


def test_a_nudged_mouse_does_not_take_the_card_from_the_finger(launch):
    player = launch(link(1))
    start, end = player.point(Pile.RESERVE), player.point(Pile.COLUMN_3)
    player.touch(first=("press", start))
    player.touch(first=("move", end))
    player.move(player.point(Pile.STOCK))
    player.touch(first=("release", end))
    assert played(player) == "r3"


def test_a_touch_that_the_system_takes_over_puts_the_card_back(launch):
    player = launch(link(1))
    player.touch(first=("press", player.point(Pile.RESERVE)))
    player.touch(first=("move", player.point(Pile.COLUMN_3)))
    cancel = QTouchEvent(QEvent.Type.TouchCancel, touch_screen())
    QApplication.sendEvent(player.view.viewport(), cancel)
    player.check_table()
    player.touch(first=("release", player.point(Pile.COLUMN_3)))
    assert played(player) == ""


@pytest.mark.usefixtures("no_mouse_from_touch")
def test_fingers_on_a_touchpad_move_no_card(launch):
    player = launch(link(1))
    pad = QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad)
    point = player.point(Pile.RESERVE)
    player.move(point)
    QTest.touchEvent(player.handle, pad, False).press(5, point).press(6, point).commit()
    assert player.view.mover.held is None
    QTest.touchEvent(player.handle, pad, False).release(5, point).release(6, point).commit()
    assert played(player) == ""


def test_any_click_ends_the_celebration_and_undo_goes_back_before_the_finish(launch):
    player = launch(ALMOST_WON, animation="fast")
    player.play(WIN.moves[-1])
    wait_until(lambda: player.table.celebration.running)
    QTest.mouseClick(player.handle, LEFT, NO_MODIFIER, player.point(Pile.RESERVE))
    assert not player.table.celebration.running
    assert "Nouvelle partie" in player.offers()
    player.keys("Ctrl+Z")
    assert player.game.position == ALMOST_WON.position()
    assert player.notice() is None
    player.check_table()


def test_nothing_moves_without_animations_and_no_timer_runs_at_rest(launch):
    player = launch(ALMOST_WON, animation="none")
    player.play(WIN.moves[-1])
    assert not player.table.animator.running
    assert "Bravo" in player.notice_words()
    player.window.settings.change(animation="fast")
    player.keys("Ctrl+Z")
    assert player.table.animator.running
    wait_until(lambda: not player.table.animator.running)
    player.check_table()
