"""CPU at rest and memory of the real program, played by xdotool and read from /proc."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.desktop import running, x_server

IDLE_SECONDS = 30
GAMES = 500


def resident_mib(pid):
    return (
        int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20
    )


def cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def main():
    with tempfile.TemporaryDirectory() as folder, x_server() as environment:
        environment["CANFIELD_DATA_DIR"] = folder

        def xdotool(words):
            return subprocess.check_output(["xdotool", *words.split()], env=environment, text=True)

        with running([sys.executable, "run.py", "1"], env=environment) as game:
            window = xdotool("search --sync --onlyvisible --name Partie").strip()
            xdotool(f"windowfocus --sync {window} sleep 1 key d sleep 3")
            solver = Path(f"/proc/{game.pid}/task/{game.pid}/children").read_text().strip()
            before = cpu_seconds(game.pid) + cpu_seconds(solver)
            time.sleep(IDLE_SECONDS)
            spent = cpu_seconds(game.pid) + cpu_seconds(solver) - before
            print(f"Idle, clock running, window and solver: {100 * spent / IDLE_SECONDS:.3f} % CPU")
            print(f"Memory in the first game: {resident_mib(game.pid):.1f} MiB")
            for played in range(1, GAMES + 1):
                xdotool("key --delay 25 ctrl+n d Return h r Return 1 Return w Return g ctrl+z")
                if played in (50, GAMES // 2, GAMES):
                    time.sleep(1)
                    print(
                        f"Memory after {played} games: {resident_mib(game.pid):.1f} MiB", flush=True
                    )


if __name__ == "__main__":
    main()
