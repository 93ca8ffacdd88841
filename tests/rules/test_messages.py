"""Deals and links inside what people write to each other."""

import pytest

from canfield.language import LANGUAGES, translating_to
from canfield.rules import RULE_SETS, STANDARD, MalformedError, parse_link
from canfield.rules.rule_words import rules_name
from tests.cases import link

CLASSIC = RULE_SETS["classic"]
GAMES = [link(42), link(123456), link(1, rules="draw-one"), link(1, "s,r3,32x2,42", "classic")]


@pytest.mark.parametrize(
    "message",
    [
        *("{} 120 coups, tu fais mieux ?", "{}, 12 coups", "{} 12 moves", "{} 3:20 chrono"),
        *("{}\n120", "{}\r\n12\r\n", "{}\n\n2026", "{}\n06 12 34 56 78", "{} s’il te plaît"),
        *("{} s'il te plaît", "{}.Bonne chance", "{}!!!", "{}😀", "{}…", "{}—super", "{} ?"),
        *("« {} »", "({})", "“{}”", "'{}'", "{}; à toi", "{}: dure", "{}。", "Lien :{}"),
        *('<a href="{}">ici</a>', "<a href='{0}'>{0}</a>", "<a href={}>120</a>", "<p>{}</p>12"),
        *('<a class="x" href="{}" tabindex="1">12</a>', "{}<br>120", "&lt;{}&gt;", "{}&nbsp;!"),
        *("[ici]({})", '[ici]({} "120")', "[{0}]({0})", "**{}**", "_{}_", "~~{}~~", "||{}||"),
        *("`{}`", "```\n{}\n```", "|{}|120|", "<{}|ici>", "[url={}]120[/url]", "> {}\n> 120"),
        *('{{"url":"{}","n":1}}', "{} et https://example.org/?rules=mine", "{}\nscore=120"),
    ],
)
def test_a_link_ends_where_a_reader_would_end_it(message):
    for game in GAMES:
        for address in (str(game), str(game).replace("&", "&amp;"), str(game).replace("&", r"\&")):
            assert parse_link(message.format(address), CLASSIC) == game


@pytest.mark.parametrize("line_break", ["\n", "\r\n> "])
def test_a_link_may_be_wrapped_anywhere_but_before_a_last_number(line_break):
    game = link(1234, "s,r3,32x2,42,wf,13,s", "draw-one")
    address = str(game)
    for place in range(1, len(address)):
        assert parse_link(address[:place] + line_break + address[place:]) == game, place


@pytest.mark.parametrize(
    "text",
    [
        *("canfield://1234", "canfield://1234/", "canfield:1234", "canfield://0.0.4.210"),
        *(
            "Essaie la partie n° 1 234 !",
            "La partie n°\u00a01\u202f234 est dure.",
            "Try game #1234",
        ),
        *("Je te donne 3 jours pour la partie n° 1234", "partie n° 1234, 120 coups, 3:20"),
        *("Partie n° 1 234 120 coups", "Partie n° 1234\n120", "Essaie la donne 1234 (très dure)"),
        *("<p class='x'>Partie n° 1234</p>", "Try game no. 1,234!", "**Partie n° 1234** =)"),
        *("Partie n° 1234, une carte me manque", "Partie n° 1234 et 120 coups"),
    ],
)
def test_a_deal_is_found_in_a_phrase(text):
    assert parse_link(text) == link(1234)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("canfield://?deal=42 120", "may end with “42” or with “42 120”"),
        ("Essaie canfield://?deal=1 234 ce soir", "may end with “1” or with “1 234”"),
        ("canfield://?deal=1&moves=s,r3 32 c’est mon record", "“r3” or with “r3 32”"),
        ("canfield://?deal=1 ou canfield://?deal=1&rules=classic", "Two different rules"),
        ("Essaie la partie n° 42 ou 43", "Two different deals"),
        ("La partie n° 42, puis la partie n° 43", "Two different deals"),
        ("Essaie la partie n° 42 43", "“42 43” is not a deal number"),
        ("Essaie la partie n° 4.5", "“4.5” is not a deal number"),
        ("Essaie la partie n° -5", "negative"),
        ("Je te donne 5 euros", "not a deal number"),
        ("Une partie 3 fois plus dure", "not a deal number"),
        ("canfield://?deal=42abc", "not a deal number"),
        ("canfield://?deal=1&moves=s;r3", "not written as a move"),
        ("canfield://?deal=1&moves=s, zz, r3", "“zz”, is not written as a move"),
    ],
)
def test_what_has_two_readings_or_none_is_refused(text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_link(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_variant_is_known_by_its_name_in_any_language(language):
    for rules in RULE_SETS.values():
        with translating_to(language):
            name = rules_name(rules)
        for text in (
            f"Canfield — Partie n° 7 ({name})",
            f"Regarde : « Canfield — Game no. 7 ({name.upper()}) », 120 coups",
            f"Partie n° 7 · {name} · Rang de base : 9",
            f"Essaie la partie n° 7 en {name.lower()} !",
        ):
            assert parse_link(text, CLASSIC) == link(7, rules=rules.name)


def test_a_title_means_one_game_and_a_number_follows_the_rules_in_use():
    assert parse_link("Canfield — Partie n° 7", CLASSIC).rules == STANDARD
    assert parse_link("Canfield - Game no. 7", CLASSIC).rules == STANDARD
    assert parse_link("Essaie la partie n° 7", CLASSIC).rules == CLASSIC
