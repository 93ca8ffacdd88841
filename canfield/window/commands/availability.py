"""Which commands apply just now, and which are ticked."""

from canfield.engine.advice.solver_help import Question
from canfield.engine.session import Session
from canfield.rules.moves import DRAW
from canfield.window.actions import Actions, Command, UseLanguage
from canfield.window.settings import Preferences

_QUESTIONS = (Command.WINNING_HINT, Command.CAN_I_WIN, Command.SHOW_SOLUTION)


def update_actions(actions: Actions, session: Session, preferences: Preferences) -> None:
    game, own = session.game, session.side_game is None
    in_play = own and not game.position.won
    applies = {
        Command.UNDO: session.can_undo,
        Command.REDO: game.can_redo,
        Command.REPLAY: own and game.cursor > 0,
        Command.COPY_POSITION: game.cursor > 0,
        Command.DRAW: not session.watching and game.position.refusal(DRAW) is None,
        Command.HINT: not (session.watching or game.position.won),
        Command.SEND_SAFE_CARDS: in_play,
        Command.REVIEW: own and bool(game.moves),
        Command.STOCK_STRIP: not session.needs_strip,
        Command.GO_TO_STRIP: not session.watching
        and bool(game.position.stock or game.position.waste),
        Command.BACK_TO_WINNABLE: in_play and game.cursor > 0,
        **dict.fromkeys(_QUESTIONS, in_play),
    }
    for command, enabled in applies.items():
        actions[command].setEnabled(enabled)
    verdict_is_news = not session.solver_help.is_free(Question.CAN_I_WIN)
    costs_help = {
        **dict.fromkeys((Command.CAN_I_WIN, Command.BACK_TO_WINNABLE), verdict_is_news),
        **dict.fromkeys((Command.WINNING_HINT, Command.SHOW_SOLUTION), True),
        Command.HINT: own and preferences.hint_wins,
        Command.REVIEW: not session.own_game.ends_in_a_win,
    }
    for command, costs in costs_help.items():
        actions.set_costs_help(command, costs)
    actions[Command.STOCK_STRIP].setChecked(preferences.memory_aid or session.needs_strip)
    actions[UseLanguage(preferences.language)].setChecked(True)
    actions[Command.MUTE].setChecked(preferences.muted)
