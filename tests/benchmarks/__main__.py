"""Runs every benchmark, or those named: `python -m tests.benchmarks [NAME...]`. Needs Xvfb."""

import subprocess
import sys

from tests.desktop import x_server

NAMES = (
    "resizing",
    *("launch", "puzzles", "frames", "footprint", "sound", "kills"),
    *("following_hints", "rules_of_thumb", "solver_speed", "mid_game"),
    *("coach_strength", "hint_strength"),
    *("review_speed", "review_marks", "review_accuracy", "true_words", "history", "tenfold"),
)

if __name__ == "__main__":
    with x_server(3840, 2160) as environment:
        for name in sys.argv[1:] or NAMES:
            print(f"\n== {name}", flush=True)
            command = [sys.executable, "-m", f"tests.benchmarks.{name}"]
            subprocess.run(command, env=environment, check=True)
