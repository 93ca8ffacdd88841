"""Puts an installed game through its paces, from outside, as a player's system would."""

import json
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import contents
from product import ROOT, VERSION

sys.path.insert(0, str(ROOT))

from canfield.rules import Link
from canfield.solver import Verdict, solve
from canfield.solver.process import protocol

_WINNABLE_DEAL = 2
_PATIENCE_SECONDS = 60
_SMALLEST_PICTURE_BYTES = 50_000  # a table without its cards compresses to less


def expect(condition: object, claim: str) -> None:
    if not condition:
        sys.exit(f"FAILED  {claim}")
    print(f"ok      {claim}", flush=True)


def check_resources(parent_of_package: Path) -> None:
    wanted = {Path(folder, Path(file).name) for file, folder in contents.resources()}
    found = {
        file.relative_to(parent_of_package)
        for file in parent_of_package.glob("canfield/resources/**/*")
        if file.is_file()
    }
    difference = "".join(f"\n  {file}" for file in sorted(wanted ^ found))
    expect(
        not difference,
        f"art, sounds, manual, catalogues and licences, and nothing else{difference}",
    )


def check_play(program: Path) -> None:
    with TemporaryDirectory(prefix="canfield é ", ignore_cleanup_errors=True) as folder:
        game = _Game(program, Path(folder))
        expect(game.run("--version").split() == ["canfield", VERSION], f"version {VERSION}")
        expect(game.run("--help") != game.run("--help", "--lang", "en"), "both languages load")
        lines = game.run("solve", "1-2", "--jobs", "2", "--time-limit", "2", "--json").splitlines()
        expect([json.loads(line)["deal"] for line in lines] == [1, 2], "solve, in two processes")
        expect(_solver_process_wins(game), "the solver's process answers through its pipes")
        picture = Path(folder, "table.png")
        game.run("42", "--screenshot", str(picture))
        expect(picture.stat().st_size > _SMALLEST_PICTURE_BYTES, "the table is painted")
        expect(
            _window_stores_links(game),
            "the window opens a link, then a second launch's, and stores them",
        )


class _Game:
    def __init__(self, program: Path, folder: Path) -> None:
        self._program, self._folder = program, folder

    def start(self, *words: str) -> subprocess.Popen[bytes]:
        environment = {**os.environ, "CANFIELD_DATA_DIR": str(self._folder), "CANFIELD_SILENT": "1"}
        environment.pop("PYTHONPATH", None)
        return subprocess.Popen(
            [self._program, *words],
            cwd=self._folder,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def run(self, *words: str) -> str:
        process = self.start(*words)
        try:
            output, _ = process.communicate(timeout=_PATIENCE_SECONDS)
        finally:
            process.kill()
        if process.returncode:
            sys.exit(f"FAILED  {' '.join(words)} ended with status {process.returncode}")
        return output.decode(errors="replace")


def _solver_process_wins(game: _Game) -> bool:
    task = partial(solve, Link(_WINNABLE_DEAL).position(), max_seconds=_PATIENCE_SECONDS)
    with game.start("--solver-process") as process:
        assert process.stdin and process.stdout
        process.stdin.write(protocol.encode(1, task))
        process.stdin.flush()
        answer = process.stdout.readline()
    return bool(answer) and protocol.decode(answer)[1].verdict == Verdict.WINNABLE


def _window_stores_links(game: _Game) -> bool:
    with game.start("--handle-link", "canfield://?deal=42&moves=s") as window:
        try:
            if not _gets_stored(game, 42):
                return False
            game.run("--handle-link", "canfield://?deal=43&moves=s")  # hands over, and ends
            return _gets_stored(game, 43) and window.poll() is None
        finally:
            window.kill()


def _gets_stored(game: _Game, deal: int) -> bool:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        time.sleep(0.5)
        if any(
            json.loads(line)["deal"] == deal for line in game.run("games", "--json").splitlines()
        ):
            return True
    return False
