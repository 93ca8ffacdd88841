import pytest

from canfield.engine.storage import database
from canfield.engine.storage.merge import merge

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
@pytest.mark.parametrize(
    ("game_id", "behind", "further"),
    [
        (1, {"moves": "s", "played_at": 9.0}, {"moves": "s,s"}),
        (CLOCK_ID, {"moves": "s,s,s"}, {"moves": "r3", "played_at": 9.0}),
        (CLOCK_ID, {"moves": "s,s", "played_at": 9.0}, {"moves": "r3", "won": 1}),
    ],
)
def test_a_game_in_both_stays_one_the_further(source, target, game_id, behind, further, backwards):
    add(source if backwards else target, game_id, **behind, most_cards_up=7)
    add(target if backwards else source, game_id, **further)
    assert (merge(source, target), lines(target)) == (0, {game_id: further["moves"]})
    assert target.execute("SELECT most_cards_up FROM games").fetchall() == [(7,)]


def test_a_further_copy_of_a_game_in_play_is_kept_beside_it(source, target):
    add(target, CLOCK_ID, "s")
    add(source, CLOCK_ID, "s,s", played_at=2.0)
    assert [merge(source, target, {CLOCK_ID}) for _ in range(2)] == [1, 0]
    assert lines(target) == {CLOCK_ID: "s", CLOCK_ID + 1: "s,s"}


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
