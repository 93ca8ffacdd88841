"""Export and import of a long history, beside an open window, and imports that are killed."""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from shutil import copyfile

from PySide6.QtCore import QCoreApplication

from canfield.engine.transfer_job import TransferJob
from canfield.paths import PACKAGE
from canfield.rules.moves import DRAW
from canfield.storage import database
from canfield.storage.database import FILE_NAME
from tests.benchmarks.figures import report
from tests.cases import DATA, link
from tests.engine.sitting import Sitting
from tests.player import wait
from tests.stored import sql, write_version_1
from tests.transfers import contents, export_from

GAMES = 50_000
KILLS = 40
KILLED_GAMES = 300
IMPORT_AND_SAY_WHEN_IT_WRITES = """
import pathlib, sys
from canfield.storage.transfer import import_file
steps = import_file(*map(pathlib.Path, sys.argv[1:]))
next(share for share in steps if share > 0.65)
print(flush=True)
list(steps)
print(flush=True)
"""


def cpu_seconds_of(folder, *words):
    before = sum(os.times()[2:4])
    environment = {**os.environ, "CANFIELD_DATA_DIR": str(folder)}
    subprocess.run([sys.executable, "-m", "canfield", *words, "--lang", "en"], env=environment)
    return sum(os.times()[2:4]) - before


def play_during(sitting, start):
    """Draw 20 times a second. Returns the CPU time that this program took between two draws."""
    job, endings, costs = (
        TransferJob(sitting.storage, sitting.session.jobs, sitting.session),
        [],
        [],
    )
    job.ended.connect(endings.append)
    began, last = time.monotonic(), time.process_time()
    start(job)
    while not endings:
        sitting.session.play(DRAW)
        wait(50)
        costs.append(1000 * (time.process_time() - last))
        last = time.process_time()
    print(f"{endings[0]} after {time.monotonic() - began:.0f} s; troubles: {sitting.troubles}")
    return costs


def long_history(scratch, games):
    old, new, file = scratch / "old", scratch / "new", scratch / "export"
    write_version_1(old, games)
    with closing(database.open_for_writing(old / FILE_NAME)) as connection:
        connection.execute("UPDATE games SET id = id + 1700000000000000")
        connection.execute("UPDATE moves SET game = game + 1700000000000000")
    print(f"canfield export: {cpu_seconds_of(old, 'export', file):.1f} s", flush=True)
    sizes = (path.stat().st_size / 1e6 for path in (file, old / FILE_NAME))
    print("The export has {:.0f} MB, the database {:.0f} MB".format(*sizes))
    (scratch / "cut").write_bytes(file.read_bytes()[:-100])
    print(f"Refusing it when cut: {cpu_seconds_of(new, 'import', scratch / 'cut'):.1f} s")
    sitting, before = Sitting(new), sum(os.times()[2:4])
    sitting.session.start(link(1))
    report("During an import", play_during(sitting, lambda job: job.start_import(file)))
    print(f"The import's process: {sum(os.times()[2:4]) - before:.1f} s", flush=True)
    report("During an export", play_during(sitting, lambda job: job.start_export(file)))
    played = sitting.game.cursor
    sitting.session.close()
    assert sql(new, "SELECT count(*), max(length) FROM games") == [(games + 1, played)]


def import_into_old_history(folder, file, seconds=None):
    """Kill it that long after it has nearly read the file. Returns how long the rest took."""
    folder.mkdir()
    copyfile(DATA / "version-2.sqlite3", folder / FILE_NAME)
    command = [sys.executable, "-c", IMPORT_AND_SAY_WHEN_IT_WRITES, file, folder / FILE_NAME]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=PACKAGE.parent) as process:
        process.stdout.readline()
        began = time.monotonic()
        process.stdout.readline() if seconds is None else time.sleep(seconds)
        process.kill()
    return time.monotonic() - began


def kills(scratch):
    write_version_1(scratch / "few", KILLED_GAMES)
    file = export_from(scratch / "few", scratch / "few games")
    copyfile(DATA / "version-2.sqlite3", scratch / FILE_NAME)
    seconds = import_into_old_history(scratch / "whole", file)
    states = {repr(contents(scratch)): "as before", repr(contents(scratch / "whole")): "as after"}
    found, random = Counter(), Random(1)
    for number in range(KILLS):
        folder = scratch / str(number)
        import_into_old_history(folder, file, random.uniform(0, 1.3 * seconds))
        sound = sql(folder, "PRAGMA integrity_check") == [("ok",)]
        found[states.get(repr(contents(folder)), "NEITHER") if sound else "DAMAGED"] += 1
    print(f"{KILLS} kills: {dict(found)}", flush=True)


if __name__ == "__main__":
    _application = QCoreApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        kills(Path(scratch))
        long_history(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else GAMES)
