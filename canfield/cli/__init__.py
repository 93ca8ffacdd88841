"""The command line. Each command is imported on its own, so that `show` and `solve` need no Qt."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from canfield.cli.arguments import parse_arguments
from canfield.language import tr
from canfield.rules import CanfieldError
from canfield.window.launch.start_failure import complain

_FAILED = 1
_BAD_INPUT = 2
_INTERRUPTED = 130
_BROKEN_PIPE = 141
_SHARED_MODULES = {"export": "transfer", "import": "transfer"}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words == ["--solver-process"]:
        from canfield.engine.jobs.process import serve

        serve()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a legacy code page lacks French spaces
            stream.reconfigure(errors="replace")
    try:
        return _run(words)
    except CanfieldError as error:
        complain(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _BROKEN_PIPE
    except OSError as error:
        reason = tr("The disk is full.") if error.errno == errno.ENOSPC else error.strerror or error
        complain(tr("The command could not finish. {reason}").format(reason=reason))
        return _FAILED
    finally:
        _drop_unwritable_output()


def _run(words: list[str]) -> int:
    try:
        command, arguments = parse_arguments(words)
        module = _SHARED_MODULES.get(command, command)
        return int(import_module(f"canfield.cli.{module}").run(arguments))
    finally:
        if sys.stdout:  # at exit, it would be too late to explain a failure
            sys.stdout.flush()


def _drop_unwritable_output() -> None:
    """Python would try to write it again at exit, and print an error of its own."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
