"""The lessons in their order, and which one to offer. Their words are in the current language."""

from collections.abc import Collection

from canfield.rules import RuleSet
from canfield.rules.rule_sets import STANDARD
from canfield.solver.puzzles.themes import THEME_OF_CAUSE, PuzzleTheme
from canfield.solver.review.report import CauseKind
from canfield.window.lessons.first_game import first_game
from canfield.window.lessons.lesson import Lesson
from canfield.window.lessons.strategy import hold_back, look_first, shift_the_groups


def lessons() -> tuple[Lesson, ...]:
    return first_game(), look_first(), shift_the_groups(), hold_back()


def lesson_named(name: str) -> Lesson:
    return next(lesson for lesson in lessons() if lesson.name == name)


def next_lesson(done: Collection[str]) -> Lesson | None:
    """Never the tutorial: a player who has come this far knows the rules."""
    return next((it for it in lessons() if it.theme and it.name not in done), None)


def lesson_for(kind: CauseKind, rules: RuleSet = STANDARD) -> Lesson | None:
    """The one against this kind of fault, unless what it teaches is false under these rules."""
    theme = THEME_OF_CAUSE[kind]
    comes_round = rules.passes is None
    holds = {
        PuzzleTheme.LOOK: comes_round,
        PuzzleTheme.SHIFT: comes_round and rules.cards_per_draw > 1,
    }
    return next(it for it in lessons() if it.theme is theme) if holds.get(theme, True) else None
