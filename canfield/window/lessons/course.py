"""The lessons, in their order and in the current language.

In each, the natural move loses a real deal, and a second try does better.
"""

from collections.abc import Collection

from canfield.language import tr
from canfield.rules import RuleSet, parse_moves
from canfield.rules.rule_sets import STANDARD
from canfield.solver.puzzles.puzzle import THEME_OF_CAUSE, PuzzleTheme
from canfield.solver.review.report import CauseKind
from canfield.window.lessons.lesson import Lesson, LessonStep, Scene, draw, end, play
from canfield.window.lessons.tutorial import tutorial
from canfield.wording.cause_wording import habit
from canfield.wording.puzzle_wording import theme_name


def lessons() -> tuple[Lesson, ...]:
    return tutorial(), look_first(), shift_the_groups(), hold_back()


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


def look_first() -> Lesson:
    to_the_end, five_up = tr("Draw to the end of the stock."), tr("Send the 5 of spades up.")
    natural = (
        play(
            "w3",
            tr("The first draw brings a card that fits on the 6 of spades. It is tempting."),
            tr("Play the 5 of diamonds, and see what comes of it."),
        ),
        draw(11, tr("What does the rest of the stock hold?"), to_the_end),
        play("wf", tr("Its last card goes on the 4 of spades."), five_up),
        end(
            tr(
                "The 6 of spades would have followed and cleared its column, but you covered "
                "it. No card can leave the reserve now: the game is lost."
            ),
            tr("Try again"),
            card="6S",
        ),
    )
    better = (
        draw(
            11,
            tr(
                "This time, leave the 5 of diamonds. Looking is free: while you play nothing, "
                "the same cards come back on each pass."
            ),
            to_the_end,
            card="5D",
        ),
        play(
            "wf",
            tr("Now you can choose. In a game, the Advice menu shows these cards too."),
            five_up,
        ),
        play("3f", tr("This time, nothing covers the 6."), tr("Send the 6 of spades up.")),
        _moral(habit(CauseKind.TOO_SOON)),
    )
    return _two_tries(PuzzleTheme.LOOK, 145574, "s", natural, better)


def shift_the_groups() -> Lesson:
    natural = (
        play(
            "w1",
            tr(
                "The reserve’s 5 could go on the 6 of spades. But only the last card of each "
                "group of three comes on top, and the 6 is first in its group."
            ),
            tr("Try the card at hand: play the 10 of spades."),
            card="6S",
        ),
        end(
            tr(
                "That 10 came after the 6, so the 6 has not moved. "
                "Nothing else can be played: the game is lost."
            ),
            tr("Try again"),
            card="6S",
        ),
    )
    better = (
        draw(
            3,
            tr("The 10 of clubs fits on the jack too, and it comes before the 6."),
            tr("Click the 10 of clubs among the cards already seen."),
            card="TC",
        ),
        play(
            "w1",
            tr("Once it is gone, every card after it moves forward one place."),
            tr("Play the 10 of clubs."),
            card="6S",
        ),
        draw(
            10,
            tr("The groups change on the next pass. Watch the 6."),
            tr("Draw to the end of the stock."),
            card="6S",
        ),
        draw(
            3,
            tr("The 6 is now last in its group: it will come on top."),
            tr("Click the 6 of spades among the cards already seen."),
            card="6S",
        ),
        play("w4", tr("Here it is."), tr("Play the 6 of spades.")),
        play("r4", tr("The reserve’s card now has a place."), tr("Play the 5 of diamonds.")),
        _moral(
            tr(
                "To reach a card, play one or two that come before it. "
                "If it already comes on top, play it first, or it may shift out of reach."
            )
        ),
    )
    return _two_tries(PuzzleTheme.SHIFT, 1083240, "s " * 12, natural, better)


def hold_back() -> Lesson:
    to_the_queen = tr("Click the queen of hearts among the cards already seen.")
    natural = (
        play(
            "2f",
            tr("The king of clubs can go up. Why wait?"),
            tr("Send the king of clubs up, and see what comes of it."),
        ),
        draw(
            5,
            tr("With a red queen to lie on, the jack of spades would clear its column."),
            to_the_queen,
            card="QH",
        ),
        end(
            tr(
                "The queen needed the king of clubs, which cannot come back down. "
                "No card can leave the reserve now: the game is lost."
            ),
            tr("Try again"),
            card="KC",
        ),
    )
    better = (
        draw(5, tr("This time, leave the king of clubs where it is."), to_the_queen, card="QH"),
        play("w2", tr("The king is there to take her."), tr("Play the queen of hearts.")),
        play("32", tr("The jack can now leave its column."), tr("Play the jack of spades.")),
        _moral(habit(CauseKind.SUPPORT_GONE)),
    )
    opening = "2f 1f r4 s s s w3 23 w1 s s s s w2 32x3 wf 3f wf s s s wf 4f s s"
    return _two_tries(PuzzleTheme.HOLD, 501142, opening, natural, better)


def _moral(words: str) -> LessonStep:
    return end(words, title=tr("A card has left the reserve!"))


def _two_tries(
    theme: PuzzleTheme, deal: int, opening: str, *tries: tuple[LessonStep, ...]
) -> Lesson:
    scenes = tuple(Scene(parse_moves(opening), steps) for steps in tries)
    return Lesson(theme.value, theme_name(theme), deal, scenes, theme)
