"""A pytest plugin that adds a variant, before any module can have counted the variants.

`python -m pytest -p tests.variants.made_up` shows what a new variant would break.
"""

from canfield.rules import RULE_SETS, Building, RuleSet
from canfield.rules.rule_words import WORDS, Words

MADE_UP = RuleSet("made-up", 2, building=Building.ANY_SUIT, passes=4, reserve_size=7)

RULE_SETS[MADE_UP.name] = MADE_UP
WORDS[MADE_UP] = lambda: Words("Fantaisie", "La pioche retourne deux cartes à la fois.")
