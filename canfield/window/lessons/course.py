"""The lessons, in their order and in the current language.

Each teaches a rule of thumb: the natural move loses a real deal, and a second try does better.
"""

from collections.abc import Collection

from canfield.language import tr
from canfield.rules import parse_moves
from canfield.solver.puzzles.puzzle import PuzzleTheme
from canfield.solver.thumb_rules import Rule
from canfield.window.lessons.lesson import Lesson, LessonStep, Scene, draw, end, play
from canfield.window.lessons.tutorial import tutorial
from canfield.wording.improvement_wording import rule_title, rule_words

_LOOK = "s " * 12
"""Through the whole stock."""
_TO_THE_JOIN = _LOOK + (
    "32 s s s s s s w3 13 r2 r3 s s s s s s w3 13 s s s s wf w1 31x6 s s s w4 s wf w4 "
    "s s s s s s s s s s s s s w4 "
)
_TO_THE_LONG_RUN = _TO_THE_JOIN + (
    "14x8 s s s s s s s s s s s w2 r2 s s s s s s s s s w1 s s s s s s s s w1 31 r1 s wf "
    "s s s s s s s s s w2 s s s s s s s s w2 s s s s s s w2 w2 s s s s s s s w2 42x12 w1 "
    "s s s s s s s s s w1 w1 r1 21x22 s s s s w2 12x31 w2 s wf s wf s s s s s w2 s s s s w1 41 "
    "s s s s w1 w1 s w4 24x35 s w2 w1 21 43x12 4f 34x13 w2 w3 13x6 w1 4f 4f 42x12 4f 4f 42x12 4f "
    "3f 24x13 2f 2f 43 4f 2f 34x2 3f 42x16 4f 23x3 2f 2f 4f 4f 32x5 3f 3f 4f"
)


def lessons() -> tuple[Lesson, ...]:
    return tutorial(), _look(), _shift(), _hold(), _join(), _nearer(), _spare()


def lesson_named(name: str) -> Lesson:
    return next(lesson for lesson in lessons() if lesson.name == name)


def next_lesson(done: Collection[str]) -> Lesson | None:
    """Never the tutorial: a player who has come this far knows the rules."""
    return next((it for it in lessons() if it.teaches and it.name not in done), None)


def lesson_for(rule: Rule) -> Lesson:
    return next(lesson for lesson in lessons() if rule in lesson.teaches)


def _look() -> Lesson:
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
            tr("With the whole stock in view, the way is plain: the 5 of spades, then the 6."),
            five_up,
        ),
        play("3f", tr("This time, nothing covers the 6."), tr("Send the 6 of spades up.")),
        _moral(Rule.RESERVE),
    )
    return _two_tries("look", Rule.RESERVE, 145574, "s", natural, better)


def _shift() -> Lesson:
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
            tr(
                "The groups only change on the next pass. "
                "The green sign under the 6 says that it can be played then."
            ),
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
        _moral(Rule.SHIFT),
    )
    return _two_tries("shift", Rule.SHIFT, 1083240, _LOOK, natural, better)


def _hold() -> Lesson:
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
        _moral(Rule.HOLD),
    )
    opening = "2f 1f r4 s s s w3 23 w1 s s s s w2 32x3 wf 3f wf s s s wf 4f s s"
    return _two_tries("hold", Rule.HOLD, 501142, opening, natural, better)


def _join() -> Lesson:
    natural = (
        play(
            "4f",
            tr("The 6 is the base rank, so this one can start a foundation."),
            tr("Send the 6 of clubs up, and see what comes of it."),
        ),
        end(
            tr(
                "The 5 of hearts needed a black 6 to clear its column. "
                "No card can leave the reserve now: the game is lost."
            ),
            tr("Try again"),
            card="5H",
        ),
    )
    better = (
        play(
            "14x8",
            tr("Columns go on round the corner: a 5 lies on a 6, even when 6 is the base rank."),
            tr("Take the 5 of hearts, at the top of its column, to the 6 of clubs."),
        ),
        end(
            tr(
                "Two columns have become one, and the reserve has filled the gap. "
                "The 6 of clubs is buried, but not for ever."
            ),
            tr("Skip to the end of the game"),
            card="6C",
            title=tr("A card has left the reserve!"),
        ),
    )
    apart = (
        play(
            "23x7",
            tr(
                "The reserve and the stock are empty, and two columns are free. "
                "With them, the long run comes apart at each 6."
            ),
            tr("Take the 5 of clubs to the first empty column."),
            card="6H",
            title=rule_title(Rule.FREE_COLUMN),
        ),
        play(
            "2f",
            tr("One 6 is uncovered."),
            tr("Send the 6 of hearts up."),
            title=rule_title(Rule.FREE_COLUMN),
        ),
        play(
            "24x12",
            tr("Only the 6 of clubs is still buried."),
            tr("Take the 5 of hearts to the other empty column."),
            card="6C",
            title=rule_title(Rule.FREE_COLUMN),
        ),
        end(
            f"{rule_words(Rule.JOIN)} {rule_words(Rule.FREE_COLUMN)}",
            title=tr("Well done, you have won!"),
        ),
    )
    lesson = _two_tries("join", Rule.JOIN, 208419, _TO_THE_JOIN, natural, better)
    return lesson._replace(
        scenes=(*lesson.scenes, Scene(parse_moves(_TO_THE_LONG_RUN), apart)),
        teaches=(Rule.JOIN, Rule.FREE_COLUMN),
    )


def _nearer() -> Lesson:
    natural = (
        play(
            "w3",
            tr("No card can leave the reserve within four moves. Why not play the card at hand?"),
            tr("Play the ace of hearts, and see what comes of it."),
        ),
        end(
            tr(
                "That chance move covered the 2 of spades. "
                "No card can leave the reserve now: the game is lost."
            ),
            tr("Try again"),
            card="2S",
        ),
    )
    better = (
        play(
            "3f",
            tr(
                "Count the missing cards instead. The 4 of spades would clear its column by "
                "going up, and it only lacks the 2 and the 3."
            ),
            tr("Send the 2 of spades up."),
            card="4S",
        ),
        draw(
            9,
            tr("One card nearer, there is a way: the 3 of spades lies under the 4 of hearts."),
            tr("Click the 4 of hearts among the cards already seen."),
            card="4H",
        ),
        play("w1", tr("It uncovers the 3."), tr("Play the 4 of hearts."), card="3S"),
        play("wf", tr("Here it is."), tr("Send the 3 of spades up.")),
        play("3f", tr("One card still covers the 4."), tr("Send the 3 of hearts up."), card="4S"),
        play("3f", tr("Nothing is missing any more."), tr("Send the 4 of spades up.")),
        _moral(Rule.NEARER),
    )
    return _two_tries("nearer", Rule.NEARER, 204800, _LOOK + "r1 r2 23x2", natural, better)


def _spare() -> Lesson:
    ace = play("r3", tr("The reserve’s card now has a place."), tr("Play the ace of clubs."))
    natural = (
        play(
            "w3",
            tr("The reserve’s ace needs a red 2, and here is one."),
            tr("Play the 2 of hearts, and see what comes of it."),
        ),
        ace,
        end(
            tr(
                "That 2 was the last card of the stock, so no group has shifted. "
                "Nothing else can be played: the game is lost."
            ),
            tr("Try again"),
        ),
    )
    better = (
        draw(
            7,
            tr("The 2 of diamonds does the same job, and it shifts the cards that come after it."),
            tr("Click the 2 of diamonds among the cards already seen."),
            card="2D",
        ),
        play("w3", tr("Other cards will now come on top."), tr("Play the 2 of diamonds.")),
        ace,
        end(
            tr("This time, the green signs show cards to play.") + f" {rule_words(Rule.SPARE)}",
            title=tr("The game goes on!"),
        ),
    )
    return _two_tries("spare", Rule.SPARE, 211728, _LOOK + "rf", natural, better)


def _moral(rule: Rule) -> LessonStep:
    return end(rule_words(rule), title=tr("A card has left the reserve!"))


def _two_tries(
    name: str, rule: Rule, deal: int, opening: str, *tries: tuple[LessonStep, ...]
) -> Lesson:
    """It closes on a puzzle if a theme has its name."""
    scenes = tuple(Scene(parse_moves(opening), steps) for steps in tries)
    theme = next((theme for theme in PuzzleTheme if theme == name), None)
    return Lesson(name, rule_title(rule), deal, scenes, (rule,), theme)
