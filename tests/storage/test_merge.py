import pytest

from canfield.storage import database
from canfield.storage import merge as merging
from canfield.storage.games import Store
from canfield.storage.played_lines import note_undone
from tests.cases import link

DAY = "2026-12-24"
CLOCK_ID = 1_700_000_000_000_000


@pytest.fixture
def source():
    yield (connection := database.in_memory())
    connection.close()


@pytest.fixture
def target():
    yield (connection := database.in_memory())
    connection.close()


def add(connection, game_id, moves, *, deal=1, played_at=1.0, won=0, banked_cards=0):
    connection.execute(
        """INSERT INTO games (id, deal, rules, length, played_at, won, banked_cards, moves)
        VALUES (?, ?, 'standard', ?, ?, ?, ?, ?)""",
        (game_id, deal, moves.count(",") + 1, played_at, won, banked_cards, moves),
    )


def merge(source, target):
    return merging.merge(source, target).new_games


def lines(connection):
    return dict(connection.execute("SELECT id, moves FROM games ORDER BY id"))


def test_different_games_with_one_small_id_are_both_kept_and_only_once(source, target):
    add(target, 1, "s")
    add(target, 2, "r3")
    add(source, 1, "s", deal=2)
    add(source, 2, "s,s", played_at=2.0)
    assert (merge(source, target), merge(source, target)) == (2, 0)
    assert list(lines(target).items())[:2] == [(1, "s"), (2, "r3")]
    assert sorted(lines(target).values()) == ["r3", "s", "s", "s,s"]


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("game_id", [1, CLOCK_ID])
@pytest.mark.parametrize(
    ("behind", "further", "undone"), [("s", "s,s", ""), ("s,s,s", "r3", "s,s,s")]
)
def test_a_game_in_both_stays_one_whatever_the_clocks_say(
    source, target, game_id, behind, further, undone, backwards
):
    one, other = (source, target) if backwards else (target, source)
    add(one, game_id, behind, played_at=9.0, banked_cards=7)
    add(other, game_id, further)
    note_undone(Store(other), link(1, undone), 0, helped=backwards)
    assert (merge(source, target), lines(target)) == (0, {game_id: further})
    assert target.execute("SELECT banked_cards FROM games").fetchall() == [(7,)]


@pytest.mark.parametrize(("won", "order"), [(0, ["r3", "s,s"]), (1, ["s,s", "r3"])])
def test_a_game_that_went_two_ways_becomes_two_in_one_order(source, target, won, order):
    add(target, CLOCK_ID, "s,s", played_at=2.0, won=won)
    add(source, CLOCK_ID, "r3")
    assert [merge(source, target), merge(target, source), merge(source, target)] == [1, 1, 0]
    assert list(lines(source).values()) == list(lines(target).values()) == order


@pytest.mark.parametrize("game_id", [1, CLOCK_ID])
def test_a_game_that_was_given_another_id_is_known_when_it_has_gone_further(
    source, target, game_id
):
    add(target, game_id, "s", deal=2)
    add(source, game_id, "s")
    assert merge(source, target) == 1
    source.execute("UPDATE games SET moves = 's,s', length = 2, played_at = 5")
    assert (merge(source, target), list(lines(target).values())) == (0, ["s", "s,s"])


def test_a_sound_copy_mends_an_unreadable_game(source, target):
    add(target, CLOCK_ID, "s,?")
    target.execute("UPDATE games SET bad_moves = 1, played_at = 'x'")
    add(source, CLOCK_ID, "s")
    assert (merge(target, source), merge(source, target)) == (0, 0)
    assert Store(target).load(CLOCK_ID).link == link(1, "s")


def test_a_reset_holds_unless_the_game_was_played_since(source, target):
    for game_id, moves in ((1, "s"), (2, "s,s")):
        add(source, game_id, "s")
        add(target, game_id, moves, played_at=game_id)
    source.execute("UPDATE games SET counted = 0")
    merge(source, target)
    assert target.execute("SELECT counted FROM games").fetchall() == [(0,), (1,)]


@pytest.mark.parametrize(
    ("table", "one", "other", "kept"),
    [
        ("disclosures", (1, "help"), (1, "hint"), 2),
        ("undone_lines", (1,), (2,), 2),
        ("lessons_done", ("a",), ("a",), 1),
        ("verdicts", (1, "standard", "lost"), (1, "standard", "unknown"), 1),
        ("puzzle_attempts", (1, "a", DAY, 900, 1, 1), (1, "a", DAY, 900, 1, 0), 1),
        ("puzzle_states", ("a", 9, "", 0, 0, 1), ("a", 5, "s", 1, 2, 0), 1),
        ("faults", (1, "standard", "s", "w1", DAY), (1, "standard", "s", "", "2027-01-01"), 1),
    ],
)
def test_the_other_tables_end_alike(source, target, table, one, other, kept):
    for connection, row in ((source, one), (target, other)):
        connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    merge(source, target)
    merge(target, source)
    for connection in (source, target):
        assert sorted(connection.execute(f"SELECT * FROM {table}")) == [one, other][:kept]


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize(("moves", "played_at", "accuracy"), [("s", 1.0, 80), ("s,s", 2.0, None)])
def test_two_copies_of_a_game_combine_alike_either_way(
    source, target, backwards, moves, played_at, accuracy
):
    one, other = (source, target) if backwards else (target, source)
    add(one, CLOCK_ID, "s")
    one.execute("UPDATE games SET accuracy = 80, causes = 'passed', daily = '2026-12-24', late = 1")
    one.execute("INSERT INTO coach_games VALUES (1, 'standard', 1, 90)")
    add(other, CLOCK_ID, moves, played_at=played_at)
    other.execute("UPDATE games SET unassisted = 1, begun_on = '2026-12-25'")
    other.execute("INSERT INTO coach_games VALUES (1, 'standard', 0, 40)")
    merge(source, target)
    row = target.execute("SELECT accuracy, unassisted, begun_on, daily, late FROM games").fetchone()
    assert row == (accuracy, 0, "2026-12-25", "2026-12-24", 1)
    assert target.execute("SELECT won, length FROM coach_games").fetchall() == [(1, 90)]
