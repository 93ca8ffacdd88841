"""A puzzle in the player's language: its goal, its theme, its hints and its result."""

from datetime import date

from canfield.engine.puzzles.puzzle_game import PuzzleGame, PuzzleLine
from canfield.engine.puzzles.standing import PuzzleResult, Score, Standing
from canfield.language import tr
from canfield.rules.moves import DRAW
from canfield.solver.puzzles.ideas import Idea, IdeaKind
from canfield.solver.puzzles.puzzle import Goal, Puzzle, PuzzleTheme
from canfield.solver.puzzles.reach import WrongMove
from canfield.solver.review.causes import steps_of
from canfield.solver.review.report import ReviewedMove
from canfield.wording.cause_wording import cause_sentence
from canfield.wording.names import move_in_words, move_phrase, sentence, signed, the_card


def puzzle_name(puzzle: Puzzle) -> str:
    return tr("Puzzle no. {number}").format(number=puzzle.number)


def theme_name(theme: PuzzleTheme) -> str:
    return {
        PuzzleTheme.LOOK: tr("Look before you play"),
        PuzzleTheme.SHIFT: tr("Mind how the groups shift"),
        PuzzleTheme.HOLD: tr("Hold a card back"),
        PuzzleTheme.SPLIT: tr("Split a column"),
        PuzzleTheme.JOIN: tr("Join two columns"),
    }[theme]


def theme_hint(theme: PuzzleTheme) -> str:
    tip = {
        PuzzleTheme.LOOK: tr("A card that fits on a column may take a place that you need."),
        PuzzleTheme.SHIFT: tr("Each card played from the waste changes which others come up."),
        PuzzleTheme.HOLD: tr("A card that could go up may be needed in a column."),
        PuzzleTheme.SPLIT: tr("Part of a column can move, and uncover the card beneath it."),
        PuzzleTheme.JOIN: tr("A card of the base rank can take another, even a whole column."),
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
        return f"{success_words(game)} {comes_back}".rstrip()
    if game.hinted_card:
        text = tr("The next card to play is {card}. Another hint shows the solution.")
        return text.format(card=the_card(game.hinted_card))
    if game.theme_is_told:
        warning = tr("Another hint will count as a miss.") if game.succeeded is None else ""
        return f"{theme_hint(theme)} {warning}".rstrip()
    if game.puzzle.goal is Goal.RESERVE:
        task = tr("Play it, or empty a column for it to fill.")
    else:
        task = tr("No card is hidden. Play until only sending cards up is left.")
    return f"{_repeat_words(game)} {task}".lstrip()


def success_words(line: PuzzleLine) -> str:
    """What the idea was, in a line that has solved its puzzle."""
    words = idea_words(idea) if (idea := line.idea) else ""
    if line.puzzle.goal is Goal.RESERVE:
        freed = the_card(line.start.reserve[-1])
        return words or sentence(tr("{card} has left the reserve.").format(card=freed))
    if line.position.won:
        return words or tr("Every card is up.")
    return " ".join((words, tr("Only sending cards up is left."))).lstrip()


def idea_words(idea: Idea) -> str:
    text = {
        IdeaKind.JOINED: tr(
            "The idea: put {card} on {key}, of the base rank, to join two columns."
        ),
        IdeaKind.HELD: tr("The idea: keep {key} from going up, so as to put {card} on it."),
        IdeaKind.KEPT_PLACE: tr(
            "The idea: keep {key} for {card}, instead of putting {rival} on it."
        ),
        IdeaKind.KEPT_CLEAR: tr("The idea: do not put {card} on {key}, which had to go up."),
        IdeaKind.BROUGHT: tr(
            "The idea: play {key} first, which shifts the stock and brings {card}."
        ),
        IdeaKind.LEFT: tr("The idea: do not play {key} first, or {card} would no longer come up."),
        IdeaKind.UNCOVERED: tr("The idea: move {card} to uncover {key}."),
    }[idea.kind]
    rival = the_card(idea.rival) if idea.rival else ""
    return text.format(key=the_card(idea.key), card=the_card(idea.card), rival=rival)


def _repeat_words(game: PuzzleGame) -> str:
    if not (tries := game.earlier_tries + (game.succeeded is not None)):
        return ""
    return tr("Second try, unrated.") if tries == 1 else tr("Another try, unrated.")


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


def line_words(line: PuzzleLine) -> str:
    """What comes next in a solution that is being played out, and then its idea."""
    if not (card := line.next_card):
        return success_words(line) if line.is_solved else move_in_words(line.position, DRAW)
    if line.moves[line.cursor] == DRAW:
        return tr("Draw as far as {card}.").format(card=the_card(card))
    return move_in_words(line.position, line.moves[line.cursor])


def standing_words(game: PuzzleGame, chosen_theme: PuzzleTheme | None) -> str:
    """A line on the puzzle, and one on the player."""
    difficulty = tr("Difficulty {difficulty}").format(difficulty=game.puzzle.rating)
    puzzle = [puzzle_name(game.puzzle), difficulty]
    if chosen_theme:
        puzzle.append(theme_name(chosen_theme))
    change = game.standing.rating - game.rating_before
    note = tr("unrated try") if game.earlier_tries else change and signed(change)
    rating = f"{game.standing.rating}\u00a0({note})" if note else game.standing.rating
    player = [tr("Your rating {rating}").format(rating=rating)]
    if (today := game.standing.score_of_day(date.today())).tried:
        player.append(tr("Today {score}").format(score=score_words(today)))
    return "\n".join(" · ".join(parts) for parts in (puzzle, player))


def score_words(score: Score) -> str:
    words = tr("{solved} of {tried}").format(**score._asdict())
    return words.replace(" ", "\u00a0") if score.tried else "0"


def result_name(result: PuzzleResult | None) -> str:
    return {
        PuzzleResult.SOLVED: tr("Solved", "puzzle"),
        PuzzleResult.SOLVED_LATER: tr("Solved later"),
        PuzzleResult.MISSED: tr("Missed", "puzzle"),
        None: tr("Under way", "puzzle"),
    }[result]


def theme_choice(theme: PuzzleTheme | None, standing: Standing) -> str:
    if not theme:
        return tr("All themes")
    score = standing.score_of_theme(theme)
    return f"{theme_name(theme)} ({score_words(score)})" if score.tried else theme_name(theme)


def weakness_words(standing: Standing) -> str:
    if not (theme := standing.weakest_theme):
        return tr("No theme stands out as your weakest yet.")
    text = tr("Your weakest theme: “{theme}”, with {score} at the first try.")
    return text.format(theme=theme_name(theme), score=score_words(standing.score_of_theme(theme)))
