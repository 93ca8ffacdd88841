"""A puzzle in the player's language: its goal, its theme, its hints and its result."""

from canfield.engine.puzzles.puzzle_game import PuzzleGame, next_card
from canfield.engine.side_game import SideGame
from canfield.language import tr
from canfield.rules.moves import DRAW
from canfield.solver.puzzles.puzzle import Goal, PuzzleTheme
from canfield.solver.puzzles.reach import WrongMove
from canfield.solver.review.causes import steps_of
from canfield.solver.review.report import ReviewedMove
from canfield.wording.cause_wording import cause_sentence
from canfield.wording.names import move_in_words, move_phrase, signed, the_card


def theme_name(theme: PuzzleTheme) -> str:
    return {
        PuzzleTheme.LOOK: tr("Look before you play"),
        PuzzleTheme.SHIFT: tr("Mind how the groups shift"),
        PuzzleTheme.HOLD: tr("Hold a card back"),
        PuzzleTheme.SPLIT: tr("Split a column"),
    }[theme]


def theme_hint(theme: PuzzleTheme) -> str:
    tip = {
        PuzzleTheme.LOOK: tr("A card that fits on a column may take a place that you need."),
        PuzzleTheme.SHIFT: tr("Each card played from the waste changes which others come up."),
        PuzzleTheme.HOLD: tr("A card that could go up may be needed in a column."),
        PuzzleTheme.SPLIT: tr("Part of a column can move, and uncover the card beneath it."),
    }[theme]
    return f"{theme_name(theme)}. {tip}"


def headline(game: PuzzleGame) -> str:
    """The goal, or what has become of it."""
    if game.is_solved:
        return tr("Solved!") if game.succeeded else tr("You have found it")
    if game.puzzle.goal is Goal.WIN:
        return tr("The win is out of reach") if game.wrong_move else tr("Win the game")
    return tr("The reserve is blocked") if game.wrong_move else tr("Free the reserve’s card")


def explanation(game: PuzzleGame) -> str:
    """Why the goal is lost, the hints given so far, or what the puzzle was about."""
    theme = game.puzzle.theme
    if game.wrong_move:
        return why_lost(game.wrong_move)
    if game.is_solved:
        comes_back = "" if game.succeeded else tr("This puzzle will come back another day.")
        return f"{theme_hint(theme)} {comes_back}".rstrip()
    if game.hinted_card:
        text = tr("The next card to play is {card}. Another hint shows the solution.")
        return text.format(card=the_card(game.hinted_card))
    if game.theme_is_told:
        warning = tr("Another hint will count as a miss.") if game.succeeded is None else ""
        return f"{theme_hint(theme)} {warning}".rstrip()
    if game.puzzle.goal is Goal.RESERVE:
        return tr("Play it, or empty a column for it to fill.")
    return tr("No card is hidden.")


def why_lost(wrong: WrongMove) -> str:
    if not wrong.better:  # nothing then proves that it was still in reach before this move
        return ""
    if wrong.cause:
        steps = tuple(steps_of(wrong.before, wrong.better))
        move = ReviewedMove(0, wrong.move, better=wrong.better, cause=wrong.cause, missed=steps)
        return cause_sentence(wrong.before, move)
    if wrong.move == DRAW:
        return tr("You drew too soon: a card had to be played first.")
    text = tr("It was still possible before you played {move}.")
    return text.format(move=move_phrase(wrong.before, wrong.move))


def ratings(game: PuzzleGame) -> str:
    change = game.rating - game.rating_before
    own = f"{game.rating}\u00a0({signed(change)})" if change else game.rating
    text = tr("Difficulty {difficulty} · Your rating {rating}")
    return text.format(difficulty=game.puzzle.rating, rating=own)


def line_words(line: SideGame, theme: PuzzleTheme) -> str:
    """What comes next in a solution that is being played out."""
    if not line.can_redo:
        return theme_hint(theme)
    if line.moves[line.cursor] == DRAW:
        return tr("Draw as far as {card}.").format(card=the_card(next_card(line)))
    return move_in_words(line.position, line.moves[line.cursor])
