"""Tells the moves that the player has made from those that a link would give them."""

from collections.abc import Iterator
from itertools import islice

from canfield.rules import Link
from canfield.storage.games import ON_A_DEAL, Store
from canfield.storage.record import Record


def were_played(store: Store, link: Link) -> bool:
    """Whether a game without help has, or once had, a link's moves as its first ones."""
    if not link.moves or game_beginning_with(store, link):
        return True
    return _is_noted(store, link, helped=False)


def was_undone(store: Store, line: Link) -> bool:
    """Whether any game, even one with help, reached a line's end and then went another way."""
    return _is_noted(store, line, helped=False) or _is_noted(store, line, helped=True)


def game_beginning_with(store: Store, link: Link) -> Record | None:
    """The latest game without help whose first moves are those of a link."""
    games = (store.load(it.id) for it in store.attempts(link.deal, link.rules) if not it.help)
    return next((it for it in games if it and it.moves[: len(link.moves)] == link.moves), None)


def branch_holding(store: Store, game_id: int, line: Link) -> int:
    """Of the games that began as this one, the one that has all of a line; or else this one."""
    query = f"""SELECT id FROM games WHERE {ON_A_DEAL}
        AND ifnull(first_id, id) = (SELECT ifnull(first_id, id) FROM games WHERE id = ?)
        ORDER BY id != ?"""
    rows = store.execute(query, line.deal, line.rules.name, game_id, game_id).fetchall()
    games = filter(None, (store.load(branch) for (branch,) in rows))
    return next(
        (it.summary.id for it in games if it.moves[: len(line.moves)] == line.moves), game_id
    )


def note_undone(store: Store, line: Link, kept: int, helped: bool) -> None:
    """Remember the positions that a line reaches after its first `kept` moves."""
    rows = zip(_fingerprints(line, kept + 1, helped))
    store.connection.executemany("INSERT OR IGNORE INTO undone_lines VALUES (?)", rows)


def _is_noted(store: Store, line: Link, helped: bool) -> bool:
    (fingerprint,) = _fingerprints(line, len(line.moves), helped)
    query = "SELECT 1 FROM undone_lines WHERE fingerprint = ?"
    return store.execute(query, fingerprint).fetchone() is not None


def _fingerprints(link: Link, first_ply: int, helped: bool) -> Iterator[int]:
    """One for each position from that ply on. They are stored, so their recipe never changes."""
    from hashlib import blake2b  # slow to import, and not needed at launch

    words = map(str, link.moves)
    start = [str(link.deal), link.rules.name, *islice(words, first_ply - 1)]
    digest = blake2b(",".join(start).encode(), digest_size=8, person=b"helped" if helped else b"")
    for word in words:
        digest.update(f",{word}".encode())
        yield int.from_bytes(digest.digest(), signed=True)
