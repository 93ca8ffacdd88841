"""Two computers that play, and exchange files."""

from itertools import count
from random import Random

import pytest

from canfield.rules import STANDARD, Link
from canfield.rules.rule_sets import CASINO
from canfield.storage.database import FILE_NAME
from canfield.storage.record import Origin
from canfield.storage.transfer import import_file
from tests.cases import DATA, WIN, link
from tests.player import wait_until
from tests.stored import links_on_disk, locked, on_disk, put_released, summaries, write_version_1
from tests.transfers import contents, export_from, import_into


@pytest.fixture
def other(tmp_path):
    return tmp_path / "other"


@pytest.fixture
def send(tmp_path):
    files = (tmp_path / f"export {number}" for number in count())
    return lambda source, target: import_into(target, export_from(source, next(files)))


def play_at_random(sitting, random):
    session = sitting.session
    if not sitting.resumed:
        session.start(Link(10, CASINO))
    for _ in range(12):
        luck, game = random.random(), sitting.game
        if luck < 0.1:
            origin = random.choice([Origin(), Origin(daily="2026-12-24", late=luck < 0.05)])
            session.start(Link(random.choice([1, 10]), random.choice([STANDARD, CASINO])), origin)
        elif luck < 0.2:
            session.resume(random.choice(summaries(sitting.history)).id)
        elif luck < 0.35:
            session.undo()
        elif luck < 0.38:
            session.solver_help.given.emit(game)
        elif luck < 0.4:
            session.reset_statistics()
        elif luck < 0.42:
            session.replay()
        elif luck < 0.45 and (moves := list(game.position.legal_moves())):
            session.note_hint(moves[0])
            session.play(moves[0])
        elif luck < 0.5:
            row = f"{random.randrange(4)}, 'a', '2026-12-24', 1200, {random.randrange(2)}"
            statement = f"INSERT OR IGNORE INTO puzzle_attempts VALUES ({row}, 0)"
            sitting.storage.write(statement, lambda store, it=statement: store.execute(it))
        elif moves := list(game.position.legal_moves()):
            session.play(random.choice(moves))
    session.close()


@pytest.mark.parametrize("seed", range(4))
def test_two_computers_end_alike_and_lose_nothing(sit, folder, other, send, tmp_path, seed):
    random, folders = Random(seed), [folder, other]
    for place in folders:
        if version := random.choice([None, None, 1, 2, 3]):
            put_released(version, place)
    for turn in range(3):
        for place in folders:
            play_at_random(sit(place), random)
        before = [len(contents(place)["games"]) for place in folders]
        random.shuffle(folders)
        first, second = folders
        early = export_from(second, tmp_path / f"early {turn}")
        send(first, second)
        import_into(first, early) if random.random() < 0.5 else send(second, first)
        after = contents(folder)
        assert after == contents(other)
        assert len(after["games"]) >= max(before)
        assert import_into(first, early) == send(first, second) == (0, 0, 0, 0)
        assert contents(folder) == contents(other) == after
    one, two = (sit(place).tally() for place in folders)
    assert (one.bank(CASINO).total, one.days.marks) == (two.bank(CASINO).total, two.days.marks)


@pytest.fixture
def shared(sit, folder, other, send):
    """The same game is on the table of two open windows."""
    here = sit()
    here.play_game(link(1, "s,s"))
    send(folder, other)
    return here, sit(other)


def test_the_game_on_the_table_goes_on_from_where_the_other_computer_left_it(
    shared, folder, other, send
):
    here, there = shared
    there.play("r3,s")
    assert send(other, folder) == (0, 1, 0, 0)
    wait_until(lambda: here.game.cursor == 4)
    here.play("s")
    assert links_on_disk(folder) == [link(1, "s,s,r3,s,s")]


@pytest.mark.parametrize("helped", [False, True])
def test_a_game_that_was_undone_and_played_otherwise_stays_one(shared, folder, other, send, helped):
    here, there = shared
    if helped:
        there.session.solver_help.given.emit(there.game)
    there.session.go_to(0)
    there.play("r3")
    assert (send(folder, other), send(other, folder)) == ((0, 0, 0, 0), (0, 1, 0, 0))
    here.catch_up()
    assert here.stored() == there.stored() == [link(1, "r3")]


def test_a_window_that_has_not_yet_noticed_an_import_overwrites_nothing(
    shared, folder, other, send
):
    here, there = shared
    there.play("s,s")
    send(other, folder)
    here.session.set_attended(True)  # saves, as the clock does each second
    assert links_on_disk(folder) == [link(1, "s,s,s,s")]
    here.play("r3,s")
    assert set(links_on_disk(folder)) == {link(1, "s,s,s,s"), link(1, "s,s,r3,s")}
    stale = here.game
    wait_until(lambda: here.game is not stale)
    here.play("s")
    assert set(links_on_disk(folder)) == {link(1, "s,s,s,s"), link(1, "s,s,r3,s,s")}


def test_moves_made_while_an_import_holds_the_file_are_kept(shared, folder, other, send):
    here, there = shared
    there.play("s")
    there.play_game(link(10, "4f", "casino"))
    assert here.history.bank(CASINO) == 0
    with locked(folder):
        here.play_game(link(2, "s"))
    send(other, folder)
    here.catch_up()
    assert set(links_on_disk(folder)) == {link(1, "s,s,s"), link(10, "4f", "casino"), link(2, "s")}
    assert (here.history.bank(CASINO), here.news) == (2 * 5 - 52, [])


def test_moves_made_during_an_import_reach_the_disk_before_it_ends(sit, folder, other):
    here = sit()
    here.play_game(link(1, "s"))
    write_version_1(other, 2100, WIN.moves[:1])
    stored = set()
    for _ in import_file(other / FILE_NAME, folder / FILE_NAME):
        here.play("s")
        with on_disk(folder) as store:
            assert store.load(here.game.id).link == here.game.link
            stored.add(store.count())
    assert stored == {1, 1001, 2001, 2101}


def test_a_new_game_never_takes_the_id_of_an_imported_one(sit, folder, monkeypatch):
    monkeypatch.setattr("time.time_ns", lambda: 1798207115387116000)  # the fixture's first game
    import_into(folder, DATA / "version-2.sqlite3")
    sit().play_game(link(2, "s"))
    assert len(links_on_disk(folder)) == 4 + 1
