"""The errors that bad input raises. Their text is a sentence fit to show to a player."""

from canfield.language import tr

_LONGEST_QUOTE = 40


class CanfieldError(ValueError):
    """Input that the game cannot use."""


class MalformedError(CanfieldError):
    """Text that is not a deal number, a rule set, a move or a link."""


class IllegalMoveError(CanfieldError):
    """A well-formed move that the position does not allow."""


def quoted(text: str) -> str:
    """Someone's text, quoted on one short line for a message."""
    start = text[:_LONGEST_QUOTE].strip()
    shown = "".join(letter if letter.isprintable() else " " for letter in start)
    return tr("“{text}”").format(text=shown + ("…" if len(text) > _LONGEST_QUOTE else ""))


def grouped(number: int) -> str:
    """A limit, with its digits in threes."""
    return f"{number:,}".replace(",", tr("1,000", "shows the thousands separator")[1])
