"""What the window says of the game as a whole, and of the position on the table."""

import re

from canfield.engine.advice.review_job import ReviewJob
from canfield.engine.game import Game
from canfield.engine.wording.names import percent
from canfield.engine.wording.review_wording import move_label, summary, verdict_name
from canfield.language import tr
from canfield.rules.errors import grouped
from canfield.solver import Verdict
from canfield.solver.review.report import MAX_REVIEWED_MOVES, ReviewedMove
from canfield.window.tools.review.moments import stops


def overview(job: ReviewJob, game: Game) -> str:
    if job.review.finished:
        # No line begins with a move's number.
        return re.sub(r" (?=\d)", "\u00a0", summary(job.review, won=game.ends_in_a_win))
    if job.running and job.odds[-1] is not None:
        return tr("Your moves are judged. The solver is still working on some positions.")
    if job.running:
        return tr("The game is being analysed. You can already step through it.")
    if job.too_long:
        text = tr("This game is too long to analyse (over {limit} moves). You can step through it.")
        return text.format(limit=grouped(MAX_REVIEWED_MOVES))
    return tr("The analysis could not be finished, but you can step through the game.")


def odds_words(job: ReviewJob, ply: int) -> str:
    if not job.has_odds:
        return ""
    odds = job.odds[ply]
    return tr("Apparent odds: {odds}").format(odds="…" if odds is None else percent(odds))


def verdict_words(job: ReviewJob, game: Game) -> str:
    """Beside odds that may well disagree with it, the verdict says that it is the truth."""
    verdict = job.verdicts[game.cursor]
    if game.position.won:
        return tr("Game won")
    if verdict is Verdict.UNKNOWN:
        return "…" if job.running else tr("Verdict unknown")
    text = tr("In fact: {verdict}") if job.has_odds else tr("This position is {verdict}")
    return text.format(verdict=verdict_name(verdict))


def moment_name(move: ReviewedMove) -> str:
    return tr("Move {ply}: {label}").format(ply=move.ply, label=move_label(move))


def graph_explanation(job: ReviewJob) -> str:
    if job.has_odds:
        return tr(
            "The curve gives your odds from the cards that you had seen. Its ground is green "
            "while the solver, which sees them all, could still win."
        )
    if job.too_long:
        return ""
    return tr("The bar is green while the solver, which sees every card, could still win.")


def graph_description(job: ReviewJob) -> str:
    """For a player who cannot see the graph."""
    first, last, sentences = job.odds[0], job.odds[-1], []
    if first is not None and last is not None:
        text = tr("Your chances go from {first} at the deal to {last} at the end.")
        sentences.append(text.format(first=percent(first), last=percent(last)))
    sentences += [f"{moment_name(move)}." for move in stops(job.review)]
    sentences.append(tr("Left and Right step through the moves, Up and Down the key moments."))
    return " ".join(sentences)
