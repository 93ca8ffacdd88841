"""Finds the addresses in a message, and ends each where a reader would."""

import re
from html import unescape
from urllib.parse import unquote_plus

from canfield.language import tr
from canfield.rules.errors import MalformedError, quoted
from canfield.rules.rule_sets import STANDARD
from canfield.rules.written_deals import LABEL, UNIT, Fields, tidy

# A mail program may break a line anywhere, even inside a name.
_NAME = "(?:{})".format("|".join("\n?".join(name) for name in ("deal", "rules", "moves")))
_FIELD = re.compile(rf"(?i)(?<![\w-])({_NAME})\s?=\s?")
_NEXT_ADDRESS = r"(?<![=\w])(?=\w{1,20}://)"
# Markup, quotes and symbols end a value. So does a full stop with a word just after it.
_VALUE = r"(?>[\w%+/:;,=@$-]|[.!](?![^\W\d]{3})|['’](?=\d))*+"
_WORD = re.compile(_VALUE)
_DEAL = re.compile(rf"(?i)(?:{LABEL}(?=\d))?−?{_VALUE}")
_END_OF_LINE_IN_VALUE = re.compile(rf"(?i)\n({_VALUE})(?=&{_NAME}=)")
_THOUSANDS = re.compile(rf"(?i)(?: \d{{3}}(?![\w:]|{UNIT}))+")
_NEXT_WORD = re.compile(rf"(?i)([ \n])(?!\d+{UNIT}|\d+:\d)({_VALUE})(?!['’]\w)")
_MOVES = re.compile(r"(?i)[, ]*+(?>(?:s|[rw1-4][f1-4](?:x\d\d?)?)(?:[, ]++|$))*+")
_PUNCTUATION = "_/:;,.!-"


def address_fields(text: str) -> Fields:
    """The fields of the addresses in `text`. Addresses that name no deal are other sites'."""
    found = [_fields(part) for part in re.split(_NEXT_ADDRESS, _without_markup(text))]
    games = [fields for fields in found if "deal" in dict(fields)]
    if len({"rules" in dict(fields) for fields in games}) > 1:
        games.append([("rules", STANDARD.name)])  # so that the two are seen to disagree
    return [field for fields in games or found for field in fields]


def _without_markup(text: str) -> str:
    text = re.sub(r"&#?\w{1,8};", lambda entity: unescape(entity[0]), text)
    text = re.sub(r"(?i)<wbr ?/?>|\\(?=[&=?,_-])", "", text)
    text = re.sub(r"\n(?>> ?)++", "\n", tidy(text))
    return re.sub(r"(?i)\bcanfield:/{0,3}(?:(\d{1,3}(?:\.\d{1,3}){3})\b|(?=\d))", _spell_out, text)


def _spell_out(short_link: re.Match[str]) -> str:
    """`canfield://42`, which Qt and browsers may rewrite as the IP address `0.0.0.42`."""
    octets = short_link[1]
    if octets and max(numbers := [*map(int, octets.split("."))]) < 256:
        octets = str(int.from_bytes(numbers))
    return f"canfield://?deal={octets or ''}"


def _fields(address: str) -> Fields:
    readers = {"deal": _read_deal, "rules": _read_rules, "moves": _read_moves}
    fields, place = [], 0
    while field := _FIELD.search(address, place):
        name = field[1].replace("\n", "").casefold()
        value, place = readers[name](address, field.end())
        fields.append((name, _decoded(value)))
    return fields


def _read_deal(address: str, start: int) -> tuple[str, int]:
    value, end = _read_word(_DEAL, address, start)
    if re.search(r"(?<!\d)\d{1,3}$", value) and (more := _THOUSANDS.match(address, end)):
        if not _is_typed_query(address, more.end()):
            raise _two_readings(value, value + more[0])
        return value + more[0], more.end()
    return value, end


def _read_rules(address: str, start: int) -> tuple[str, int]:
    return _read_word(_WORD, address, start)


def _read_word(pattern: re.Pattern[str], address: str, start: int) -> tuple[str, int]:
    word = pattern.match(address, start)
    assert word
    if rest := _END_OF_LINE_IN_VALUE.match(address, word.end()):
        return word[0] + rest[1], rest.end()
    return re.split(rf"(?i)[,;:](?:[^\W\d]|\d+{UNIT})", word[0] + " ")[0].strip(), word.end()


def _read_moves(address: str, start: int) -> tuple[str, int]:
    """The list goes on past a space or a line break for as long as it reads as moves."""
    first = _WORD.match(address, start)
    assert first
    words, end = [first[0]], first.end()
    while following := _NEXT_WORD.match(address, end):
        gap, word = following.groups()
        last = words[-1].rpartition(",")[2]
        if not word or last.endswith((".", "!")):
            break
        if _are_moves(last) and _are_moves(word):
            if last and word.rstrip(_PUNCTUATION).isdecimal() and not word.endswith(","):
                if gap == "\n":
                    break
                if not _is_typed_query(address, following.end()):
                    raise _two_readings(last, f"{last} {word}")
            words += [" ", word]
        elif gap == "\n" and _are_moves(last + word):
            words += [words.pop().removesuffix(last), last + word]
        elif not last and word.endswith(",") and _move_follows(address, following.end()):
            words.append(word)  # a slip in the middle of the list, which must be named
        else:
            break
        end = following.end()
    return "".join(words), end


def _move_follows(address: str, end: int) -> bool:
    following = _NEXT_WORD.match(address, end)
    return bool(following and following[2] and _are_moves(following[2]))


def _are_moves(text: str) -> bool:
    return _MOVES.fullmatch(_decoded(text)) is not None


def _is_typed_query(address: str, end: int) -> bool:
    """Whether spaces belong to a value: they do in `?deal=1 234`, alone or before another field."""
    return address.startswith("&", end) or (
        re.match(rf"(?i)\W{{0,3}}{_NAME} ?=", address) is not None
        and not re.compile(r" ?[^\W\d]").match(address, end)
    )


def _decoded(value: str) -> str:
    return unquote_plus(value).rstrip(_PUNCTUATION + " ")


def _two_readings(short: str, long: str) -> MalformedError:
    message = tr("This link may end with {short} or with {long}. Keep only the link itself.")
    return MalformedError(message.format(short=quoted(short), long=quoted(long)))
