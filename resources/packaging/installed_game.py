"""Runs an installed game from outside, on a data folder of its own."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from product import ROOT

sys.path.insert(0, str(ROOT))  # for the game's protocol, and the tests' audio server

from canfield.engine.jobs import protocol

_PATIENCE_SECONDS = 60


def expect(condition: object, claim: str) -> None:
    if not condition:
        sys.exit(f"FAILED  {claim}")
    print(f"ok      {claim}", flush=True)


class InstalledGame:
    def __init__(self, program: Path, folder: Path, environment: Mapping[str, str]) -> None:
        self.program, self.folder = program, folder
        self.environment = {**environment, "CANFIELD_DATA_DIR": str(folder)}
        self.environment.pop("PYTHONPATH", None)

    @contextmanager
    def running(self, *words: str) -> Iterator[subprocess.Popen[bytes]]:
        with subprocess.Popen(
            [self.program, *words],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def run(self, *words: str) -> str:
        with self.running(*words) as process:
            output, _ = process.communicate(timeout=_PATIENCE_SECONDS)
        if process.returncode:
            sys.exit(f"FAILED  {' '.join(words)} ended with status {process.returncode}")
        return output.decode(errors="replace")

    def rows(self, *words: str) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.run(*words, "--json").splitlines()]

    def stores(self, **fields: object) -> bool:
        """Whether a game with these fields of `games --json` is stored, now or soon."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            time.sleep(0.5)
            if any(fields.items() <= game.items() for game in self.rows("games")):
                return True
        return False

    def call(self, script: Path, call: str) -> Iterator[Any]:
        """What a script's generator yields when it runs inside the game, with its libraries.

        The solver's process runs whatever task its parent sends, so the game needs no test mode.
        """
        with self.running("--solver-process") as process:
            assert process.stdin and process.stdout
            process.stdin.write(protocol.encode(1, _ScriptTask(script.read_text("utf-8"), call)))
            process.stdin.flush()
            for number, content in map(protocol.decode, process.stdout):
                if isinstance(content, protocol.Item):
                    yield content.value
                elif isinstance(content, ChildProcessError):
                    sys.exit(f"FAILED  {script.name}\n{content}")
                elif number != protocol.NO_TASK:
                    return
            sys.exit(f"FAILED  {script.name}: the game ended with status {process.wait()}")


class _ScriptTask:
    """Unpickles as a task. A function would be pickled by a name that the game does not have."""

    def __init__(self, source: str, call: str) -> None:
        self._task = f"lambda interrupted, at={{}}: exec({source!r}, at) or eval({call!r}, at)"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return eval, (self._task,)
