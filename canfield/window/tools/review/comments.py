"""What the window says of one move: short lines, each in the colour of its arrow or marker."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtGui import QColor

from canfield.engine.advice.review_job import ReviewJob
from canfield.engine.game import Game
from canfield.engine.wording.names import move_in_words, move_phrase, percent, the_card
from canfield.engine.wording.review_wording import NOTABLE_LUCK, line_phrase, move_label
from canfield.language import tr
from canfield.rules import Move, Position
from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.solver.review.report import ReviewedMove
from canfield.table.items.highlights import HINT, MISTAKE
from canfield.window.tools.review import words
from canfield.window.tools.review.moments import better_play, up_to_card
from canfield.window.tools.review.symbols import move_colour

_CARDS_NAMED = 1


class CommentLine(NamedTuple):
    text: str
    arrow: str = ""
    """The colour of the arrow on the table that it speaks of."""


class Comment(NamedTuple):
    heading: str
    lines: tuple[CommentLine, ...]
    colour: QColor | None = None
    figures: str = ""
    """Beside the heading, such as what the move did to the odds."""
    aside: str = ""
    """Fills the room that a plain move leaves, and is not read aloud."""

    def __str__(self) -> str:
        heading = ", ".join(filter(None, (self.heading, self.figures)))
        return " ".join([f"{heading}.", *(line.text for line in self.lines)])


def comment(job: ReviewJob, game: Game) -> Comment:
    """On the move that was played in the position at the game's cursor."""
    aside = words.graph_explanation(job)
    if not game.can_redo:
        over = tr("Every card is up.") if game.ends_in_a_win else tr("No move was played after it.")
        return Comment(tr("Last position"), (CommentLine(over),), aside=aside)
    position, move = game.position, job.review.moves[game.cursor]
    better = better_play(job.review, move)
    played = tr("Played: {move}.").format(move=_move_words(position, move.move))
    lines = [CommentLine(played, (MISTAKE if better else HINT).colour)]
    if not move_label(move):
        heading = tr("Move {ply} of {count}").format(ply=move.ply, count=len(game.moves))
        return Comment(heading, tuple(lines), aside=aside)
    if better:
        text = tr("Better: {play}") if move.mark else tr("To win: {play}")
        named = up_to_card(better, _CARDS_NAMED)
        stop = "…" if named != up_to_card(better, len(better)) else "."
        play = line_phrase(position, named or better)
        lines.append(CommentLine(text.format(play=play) + stop, HINT.colour))
    if remarks := " ".join(_remarks(position, move, job.verdicts[game.cursor])):
        lines.append(CommentLine(remarks))
    return Comment(words.moment_name(move), tuple(lines), move_colour(move), _change(move))


def variation_comment(variation: Game, first_ply: int) -> Comment:
    if variation.can_redo:
        move = variation.moves[variation.cursor]
        line = CommentLine(move_in_words(variation.position, move), HINT.colour)
    else:
        line = CommentLine(tr("To try the rest yourself, choose “Replay from here”."))
    progress = f"{variation.cursor - first_ply}/{len(variation.moves) - first_ply}"
    return Comment(tr("Instead of move {ply}").format(ply=first_ply + 1), (line,), None, progress)


def _move_words(position: Position, move: Move) -> str:
    if move != DRAW:
        return move_phrase(position, move)
    return (
        tr("draw from the stock")
        if position.stock
        else tr("turn the waste over", "a move that was played")
    )


def _change(move: ReviewedMove) -> str:
    """The player's part of a marked move, and else the part of luck."""
    if move.odds is None or move.unlucky:
        return ""
    kept = move.odds - move.luck
    return _from_to(kept + move.given_away, kept) if move.mark else _from_to(kept, move.odds)


def _from_to(before: float, after: float) -> str:
    first, second = (percent(round(odds, 9)) for odds in (before, after))
    return tr("from {before} to {after}").format(before=first, after=second)


def _remarks(position: Position, move: ReviewedMove, verdict_before: Verdict) -> Iterator[str]:
    if move.unlucky:
        yield tr("This move loses the game, but only hidden cards could tell.")
    elif move.mark and move.lost_game:
        yield tr("This move loses the game.")
    elif move.mark and verdict_before is Verdict.LOST:
        yield tr("The game was in fact already lost.")
    if abs(move.luck) < NOTABLE_LUCK or move.odds is None:
        return
    if move.mark or move.lost_game:
        text = tr("What it turns up then lowers your odds to {odds}.")
        if move.luck > 0:
            text = tr("Luckily, what it turns up raises your odds to {odds}.")
        yield text.format(odds=percent(move.odds))
        return
    if move.move != DRAW and (reserve := position.play(move.move).reserve):
        yield tr("You turn up {card}.").format(card=the_card(reserve[-1]))
    yield tr("Luck is on your side.") if move.luck > 0 else tr("That is down to luck, not to you.")
