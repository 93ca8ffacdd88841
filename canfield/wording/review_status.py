"""What is said around a review that is on show: its progress, its graph, and the better play."""

import re

from canfield.engine.advice.review_job import ReviewJob
from canfield.engine.game import Game
from canfield.language import tr
from canfield.rules.errors import grouped
from canfield.solver import Verdict
from canfield.solver.review.report import MAX_REVIEWED_MOVES
from canfield.wording.names import move_in_words, percent
from canfield.wording.review_moments import stops
from canfield.wording.review_wording import (
    MoveWords,
    moment_name,
    move_words,
    summary,
    verdict_name,
)


def cursor_words(job: ReviewJob, game: Game) -> MoveWords:
    """On the move that was played at the game's cursor; for a plain one, on the position too."""
    state = " · ".join(filter(None, (odds_words(job, game.cursor), verdict_words(job, game))))
    if game.can_redo:
        words = move_words(game.positions, job.review, game.cursor + 1)
        return words if words.why else words._replace(why=state)
    over = tr("Every card is up.") if game.ends_in_a_win else tr("No move was played after it.")
    return MoveWords(tr("Last position"), "", over, state, "")


def variation_words(variation: Game, first_ply: int) -> MoveWords:
    """While a better play is shown from position `first_ply`. Its progress stands as the odds."""
    heading = tr("Instead of move {ply}").format(ply=first_ply + 1)
    progress = f"{variation.cursor - first_ply}/{len(variation.moves) - first_ply}"
    if variation.can_redo:
        words = move_in_words(variation.position, variation.moves[variation.cursor])
    else:
        words = tr("To try the rest yourself, choose “Replay from here”.")
    return MoveWords(heading, progress, words, "", "")


def overview(job: ReviewJob, game: Game) -> str:
    if job.review.finished:
        # No line begins with a move's number.
        return re.sub(r" (?=\d)", "\u00a0", summary(job.review, won=game.ends_in_a_win))
    if job.running and job.odds[-1] is not None:
        return tr("Your moves are judged. A few positions are still being analysed.")
    if job.running:
        return tr("The game is being analysed. You can already step through it.")
    if job.too_long:
        text = tr("This game is too long to analyse (over {limit} moves). You can step through it.")
        return text.format(limit=grouped(MAX_REVIEWED_MOVES))
    return tr("The analysis could not be finished, but you can step through the game.")


def odds_words(job: ReviewJob, ply: int) -> str:
    if comparison := job.review.comparison:
        text = tr("Cards up: {own}, against {best} for the best play")
        return text.format(own=comparison.cards_up[ply], best=comparison.best_cards_up[ply])
    odds = job.odds[ply]
    if not job.has_odds or (odds is None and not job.running):
        return ""
    return tr("Apparent odds: {odds}").format(odds="…" if odds is None else percent(odds))


def verdict_words(job: ReviewJob, game: Game) -> str:
    """Beside odds that may well disagree with it, the verdict says that it is the truth."""
    verdict = job.verdicts[game.cursor]
    if game.position.won:
        return tr("Game won")
    if game.rules.scored:  # nearly always lost, and not what it is played for
        return ""
    if verdict is Verdict.UNKNOWN:
        return "…" if job.running else tr("Outcome unknown")
    text = tr("In fact: {verdict}") if job.has_odds else tr("This position is {verdict}")
    return text.format(verdict=verdict_name(verdict))


def graph_explanation(job: ReviewJob) -> str:
    if job.has_odds:
        return tr(
            "The curve gives your odds from the cards that you had seen. Its ground is green "
            "while the game could be won by knowing them all."
        )
    if job.too_long:
        return ""
    return tr(
        "The curves give the cards that you had up, and those of the best play after as many "
        "draws. The ground is green while the game could be won by knowing every card."
    )


def graph_description(job: ReviewJob) -> str:
    """For a player who cannot see the graph."""
    first, last, sentences = job.odds[0], job.odds[-1], []
    if first is not None and last is not None:
        text = tr("Your chances go from {first} at the deal to {last} at the end.")
        sentences.append(text.format(first=percent(first), last=percent(last)))
    sentences += [f"{moment_name(move)}." for move in stops(job.review)]
    sentences.append(tr("Left and Right step through the moves, Up and Down the key moments."))
    return " ".join(sentences)
