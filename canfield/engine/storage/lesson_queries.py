"""Which lessons the player has followed to their end."""

from canfield.engine.storage.store import Store


def done(store: Store) -> set[str]:
    return {name for (name,) in store.execute("SELECT lesson FROM lessons_done")}


def note_done(store: Store, name: str) -> None:
    store.execute("INSERT OR IGNORE INTO lessons_done VALUES (?)", name)
