import pytest

from canfield.storage import database
from canfield.storage.games import Store
from canfield.storage.merge import merge
from canfield.storage.played_lines import note_undone
from tests.cases import link

CLOCK_ID = 1_700_000_000_000_000


@pytest.fixture
def source():
    yield (connection := database.in_memory())
    connection.close()


@pytest.fixture
def target():
    yield (connection := database.in_memory())
    connection.close()


def add(connection, game_id, moves, *, deal=1, played_at=1.0, won=0, most_cards_up=0):
    moves = moves.split(",")
    connection.execute(
        """INSERT INTO games (id, deal, rules, length, played_at, won, most_cards_up)
        VALUES (?, ?, 'standard', ?, ?, ?, ?)""",
        (game_id, deal, len(moves), played_at, won, most_cards_up),
    )
    connection.executemany(
        "INSERT INTO moves VALUES (?, ?, ?)", [(game_id, *row) for row in enumerate(moves)]
    )


def lines(connection):
    return dict(connection.execute("SELECT game, group_concat(move) FROM moves GROUP BY game"))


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
    add(one, game_id, behind, played_at=9.0, most_cards_up=7)
    add(other, game_id, further)
    note_undone(Store(other), link(1, undone), 0, helped=backwards)
    assert (merge(source, target), lines(target)) == (0, {game_id: further})
    assert target.execute("SELECT most_cards_up FROM games").fetchall() == [(7,)]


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
    source.executescript(
        f"INSERT INTO moves VALUES ({game_id}, 1, 's'); UPDATE games SET length = 2, played_at = 5"
    )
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


def test_help_verdicts_undone_lines_and_the_upgrade_of_both_are_kept(source, target):
    target.executescript(
        """INSERT INTO deals VALUES (1, 'standard', 1, NULL), (2, 'standard', 0, 'lost');
        INSERT INTO undone_lines VALUES (1), (2)"""
    )
    source.executescript(
        """INSERT INTO deals VALUES (1, 'standard', 0, 'winnable'), (2, 'standard', 1, 'unknown');
        INSERT INTO undone_lines VALUES (2), (3); INSERT INTO upgrades VALUES (1)"""
    )
    merge(source, target)
    assert [
        target.execute(f"SELECT * FROM {table}").fetchall()
        for table in ("deals", "undone_lines", "upgrades")
    ] == [
        [(1, "standard", 1, "winnable"), (2, "standard", 1, "lost")],
        [(1,), (2,), (3,)],
        [(1,)],
    ]


def test_the_puzzles_and_lessons_of_both_are_kept_once(source, target):
    for connection, number in ((source, 1), (source, 2), (target, 2), (target, 3)):
        connection.executescript(
            f"""INSERT INTO puzzle_attempts VALUES ({number}, 'a', '2026-12-24', 1200, 1);
            INSERT INTO own_puzzles VALUES ({number}, 'standard', 's', 'win', 'rf', 'look', 900);
            INSERT INTO lessons_done VALUES ('{number}')"""
        )
    merge(source, target)
    for table in ("puzzle_attempts", "own_puzzles", "lessons_done"):
        rows = target.execute(f"SELECT * FROM {table} ORDER BY 1")
        assert [int(row[0]) for row in rows] == [1, 2, 3]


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
