"""The command line. Each command is imported on its own, so that `show` and `solve` need no Qt."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from canfield.cli.arguments import parse_arguments
from canfield.rules import CanfieldError

_BAD_INPUT = 2
_INTERRUPTED = 130
_BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words == ["--solver-process"]:
        from canfield.solver.process.worker import serve

        serve()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a legacy code page lacks French spaces
            stream.reconfigure(errors="replace")
    try:
        command, arguments = parse_arguments(words)
        return int(import_module(f"canfield.cli.{command}").run(arguments))
    except CanfieldError as error:
        print(f"canfield: {error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for the flush at exit
        return _BROKEN_PIPE
