"""What an installed game must do, whatever installed it."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

import contents
from installed_game import InstalledGame, expect
from product import RECIPES, VERSION

from canfield.rules import RULE_SETS
from canfield.solver.coaches import has_odds
from tests.audio import audio_server, recording

_SMALLEST_PICTURE_BYTES = 50_000  # a table without its cards compresses to less
_AUDIBLE_PEAK = 0.005  # of full scale; an idle null sink records zeros


def check_resources(parent_of_package: Path) -> None:
    wanted = {Path(folder, Path(file).name) for file, folder in contents.resources()}
    found = {
        file.relative_to(parent_of_package)
        for file in parent_of_package.glob("canfield/resources/**/*")
        if file.is_file()
    }
    difference = "".join(f"\n  {file}" for file in sorted(wanted ^ found))
    expect(not difference, f"every resource is there, and nothing else{difference}")


def check_play(program: Path) -> None:
    with trial_game(program) as game:
        _check_commands(game)
        _check_links(game)
        check_window(game)


def check_window(game: InstalledGame) -> None:
    """It also swaps games with another data folder, whose side is done by the commands."""
    rules_with_odds = [name for name, rules in RULE_SETS.items() if has_odds(rules)]
    with trial_game(game.program) as other:
        there, here = str(other.folder / "there.canfield"), str(other.folder / "here.canfield")
        with other.running("44", "--moves", "s"):
            expect(other.stores(deal=44, moves="s"), "another data folder has a game")
        other.run("export", there)
        check_inside(game, f"play({rules_with_odds!r}, {there!r}, {here!r})")
        other.run("import", here)
        expect(other.stores(deal=2, won=True), "the command imports the game that was won")
        expect(_lines(other) == _lines(game), "both folders then hold the same games")


def _lines(game: InstalledGame) -> set[tuple[int, str, str]]:
    return {(it["deal"], it["rules"], it["moves"]) for it in game.rows("games") if it["moves"]}


def check_inside(game: InstalledGame, call: str) -> None:
    for holds, claim in game.call(RECIPES / "window_trial.py", call):
        expect(holds, claim)


@contextmanager
def trial_game(program: Path) -> Iterator[InstalledGame]:
    """With an empty data folder, and on Linux an audio server of its own."""
    audible = nullcontext({**os.environ, "CANFIELD_SILENT": ""})
    with (
        TemporaryDirectory(prefix="canfield é ", ignore_cleanup_errors=True) as folder,
        audio_server() if sys.platform == "linux" else audible as environment,
    ):
        yield InstalledGame(program, Path(folder), environment)


def _check_commands(game: InstalledGame) -> None:
    expect(game.run("--version").split() == ["canfield", VERSION], f"version {VERSION}")
    expect(game.run("--help") != game.run("--help", "--lang", "en"), "both languages load")
    solved = game.rows("solve", "1-2", "--rules", "storehouse", "--jobs", "2")
    verdicts = [deal["verdict"] for deal in solved]
    expect(verdicts == ["lost", "winnable"], "solve decides a variant, in two processes")
    (move,) = game.rows("review", "2", "--moves", "s")
    expect(move["verdict"] == "winnable" and move["odds"], "review gives a verdict and odds")
    expect(game.rows("puzzles"), "puzzles lists the catalogue")
    game.run("42", "--screenshot", "table.png")
    picture = game.folder / "table.png"
    expect(picture.stat().st_size > _SMALLEST_PICTURE_BYTES, "the table is painted")


def _check_links(game: InstalledGame) -> None:
    with game.running("--handle-link", "canfield://?deal=42&moves=s") as window:
        expect(game.stores(deal=42), "the window opens a link, and stores its game")
        game.run("--handle-link", "canfield://?deal=43&rules=rainbow&moves=s")
        arrived = game.stores(deal=43, rules="rainbow") and window.poll() is None
        expect(arrived, "a second launch hands its link to the open window")
        if sys.platform == "linux":
            # The sounds load in the background, so the first deals may be silent.
            heard = any(_deal_is_heard(game, deal) for deal in range(1, 11))
            expect(heard, "dealing is heard in a recording of the audio output")


def _deal_is_heard(game: InstalledGame, deal: int) -> bool:
    with recording(game.environment) as sound:
        game.run(str(deal))
        time.sleep(1)
    return bool(max(sound.samples) > _AUDIBLE_PEAK)
