"""Exports and imports as the commands make them, and what they should carry."""

from contextlib import closing

from canfield.storage import database, recovery
from canfield.storage.database import FILE_NAME
from canfield.storage.merge_rules import OF_ONE_FILE
from canfield.storage.transfer import export_file, import_file
from tests.stored import wait_for_writers


def history_of(folder):
    wait_for_writers()
    return closing(recovery.read_history(folder / FILE_NAME).history)


def export_from(folder, path):
    with history_of(folder) as history:
        list(export_file(history, path))
    return path


def import_into(folder, path):
    wait_for_writers()
    return list(import_file(path, folder / FILE_NAME))[-1]


def contents(folder):
    """All that a folder's database holds, less what only means something in that one file."""
    columns = [name for name in database.schema()["games"] if name not in OF_ONE_FILE]
    queries = {table: f"SELECT * FROM {table}" for table in database.shared_tables()}
    queries["games"] = f"SELECT {', '.join(columns)} FROM games WHERE length > 0"
    with history_of(folder) as history:
        return {table: sorted(history.execute(it), key=repr) for table, it in queries.items()}


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}
