"""Reads English sentences back into claims, and checks each one through the rules.

A sentence that no claim knows fails too, so a new one cannot go unchecked.
"""

import re
from collections import Counter
from itertools import accumulate

from canfield.rules import DECK, Pile, Position
from canfield.rules.moves import DRAW
from canfield.wording.names import the_card

_CARD = r"the \w+ of (?:clubs|diamonds|hearts|spades)"
_BLANKS = {
    "{card}": f"({_CARD})",
    "{placed}": rf"({_CARD}(?: from the reserve)?|an? \w+ hidden in the reserve)",
    "{move}": f"({_CARD}(?: and its run)? (?:on {_CARD}|to its foundation|to an empty column))",
    "{number}": r"(\d+)",
    "{score}": r"([+−]?\d+)",
    "{times}": r"(once|twice|three times|\d+ times)",
}


class Claims:
    def __init__(self):
        self._checks = {}
        self.counts = Counter()

    def __call__(self, template):
        """Decorates a check, which takes the situation and the template's blanks."""
        pattern = re.escape(template)
        for blank, group in _BLANKS.items():
            pattern = pattern.replace(re.escape(blank), group)
        self.counts[template] = 0

        def register(check):
            self._checks[template] = re.compile(pattern, re.IGNORECASE), check
            return check

        return register

    def check(self, text, situation):
        rest = text
        while rest := rest.lstrip(".,: "):
            matches = [(pattern.match(rest), name) for name, (pattern, _) in self._checks.items()]
            matches = [(match, name) for match, name in matches if match]
            assert matches, f"nothing checks “{rest}”"
            match, template = max(matches, key=lambda it: it[0].end())
            holds = self._checks[template][1](situation, *map(str.lower, match.groups()))
            assert holds, f"“{match[0]}” is false in “{text}”, {situation.link}"
            self.counts[template] += 1
            rest = rest[match.end() :]


def card(words):
    return next(it for it in DECK if words.startswith(the_card(it)))


def along(position, line):
    """Every position of a line, which must be legal."""
    return list(accumulate(line, Position.play, initial=position))


def plays(position, line):
    """Each move of cards as the card, and the card under it or else where it goes."""
    return [
        (before.lead_card(move), _destination(before, move))
        for before, move in zip(along(position, line), line, strict=False)
        if move != DRAW
    ]


def play_named(words):
    """As `plays` gives it."""
    if " on " in words:
        return card(words), card(words.split(" on ")[1])
    return card(words), "up" if "foundation" in words else "gap"


def waste_tops(position):
    """What drawing alone brings on top of the waste, the present card included."""
    met = []
    while position not in met:
        met.append(position)
        if position.refusal(DRAW) is None:
            position = position.play(DRAW)
    return {it.waste[-1] for it in met if it.waste}


def _destination(position, move):
    if move.target is Pile.FOUNDATION:
        return "up"
    return (position.cards(move.target) or ["gap"])[-1]
