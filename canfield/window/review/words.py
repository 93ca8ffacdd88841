"""What the window says of a review, beyond what the command line does."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from canfield.engine.game import Game
from canfield.engine.review_wording import line_phrase, move_comment, move_label, percent, summary
from canfield.engine.wording import move_in_words, move_phrase, the_card
from canfield.language import tr
from canfield.rules import Move, Position
from canfield.rules.errors import grouped
from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.solver.review import MAX_REVIEWED_MOVES
from canfield.window.review.job import ReviewJob
from canfield.window.review.moments import better_play, stops
from canfield.window.review.symbols import move_colour


class Comment(NamedTuple):
    heading: str
    text: str
    colour: QColor | None = None


def overview(job: ReviewJob, game: Game) -> str:
    if job.review.finished:
        return summary(job.review, won=game.ends_in_a_win)
    if job.running:
        return tr("The game is being analysed. You can already step through it.")
    if job.too_long:
        text = tr("Games of more than {limit} moves are not analysed, but you can step through it.")
        return text.format(limit=grouped(MAX_REVIEWED_MOVES))
    return tr("The analysis could not be finished, but you can step through the game.")


def odds_words(job: ReviewJob, ply: int) -> str:
    if not job.has_odds:
        return ""
    odds = job.odds[ply]
    return tr("Your chances: {odds}").format(odds="…" if odds is None else percent(odds))


def verdict_words(job: ReviewJob, game: Game) -> str:
    if game.position.won:
        return tr("Game won")
    return {
        Verdict.WINNABLE: tr("Can still be won"),
        Verdict.LOST: tr("Cannot be won"),
        Verdict.UNKNOWN: "…" if job.running else tr("Verdict unknown"),
    }[job.verdicts[game.cursor]]


def comment(job: ReviewJob, game: Game, ply: int) -> Comment:
    """On the move that was played in position `ply`."""
    if ply == len(game.moves):
        over = tr("Every card is up.") if game.ends_in_a_win else tr("No move was played after it.")
        return Comment(tr("Last position"), over)
    position, move = game.positions[ply], job.review.moves[ply]
    played = tr("Played: {move}.").format(move=_move_words(position, move.move))
    if not (label := move_label(move)):
        heading = tr("Move {ply} of {count}").format(ply=move.ply, count=len(game.moves))
        return Comment(heading, played)
    after = game.positions[move.ply]
    if move.luck and after.reserve and after.reserve != position.reserve:
        played += " " + tr("It turns up {card}.").format(card=the_card(after.reserve[-1]))
    text = move_comment(position, move)
    if not move.better and (line := better_play(job.review, move)):
        text += " " + tr("To win: {play}.").format(play=line_phrase(position, line))
    heading = tr("Move {ply}: {label}").format(ply=move.ply, label=label)
    return Comment(heading, f"{played}\n{text}", move_colour(move))


def variation_comment(variation: Game, first_ply: int) -> Comment:
    heading = tr("Instead of move {ply}").format(ply=first_ply + 1)
    if variation.can_redo:
        return Comment(
            heading, move_in_words(variation.position, variation.moves[variation.cursor])
        )
    return Comment(heading, tr("This is where it leads. You can play on from here yourself."))


def graph_description(job: ReviewJob) -> str:
    """For a player who cannot see the graph."""
    first, last, sentences = job.odds[0], job.odds[-1], []
    if first is not None and last is not None:
        text = tr("Your chances go from {first} at the deal to {last} at the end.")
        sentences.append(text.format(first=percent(first), last=percent(last)))
    for move in stops(job.review):
        text = tr("Move {ply}: {label}").format(ply=move.ply, label=move_label(move))
        sentences.append(f"{text}.")
    sentences.append(tr("Left and Right step through the moves, Up and Down the key moments."))
    return " ".join(sentences)


def _move_words(position: Position, move: Move) -> str:
    if move != DRAW:
        return move_phrase(position, move)
    return tr("a draw") if position.stock else tr("the waste turned over")
