import pytest

from canfield.window.settings import Settings
from tests.cases import link


def test_preferences_come_back_after_their_folder_is_deleted(launch, folder):
    launch(link(1), table="slate").quit()
    player = launch()
    (folder / "preferences.ini").unlink()
    player.quit()
    assert Settings(folder).now.table == "slate"


@pytest.mark.parametrize(("stored", "kind"), [("", "random"), ("new_game_kind=hard", "hard")])
def test_the_preferences_of_release_3_are_kept(folder, stored, kind):
    folder.mkdir()
    file = folder / "preferences.ini"
    file.write_text(f"[General]\nwelcomed=true\ntable=slate\nhint_wins=true\nmuted=true\n{stored}")
    Settings(folder).change(volume=20)
    now = Settings(folder).now
    assert (now.new_game_kind, now.table, now.muted, now.volume) == (kind, "slate", True, 20)
    assert "hint_wins=true" in file.read_text()
