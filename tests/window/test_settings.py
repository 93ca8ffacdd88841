from canfield.window.settings import Settings
from tests.cases import link


def test_preferences_come_back_after_their_folder_is_deleted(launch, folder):
    launch(link(1), table="slate").quit()
    player = launch()
    (folder / "preferences.ini").unlink()
    player.quit()
    assert Settings(folder).now.table == "slate"
