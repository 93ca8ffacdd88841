"""Tells the moves that the player has made from those that a link would give them."""

from collections.abc import Iterator
from itertools import islice

from canfield.engine.record import Record
from canfield.engine.storage.store import Store
from canfield.rules import Link


def were_played(store: Store, link: Link) -> bool:
    """Whether a game without help has, or once had, a link's moves as its first ones."""
    if not link.moves or game_beginning_with(store, link):
        return True
    (fingerprint,) = _fingerprints(link, len(link.moves))
    query = "SELECT 1 FROM undone_lines WHERE fingerprint = ?"
    return store.execute(query, fingerprint).fetchone() is not None


def game_beginning_with(store: Store, link: Link) -> Record | None:
    """The latest game without help whose first moves are those of a link."""
    games = (store.load(it.id) for it in store.attempts(link.deal, link.rules) if not it.help)
    return next((it for it in games if it and it.moves[: len(link.moves)] == link.moves), None)


def note_undone(store: Store, line: Link, kept: int) -> None:
    """Remember the positions that a line reaches after its first `kept` moves."""
    rows = zip(_fingerprints(line, kept + 1))
    store.connection.executemany("INSERT OR IGNORE INTO undone_lines VALUES (?)", rows)


def _fingerprints(link: Link, first_ply: int) -> Iterator[int]:
    """One for each position from that ply on. They are stored, so their recipe never changes."""
    from hashlib import blake2b  # slow to import, and not needed at launch

    words = map(str, link.moves)
    start = [str(link.deal), link.rules.name, *islice(words, first_ply - 1)]
    digest = blake2b(",".join(start).encode(), digest_size=8)
    for word in words:
        digest.update(f",{word}".encode())
        yield int.from_bytes(digest.digest(), signed=True)
