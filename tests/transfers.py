"""Exports and imports as the commands make them, and what they should carry."""

from contextlib import closing

from canfield.engine.storage import database, game_rows, spare
from canfield.engine.storage.copies import OF_ONE_FILE
from canfield.engine.storage.database import FILE_NAME
from canfield.engine.storage.transfer.exporting import export
from canfield.engine.storage.transfer.importing import import_file


def finish(steps):
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value


def export_from(folder, path):
    with closing(spare.read_all_games(folder / FILE_NAME)) as history:
        finish(export(history, path, folder / FILE_NAME))
    return path


def import_into(folder, path):
    return finish(import_file(path, folder / FILE_NAME))


def contents(folder):
    """All that a folder's database holds, less what only means something in that one file."""
    with closing(database.read_into_memory(folder / FILE_NAME)) as connection:
        tables = {
            table: sorted(connection.execute(f"SELECT * FROM {table}"), key=repr)
            for table in database.columns_of(connection).keys() - {"games", "moves", "upgrades"}
        }
        ids = connection.execute("SELECT id FROM games WHERE length > 0").fetchall()
        games = [
            {name: value for name, value in row.items() if name not in OF_ONE_FILE}
            | {"moves": ",".join(moves)}
            for row, moves, _ in (game_rows.read(connection, game_id) for (game_id,) in ids)
        ]
    return dict(sorted(tables.items())) | {"games": sorted(games, key=repr)}


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}
