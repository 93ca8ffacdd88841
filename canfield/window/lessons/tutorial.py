"""The tutorial: the rules, on the first moves and the last of one real deal."""

from canfield.language import tr
from canfield.rules import parse_moves
from canfield.window.lessons.lesson import Lesson, LessonStep, Scene, Task, end, play

DEAL = 89308969
"""Its first moves each show one rule, and a tap is enough to make any of them."""

_TO_THE_END = parse_moves(
    "rf rf r2 r1 42 23x3 s wf 4f r1 31x4 1f 2f s s s s s s s s s s wf s s s s s s s w1 "
    "s s s s s s s s s s s s s w1 s s s s s s s s s s s s s s w3 13x8 3f s s s s s s s wf "
    "s s w4 w4 wf wf s wf s wf 3f 2f r2 w4 s w4 s wf s s s wf w1 s w2 wf s w2 41x5 w4 24x4 32 "
    "3f 3f wf wf s wf 34 3f wf w1 4f s s wf 2f 1f 1f s s wf w2 wf 1f 4f 3f 32x2 s w3 "
    "13x2 1f 31x3 s"
)


def tutorial() -> Lesson:
    opening = Scene((), (*_table(), *_stock_and_hint()))
    return Lesson("tutorial", tr("Tutorial"), DEAL, (opening, Scene(_TO_THE_END, _win())))


def _table() -> tuple[LessonStep, ...]:
    return (
        play(
            "rf",
            tr(
                "The aim is to send all 52 cards up to the four foundations. Each one starts with "
                "the base rank, which changes with the deal: here, 5."
            ),
            tr("Click or tap the 5 of clubs."),
            title=tr("The base rank"),
        ),
        play(
            "rf",
            tr(
                "A foundation rises in one suit, and goes on past the king: "
                "5, 6, 7… queen, king, ace, 2, 3, 4."
            ),
            tr("Send the 6 of clubs up."),
            title=tr("The foundations"),
        ),
        play(
            "r2",
            tr(
                "The four columns go down, alternating red and black. "
                "A click plays a card for you; dragging it lets you choose where."
            ),
            tr("Drag the 9 of spades onto the 10 of diamonds."),
            title=tr("The columns"),
        ),
        play(
            "r1",
            tr("A column does not stop at the ace: it goes on with a king of the other colour."),
            tr("Put the king of clubs on the ace of hearts."),
            title=tr("A king on an ace"),
        ),
        play(
            "42",
            tr(
                "The cards that you have just played came from the reserve. Try to empty it: "
                "its top card also fills any column that you clear."
            ),
            tr("Put the 8 of hearts on the 9 of spades, and watch the reserve."),
            title=tr("The reserve"),
        ),
        play(
            "23x3",
            tr(
                "The 7 of hearts has filled the gap. Any card of a column can move, "
                "together with the cards that cover it."
            ),
            tr("Take the 10 of diamonds, at the top of its column, to the jack of clubs."),
            title=tr("Moving a group"),
        ),
    )


def _stock_and_hint() -> tuple[LessonStep, ...]:
    return (
        play(
            "s",
            tr(
                "The stock turns three cards at a time onto the waste. Once it is empty, "
                "a click turns the waste over, as often as you like."
            ),
            tr("Click the stock."),
            title=tr("The stock"),
        ),
        play(
            "wf",
            tr(
                "Only its top card can be played. Do not play all that fits: "
                "choose what helps to empty the reserve, like this card."
            ),
            tr("Send the 6 of hearts up."),
            title=tr("The waste"),
        ),
        LessonStep(
            Task.ASK_FOR_A_HINT,
            tr("Unsure? Hint shows a good move, and Undo takes any move back."),
            tr("Press Hint (or H), then play that move."),
            parse_moves("4f"),
            title=tr("Undo and Hint"),
        ),
        end(
            tr(
                "The cards that you draw stay in view on the felt. "
                "In a game, click a bright one to draw that far."
            ),
            tr("Skip to the end of the game"),
            title=tr("Cards already seen"),
        ),
    )


def _win() -> tuple[LessonStep, ...]:
    return (
        play(
            "w3",
            tr("Once the reserve has run out, any card or run may fill an empty column."),
            tr("Put the 4 of hearts in the empty column, to uncover the queen."),
            title=tr("Empty columns"),
        ),
        LessonStep(
            Task.SEND_SAFE_CARDS,
            tr("A right-click sends up all the safe cards: those that no other needs to lie on."),
            tr("Right-click the table, tap the felt twice or press A, and win!"),
            parse_moves("wf 1f 1f 2f 4f 1f 2f 4f 1f 1f 2f 4f 3f wf"),
            title=tr("The right-click"),
        ),
        end(
            tr("You know the rules. A few short lessons show how to win more often."),
            title=tr("Well done, you have won!"),
        ),
    )
