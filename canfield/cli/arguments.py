"""What each command accepts."""

from argparse import (
    ArgumentError,
    ArgumentParser,
    Namespace,
)

from canfield import __version__, language
from canfield.language import DEFAULT_LANGUAGE, LANGUAGES, tr
from canfield.rules import RULE_SETS, Link, MalformedError
from canfield.rules.errors import quoted
from canfield.rules.links import link_from_fields, read_fields

_HANDLE_LINK = "--handle-link"
_OPTIONS = {
    "play": ("DEAL", "--deal", "--rules", "--moves", "--screenshot", "--link", _HANDLE_LINK),
    "show": ("DEAL", "--deal", "--rules", "--moves", "--json"),
    "solve": ("DEAL", "--deal", "--rules", "--moves", "--time-limit", "--jobs", "--json"),
    "review": ("DEAL", "--deal", "--rules", "--moves", "--json"),
    "games": ("--json",),
    "puzzles": ("--json",),
    "export": ("FILE",),
    "import": ("FILE",),
}


def parse_arguments(words: list[str]) -> tuple[str, Namespace]:
    """The command's name and its arguments, as text. Also sets the language of `tr`."""
    language.install_without_qt(DEFAULT_LANGUAGE)
    command, words = _split_command(words)
    if command == "play" and _HANDLE_LINK in words:
        # A quote in a link splits it into several words on Windows: none may become an option.
        place = words.index(_HANDLE_LINK)
        words = [*words[:place], f"--link={' '.join(words[place + 1 :])}"]
    try:
        arguments, unknown = _parser(command).parse_known_args(words)
    except ArgumentError as error:
        message = tr("The option {option} has a missing or unexpected value.")
        raise MalformedError(message.format(option=error.argument_name)) from None
    if arguments.lang is not None:
        arguments.lang = _parse_language(arguments.lang)
        language.install_without_qt(arguments.lang)
    if arguments.help or arguments.version:
        print(f"canfield {__version__}" if arguments.version else _help(command))
        raise SystemExit
    if unknown:
        message = tr("Unknown argument {argument}. See canfield --help.")
        raise MalformedError(message.format(argument=quoted(unknown[0])))
    return command, arguments


def deal_texts(arguments: Namespace) -> list[str]:
    """Each deal that was named. The words of an unquoted `Partie n° 1 234` make one."""
    return [*([" ".join(arguments.DEAL)] if arguments.DEAL else []), *arguments.deal]


def link_of(arguments: Namespace, texts: list[str]) -> Link:
    """One link from some deals, `--rules` and `--moves`, which must not contradict each other."""
    fields = [field for text in texts for field in read_fields(text)[0]]
    fields += [("rules", rules) for rules in arguments.rules]
    fields += [("moves", moves) for moves in arguments.moves]
    return link_from_fields(fields if texts else [("deal", "")])


def _split_command(words: list[str]) -> tuple[str, list[str]]:
    """The command comes first, or just after the language."""
    first = words[0] if words else ""
    place = 2 if first == "--lang" else int(first.startswith("--lang="))
    if words[place:] and words[place] in _OPTIONS:
        return words[place], words[:place] + words[place + 1 :]
    return "play", words


def _parser(command: str) -> ArgumentParser:
    parser = ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("-h", "--help", action="store_true")
    parser.add_argument("--version", action="store_true")
    parser.add_argument("--lang")
    parser.set_defaults(command=command)
    for option in _OPTIONS[command]:
        if option == "DEAL":
            parser.add_argument(option, nargs="*")
        elif option == "FILE":
            parser.add_argument(option, nargs="?")
        elif option in ("--deal", "--rules", "--moves"):
            parser.add_argument(option, action="append", default=[])
        elif option == "--link":  # a desktop entry passes it even when there is no link
            parser.add_argument(option, nargs="?")
        elif option != _HANDLE_LINK:
            parser.add_argument(option, action="store_true" if option == "--json" else "store")
    return parser


def _parse_language(text: str) -> str:
    codes = {code.lower(): code for code in LANGUAGES}
    if text.lower() not in codes:
        message = tr("Unknown language {name}: choose from {known}.")
        raise MalformedError(message.format(name=quoted(text), known=", ".join(LANGUAGES)))
    return codes[text.lower()]


def _help(command: str) -> str:
    """Written here, because argparse's own help cannot be had from the game's catalogues."""
    commands = {
        "play": ("canfield [DEAL]", tr("Open the game")),
        "show": ("canfield show DEAL", tr("Print a position")),
        "solve": ("canfield solve DEAL|A-B", tr("Say which deals can be won, and how")),
        "review": ("canfield review DEAL", tr("Judge each move of a game")),
        "games": ("canfield games", tr("List the stored games")),
        "puzzles": ("canfield puzzles", tr("List the puzzles")),
        "export": ("canfield export FILE", tr("Write all games and progress to a file")),
        "import": ("canfield import FILE", tr("Add the games and progress of a file")),
    }
    options = {
        "DEAL": ("DEAL", tr("A deal number, or any link with deal=N")),
        "FILE": ("FILE", tr("An export or, for an import, a games.sqlite3")),
        "--deal": ("--deal DEAL", tr("The same, as an option")),
        "--rules": ("--rules R", ", ".join(RULE_SETS)),
        "--moves": ("--moves M", tr("Moves to play first, such as s,w1,rf,13x2")),
        "--screenshot": ("--screenshot FILE", tr("Paint the window into a PNG file and exit")),
        "--link": ("--link LINK", tr("Open a link, and explain a bad one in the window")),
        _HANDLE_LINK: (f"{_HANDLE_LINK} LINK", tr("The same; all that follows is the link")),
        "--time-limit": ("--time-limit S", tr("CPU seconds for each deal (10 by default)")),
        "--jobs": ("--jobs J", tr("Number of processes (1 by default)")),
        "--json": ("--json", tr("Print JSON, one object a line")),
        "--lang": (f"--lang {'|'.join(LANGUAGES)}", tr("Language (French by default)")),
        "--version": ("--version", tr("Print the version")),
        "--help": ("-h, --help", tr("Print this help")),
    }
    sections = {
        tr("Usage:"): commands.values() if command == "play" else [commands[command]],
        tr("Arguments:"): [
            options[name] for name in (*_OPTIONS[command], "--lang", "--version", "--help")
        ],
    }
    return "\n\n".join(
        "\n".join([title, *(_help_row(*row) for row in rows)]) for title, rows in sections.items()
    )


def _help_row(syntax: str, meaning: str) -> str:
    from textwrap import fill

    start = f"  {syntax:26}"
    indent = " " * len(start)
    return fill(
        meaning, 100, initial_indent=start, subsequent_indent=indent, break_on_hyphens=False
    )
