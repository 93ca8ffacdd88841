import pytest
from canfield.window.dialogs.review import Review
from PySide6.QtWidgets import QMessageBox

from canfield.rules import Pile
from canfield.window.actions import Do
from canfield.window.dialogs.about import Licences
from canfield.window.settings import Preferences, Settings
from tests.cases import WIN, link


@pytest.fixture
def veteran(launch):
    """Has won one game and left another, and is playing a third."""
    player = launch(link(WIN.deal), animation="none")
    for move in WIN.moves:
        player.session.play(move)
    for deal in (1, 2):
        player.session.start(link(deal))
        player.draw()
    return player


def cells(dialog, row):
    model = dialog.list.model()
    return [model.index(row, column).data() for column in (0, 1, 3, 4)]


def test_my_games_lists_the_games_and_resumes_one(veteran):
    veteran.choose(Do.MY_GAMES)
    dialog = veteran.dialog
    assert [cells(dialog, row) for row in range(3)] == [
        ["2", "Standard", "En cours", "1"],
        ["1", "Standard", "Abandonnée", "1"],
        [str(WIN.deal), "Standard", "Gagnée", str(len(WIN.moves))],
    ]
    dialog.list.selectRow(1)
    veteran.click_on(dialog.resume_button)
    assert veteran.game.link == link(1, "s")
    veteran.check_table()


def test_stepping_through_a_past_game_leaves_the_current_one_alone(veteran):
    veteran.choose(Do.MY_GAMES)
    dialog = veteran.dialog
    dialog.list.selectRow(2)
    veteran.click_on(dialog.review_button)
    review = dialog.findChild(Review)
    for button in (review.forward, review.forward, review.back):
        veteran.click_on(button)
    assert review.game.link == WIN._replace(moves=WIN.moves[:1])
    review.slider.setValue(len(WIN.moves))
    assert review.game.position.won
    review.reject()
    assert veteran.game.link == link(2, "s")
    veteran.click_on(dialog.replay_button)
    assert veteran.game.link == link(WIN.deal)


def test_statistics_show_and_a_reset_asks_first(veteran):
    veteran.choose(Do.STATISTICS)
    dialog = veteran.dialog
    assert dialog.figures["Taux de réussite"].text() == "50\u00a0%"
    assert len(dialog.chart.outcomes) == 2
    for answer, played in (("Annuler", "2"), ("Remettre à zéro", "0")):
        veteran.click_on(dialog.reset_button)
        question = next(box for box in dialog.findChildren(QMessageBox) if box.isVisible())
        veteran.click_on(
            next(it for it in question.buttons() if it.text().replace("&", "") == answer)
        )
        assert dialog.figures["Jouées"].text() == played


def test_preferences_apply_at_once_and_are_remembered(launch):
    player = launch(link(1), size=(700, 500))
    face = player.item(Pile.RESERVE).pixmap.toImage()
    player.choose(Do.PREFERENCES)
    for box in player.dialog.boxes.values():
        box.click()
    for choices in player.dialog.lists.values():
        choices.setCurrentIndex(1)
    assert player.item(Pile.RESERVE).pixmap.toImage() != face
    assert player.outline(Pile.STOCK).x() > player.outline(Pile.COLUMN_4).x()
    assert not player.window.status.time.isVisible()
    chosen, size = player.window.settings.now, player.window.size()
    assert [
        name for name in chosen._fields if getattr(chosen, name) == getattr(Preferences(), name)
    ] == ["language"]
    player.quit()
    again = launch(size=None)
    assert (again.window.settings.now, again.window.size()) == (chosen, size)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xfe\x00garbage[[[",
        b"[General]\ntable=tartan\nback=a,b\nanimation=3\nlanguage=\nhide_clock=perhaps\nwindow=7",
        b"[General]\nwindow=@ByteArray(nonsense)\nleft_handed=@Variant(x)",
    ],
)
def test_a_garbled_preference_falls_back_to_its_default(launch, folder, content):
    folder.mkdir()
    (folder / "preferences.ini").write_bytes(content)
    assert Settings(folder).now == Preferences()
    assert launch(link(1), size=None).window.width() >= 480


def test_the_memory_aid_is_optional_and_hides_what_was_not_seen(launch):
    player = launch(link(1, "s"))
    player.keys("M")
    assert player.dialog is None
    player.window.settings.change(memory_aid=True)
    player.keys("M")
    names = [label.accessibleName() for label in player.dialog.cards]
    assert names == [
        "9 de carreau",
        "dame de carreau",
        "valet de pique",
        *["carte pas encore vue"] * 31,
    ]


@pytest.mark.parametrize(
    ("language", "title"), [("fr", "Règles du jeu"), ("en", "Rules of the game")]
)
def test_f1_opens_the_rules_in_the_players_language(launch, language, title):
    player = launch(link(1), language=language)
    player.keys("F1")
    assert player.dialog.tabs.currentWidget().toPlainText().startswith(title)


def test_about_carries_the_licences(launch):
    player = launch(link(1))
    player.choose(Do.ABOUT)
    player.click_on(player.dialog.licences_button)
    licences, texts = player.dialog.findChild(Licences), ""
    for index in range(licences.names.count()):
        licences.names.setCurrentIndex(index)
        texts += licences.text.toPlainText().upper()
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts
    assert "PYTHON SOFTWARE FOUNDATION" in texts
