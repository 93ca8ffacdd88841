"""`canfield`: the game itself, or a picture of it."""

import builtins
import gc
from argparse import Namespace
from pathlib import Path

from canfield.cli.arguments import deal_texts, link_of, puzzle_position
from canfield.language import tr
from canfield.rules import CanfieldError
from canfield.rules.written_deals import parse_variant
from canfield.storage.named_files import named_file
from canfield.window.launch import start_failure


def run(arguments: Namespace) -> int:
    texts, sent = deal_texts(arguments), arguments.link
    if len(texts) == 1 and (export := named_file(texts[0])):
        from canfield.storage.transfer import check_importable

        check_importable(export)
        texts, sent = [], str(export)
    elif sent and (export := named_file(sent)):
        sent = str(export)  # a window that is already open may be in another folder
    elif sent and arguments.screenshot:  # there is no window to explain a bad one in
        texts, sent = [*texts, sent], None
    link = link_of(arguments, texts) if texts or arguments.moves else None
    rules = parse_variant(arguments.rules[-1]) if arguments.rules else None
    if link:
        link.positions()  # an illegal move is refused before any window opens
    if puzzle := next(filter(puzzle_position, texts), None):
        link, rules, sent = None, None, puzzle  # the player's own game waits behind it
    gc.disable()  # start-up makes many objects and no garbage; the window turns it back on
    try:
        _import_qt()
        from canfield.window.launch import application
    except ImportError as error:
        start_failure.report(start_failure.cause_of_import_error(error))
        return 1
    if arguments.screenshot is None:
        return application.play(link, rules, arguments.lang, sent)
    file = Path(arguments.screenshot)
    try:
        _refuse_to_overwrite_a_document(file)
        application.screenshot(link, rules, arguments.lang, sent, file)
    except OSError as error:
        message = tr("The picture cannot be written to {path}: {reason}")
        raise CanfieldError(message.format(path=file, reason=error.strerror)) from None
    return 0


def _import_qt() -> None:
    """PySide hooks `import` to read each module's source for `__feature__`, which is not used."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _refuse_to_overwrite_a_document(file: Path) -> None:
    if file.suffix.lower() != ".png" and file.is_file():
        with file.open("rb") as contents:
            if contents.read(4) not in (b"", b"\x89PNG"):
                message = tr("{path} already exists and is not a PNG picture. It is left as it is.")
                raise CanfieldError(message.format(path=file))
