"""The tutorial as data: one real deal, and what is said and asked at each position."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from canfield.language import tr
from canfield.rules import Move, parse_moves

DEAL = 89308969
"""Its first eight moves each show one rule, and a tap is enough to make any of them."""

_OPENING = parse_moves("rf rf r2 r1 42 23x3 s wf")
_FIRST_PASS = parse_moves(
    "4f 3f 2f 21 31x3 s s s s s w3 wf w1 s w4 wf 3f w4 s s w2 w4 12x7 s s wf w3 w4 s"
)
_OVERLOOKED = parse_moves("wf")
_OTHER_PASSES = parse_moves(
    "s s s w4 34x2 r3 w1 s w3 s wf 41x8 w4 wf 24x9 42x4 4f wf s s w4 wf wf 1f s s s wf 24x4 w2 s "
    "w3 32x4 w3 s wf 4f 4f 1f 4f 1f 4f 1f 3f 42 4f wf 2f wf w3 4f 24x2 2f 13x4 1f 31x5 13x3 1f 2f "
    "s wf w1"
)
_LAST_MOVE = parse_moves("wf")
_TURN_OVER = parse_moves("s")
_UNDO_KEY = QKeySequence("Ctrl+Z").toString(QKeySequence.SequenceFormat.NativeText)


class Task(Enum):
    """What leads to the next step."""

    PLAY = auto()
    FAST_FORWARD = auto()
    UNDO = auto()
    ASK_FOR_A_HINT = auto()
    """And then play: the move is not outlined until the player asks."""
    LEAVE = auto()


class Step(NamedTuple):
    lesson: str
    """The title, which the steps of one lesson share."""
    position: tuple[Move, ...]
    """The moves that lead to it from the deal."""
    explanation: str
    instruction: str
    moves: tuple[Move, ...] = ()
    """The one move that is accepted, or those that a fast-forward plays."""
    task: Task = Task.PLAY


def steps() -> tuple[Step, ...]:
    """In the current language."""
    return (*_opening(), *_stock(), *_undo_and_hint(), *_win())


def _opening() -> list[Step]:
    words = (
        (
            tr("The base rank"),
            tr(
                "The aim is to send all 52 cards up to the four foundations. Each one starts with "
                "the base rank, which changes with the deal: here, 5."
            ),
            tr("Click or tap the 5 of clubs."),
        ),
        (
            tr("The foundations"),
            tr(
                "A foundation rises in one suit, and goes on past the king: "
                "5, 6, 7… queen, king, ace, 2, 3, 4."
            ),
            tr("Send the 6 of clubs up."),
        ),
        (
            tr("The columns"),
            tr(
                "The four columns go down, alternating red and black. "
                "A click plays a card for you; dragging it lets you choose where."
            ),
            tr("Drag the 9 of spades onto the 10 of diamonds."),
        ),
        (
            tr("A king on an ace"),
            tr("A column does not stop at the ace: it goes on with a king of the other colour."),
            tr("Put the king of clubs on the ace of hearts."),
        ),
        (
            tr("The reserve"),
            tr(
                "The cards that you have just played came from the reserve. Try to empty it: "
                "its top card also fills any column that you clear."
            ),
            tr("Put the 8 of hearts on the 9 of spades, and watch the reserve."),
        ),
        (
            tr("Moving a group"),
            tr(
                "The 7 of hearts has filled the gap. Any card of a column can move, "
                "together with the cards that cover it."
            ),
            tr("Take the 10 of diamonds, at the top of its column, to the jack of clubs."),
        ),
        (
            tr("The stock"),
            tr("Nothing left to play? The stock turns three cards at a time onto the waste."),
            tr("Click the stock."),
        ),
        (
            tr("The stock"),
            tr("Only the top card of the waste can be played. That frees the one beneath."),
            tr("Send the 6 of hearts up."),
        ),
    )
    return [
        Step(lesson, _OPENING[:ply], explanation, instruction, (_OPENING[ply],))
        for ply, (lesson, explanation, instruction) in enumerate(words)
    ]


def _stock() -> list[Step]:
    return [
        Step(
            tr("The stock"),
            _OPENING,
            tr("The game goes on like this: play what you can, then draw again."),
            tr("Let the tutorial play to the end of the stock."),
            _FIRST_PASS,
            Task.FAST_FORWARD,
        ),
        Step(
            tr("The stock"),
            _OPENING + _FIRST_PASS,
            tr(
                "The stock is empty. You can turn the waste over and go through it again, "
                "as often as you like."
            ),
            tr("Click the stock’s empty place."),
            _TURN_OVER,
        ),
    ]


def _undo_and_hint() -> list[Step]:
    return [
        Step(
            tr("Undo and Hint"),
            _OPENING + _FIRST_PASS + _TURN_OVER,
            tr(
                "We went too fast: there was still a card to play! "
                "No harm done, since any move can be taken back."
            ),
            tr("Press Undo, at the top (or {key}).").format(key=_UNDO_KEY),
            task=Task.UNDO,
        ),
        Step(
            tr("Undo and Hint"),
            _OPENING + _FIRST_PASS,
            tr("Which card was it? Whenever you are unsure, Hint shows you a good move."),
            tr("Press Hint (or H), then play that move."),
            _OVERLOOKED,
            Task.ASK_FOR_A_HINT,
        ),
    ]


def _win() -> list[Step]:
    before = _OPENING + _FIRST_PASS + _OVERLOOKED
    return [
        Step(
            tr("Winning"),
            before,
            tr(
                "One last rule: once the reserve has run out, "
                "any card or run may fill an empty column."
            ),
            tr("Let the tutorial play up to the last move."),
            _OTHER_PASSES,
            Task.FAST_FORWARD,
        ),
        Step(
            tr("Winning"),
            before + _OTHER_PASSES,
            tr(
                "Once the reserve, stock and waste are empty, the last cards go up by themselves, "
                "if none is buried."
            ),
            tr("Send the jack of spades up, and win!"),
            _LAST_MOVE,
        ),
        Step(
            tr("Well done, you have won!"),
            before + _OTHER_PASSES + _LAST_MOVE,
            tr(
                "Now it is your turn. Not every deal can be won, "
                "but an easy game always can: it is a good place to start."
            ),
            "",
            task=Task.LEAVE,
        ),
    ]
