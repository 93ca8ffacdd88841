"""What each command accepts."""

from argparse import ArgumentError, ArgumentParser, HelpFormatter, Namespace
from typing import Any

from canfield import __version__, language
from canfield.language import DEFAULT_LANGUAGE, LANGUAGES, tr
from canfield.rules import RULE_SETS, Link, MalformedError
from canfield.rules.errors import quoted
from canfield.rules.links import link_from_fields, read_fields

_HANDLE_LINK = "--handle-link"
_OPTIONS = {
    "play": ("DEAL", "--deal", "--rules", "--moves", "--screenshot", _HANDLE_LINK),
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
    language.install(DEFAULT_LANGUAGE)
    command, words = _split_command(words)
    if command == "play" and _HANDLE_LINK in words:
        # A quote in a link splits it into several words on Windows: none may become an option.
        place = words.index(_HANDLE_LINK)
        words = [*words[:place], f"{_HANDLE_LINK}={' '.join(words[place + 1 :])}"]
    try:
        arguments, unknown = _parser(command).parse_known_args(words)
    except ArgumentError as error:
        message = tr("The option {option} has a missing or unexpected value.")
        raise MalformedError(message.format(option=error.argument_name)) from None
    if arguments.lang is not None:
        arguments.lang = _parse_language(arguments.lang)
        language.install(arguments.lang)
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
    fields = [field for text in texts for field in read_fields(puzzle_position(text) or text)[0]]
    fields += [("rules", rules) for rules in arguments.rules]
    fields += [("moves", moves) for moves in arguments.moves]
    return link_from_fields(fields if texts else [("deal", "")])


def puzzle_position(text: str) -> str | None:
    """The link to the position of the puzzle that a text names, if it names one."""
    if text.isdecimal():  # the usual launch loads nothing of the puzzles
        return None
    from canfield.solver.puzzles.links import puzzle_in

    puzzle = puzzle_in(text)
    return f"{puzzle.link}&rules={puzzle.rules}" if puzzle else None


def _split_command(words: list[str]) -> tuple[str, list[str]]:
    """The command comes first, or just after the language."""
    first = words[0] if words else ""
    place = 2 if first == "--lang" else int(first.startswith("--lang="))
    if words[place:] and words[place] in _OPTIONS:
        return words[place], words[:place] + words[place + 1 :]
    return "play", words


def _parser(command: str) -> ArgumentParser:
    names = _OPTIONS[command]
    start = ["canfield", *([command] if command != "play" else [])]
    positional = {"play": ["[DEAL]"], "solve": ["DEAL|A-B"]}.get(
        command, [*filter(str.isupper, names)]
    )
    parser = ArgumentParser(
        usage=" ".join([*start, *positional, "[options]"]),
        description=_purposes()[command],
        formatter_class=_TranslatedHelp,
        add_help=False,
        allow_abbrev=False,
        exit_on_error=False,
    )
    parser.set_defaults(command=command)
    arguments = _arguments()
    add = parser.add_argument_group(tr("Arguments:").removesuffix(":")).add_argument
    for name in (*names, "--lang", "--version", "-h --help"):
        add(*name.split(), **arguments[name])
    return parser


def _arguments() -> dict[str, dict[str, Any]]:
    def flag(meaning: str) -> dict[str, Any]:
        return {"action": "store_true", "help": meaning}

    def value(name: str, meaning: str, **more: object) -> dict[str, Any]:
        return {"metavar": name, "help": meaning, **more}

    def values(name: str, meaning: str) -> dict[str, Any]:
        return value(name, meaning, action="append", default=[])

    return {
        "DEAL": value(
            "DEAL", tr("A deal number, any link with deal=N, or an export to import"), nargs="*"
        ),
        "FILE": value("FILE", tr("An export or, for an import, a games.sqlite3"), nargs="?"),
        "--deal": values("DEAL", tr("The same, as an option")),
        "--rules": values("R", ", ".join(RULE_SETS)),
        "--moves": values("M", tr("Moves to play first, such as s,w1,rf,13x2")),
        "--screenshot": value("FILE", tr("Paint the window into a PNG file and exit")),
        _HANDLE_LINK: value(
            "LINK",
            tr("Open all that follows as a link, and explain a bad one in the window"),
            dest="link",
        ),
        "--time-limit": value("S", tr("CPU seconds for each deal (10 by default)")),
        "--jobs": value("J", tr("Number of processes (1 by default)")),
        "--json": flag(tr("Print JSON, one object a line")),
        "--lang": value("|".join(LANGUAGES), tr("Language (French by default)")),
        "--version": flag(tr("Print the version")),
        "-h --help": flag(tr("Print this help")),
    }


def _purposes() -> dict[str, str]:
    return {
        "play": tr("Open the game"),
        "show": tr("Print a position"),
        "solve": tr("Say which deals can be won, and how"),
        "review": tr("Judge each move of a game"),
        "games": tr("List the stored games"),
        "puzzles": tr("List the puzzles"),
        "export": tr("Write all games and progress to a file"),
        "import": tr("Add the games and progress of a file"),
    }


def _parse_language(text: str) -> str:
    codes = {code.lower(): code for code in LANGUAGES}
    if text.lower() not in codes:
        message = tr("Unknown language {name}: choose from {known}.")
        raise MalformedError(message.format(name=quoted(text), known=", ".join(LANGUAGES)))
    return codes[text.lower()]


def _help(command: str) -> str:
    parser = _parser(command)
    if command == "play":  # only for its help: with subcommands, argparse would take no bare deal
        title = tr("Other commands:").removesuffix(":")
        others = parser.add_subparsers(title=title, metavar="", prog="canfield")
        for name, purpose in _purposes().items():
            if name != command:
                others.add_parser(f"canfield {name}", help=purpose)
    return parser.format_help().rstrip()


class _TranslatedHelp(HelpFormatter):
    def add_usage(self, usage: str | None, actions: Any, groups: Any, prefix: Any = None) -> None:
        super().add_usage(usage, actions, groups, tr("Usage:") + " ")
