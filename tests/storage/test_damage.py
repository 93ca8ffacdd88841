import re

import pytest

from canfield.rules import format_moves
from canfield.storage.database import FILE_NAME
from canfield.storage.live_store import LiveStore, News
from canfield.storage.outcomes import Filter
from canfield.storage.recovery import open_history
from tests.cases import WIN, link
from tests.stored import links_on_disk, sql, summaries, write_version_1

OPENING = WIN._replace(moves=WIN.moves[:20])


@pytest.fixture(params=["version 1", "today's version"])
def history_of_200(request, folder):
    write_version_1(folder, 200, OPENING.moves)
    if request.param != "version 1":
        open_history(folder / FILE_NAME).history.close()


@pytest.mark.parametrize(
    "fault",
    [
        "UPDATE games SET cursor = 101 WHERE id = 7",
        "UPDATE games SET rules = 'vegas' WHERE id = 7",
        "UPDATE games SET played_at = -5 WHERE id = 7",
        "UPDATE games SET deal = 1.5 WHERE id = 7",
        "UPDATE games SET elapsed_ms = 'long' WHERE id = 7",
        "UPDATE games SET help = 9 WHERE id = 7",
        "UPDATE games SET played = 'x' WHERE id = 7",
        "UPDATE games SET moves = 's,zz', length = 2, cursor = 2 WHERE id = 7",
        "UPDATE games SET moves = CAST(x'ff' AS TEXT) WHERE id = 7",
        "UPDATE games SET moves = 'wf', length = 1, cursor = 1 WHERE id = 7",
        "UPDATE games SET moves = 's' WHERE id = 7",
        "UPDATE moves SET move = 'zz' WHERE game = 7 AND ply = 3",
        "DELETE FROM moves WHERE game = 7 AND ply = 0",
    ],
)
def test_one_bad_game_is_skipped_and_told_once_and_the_others_stay(sit, folder, fault):
    write_version_1(folder, 10, OPENING.moves)
    if "games" in fault:
        open_history(folder / FILE_NAME).history.close()
    sql(folder, fault)
    first = sit()
    assert not first.session.resume(7)
    assert len(first.history.matching_ids(Filter())) == 9
    assert (first.skipped, first.told(News.SALVAGED)) == ([1], [])
    first.session.close()
    second = sit()
    assert (len(second.history.matching_ids(Filter())), second.skipped) == (9, [])
    assert sql(folder, "SELECT count(*) FROM games") == [(10,)]


def zero_a_page(data):
    middle = len(data) // 8192 * 4096
    return data[:middle] + bytes(4096) + data[middle + 4096 :]


@pytest.mark.usefixtures("history_of_200")
@pytest.mark.parametrize("damage", [zero_a_page, lambda data: data[: -3 * 4096]])
def test_the_readable_games_of_a_damaged_file_are_carried_over(sit, folder, damage):
    file = folder / FILE_NAME
    file.write_bytes(damaged := damage(file.read_bytes()))
    sitting = sit()
    for game_id in range(1, 201):
        sitting.history.open_game(game_id)
    sitting.play_game(link(2, "s"))
    assert len(sitting.told(News.SALVAGED)) == 1
    newest, *old = links_on_disk(folder)
    assert (newest, set(old)) == (link(2, "s"), {OPENING})
    # Today's version has a game in one piece, with its date just before its moves.
    intact = set(re.findall(b"(?s).{12}" + format_moves(OPENING.moves).encode(), damaged))
    assert len(old) >= (len(intact) or 140)
    assert sql(folder, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.usefixtures("history_of_200")
@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"INDEX games_by_deal", b"INDEX games_by_deal"[:-3] + b"\xff(l"),
        (b"elapsed_ms", b"elapsed_mz"),
        (b"SQLite format 3", bytes(15)),
    ],
)
def test_damage_to_the_files_own_description_loses_no_game(sit, folder, old, new):
    file = folder / FILE_NAME
    file.write_bytes(file.read_bytes().replace(old, new))
    sitting = sit()
    assert (len(summaries(sitting.history)), len(sitting.told(News.SALVAGED))) == (200, 1)


def test_a_file_that_is_no_database_is_kept_aside(sit, folder):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(b"no database" * 500)
    sitting = sit()
    sitting.play_game(link(2, "s"))
    (aside,) = folder.glob("*damaged*.sqlite3")
    assert (sitting.told(News.SALVAGED), aside.read_bytes()) == ([aside], b"no database" * 500)
    assert links_on_disk(folder) == [link(2, "s")]


def test_damage_found_during_play_costs_no_game(sit, folder, monkeypatch):
    monkeypatch.setattr(LiveStore, "seconds_between_parts_of_a_copy", 0)
    sitting = sit()
    sitting.play_game(link(2, "s"))
    sitting.play_game(link(1, "r3"))
    sql(folder, "DROP TABLE games")
    sitting.play("s")
    assert len(sitting.told(News.SALVAGED)) == 1
    assert links_on_disk(folder) == [link(1, "r3,s"), link(2, "s")]


def test_what_cannot_be_read_of_a_damaged_file_comes_from_the_latest_backup(sit, folder):
    first = sit()
    first.play_game(link(2, "s"))
    first.peek()
    first.session.close()
    (folder / FILE_NAME).write_bytes(bytes(8192))
    second = sit()
    assert (second.stored(), second.history.had_help(2)) == ([link(2, "s")], True)
