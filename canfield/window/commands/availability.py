"""Which commands apply just now, and which are ticked."""

from canfield.engine.advice.solver_help import Question
from canfield.engine.session import Session
from canfield.rules.moves import DRAW
from canfield.window.actions import Actions, Do, UseLanguage
from canfield.window.settings import Preferences

_QUESTIONS = (Do.WINNING_HINT, Do.CAN_I_WIN, Do.SHOW_SOLUTION)


def update_actions(actions: Actions, session: Session, preferences: Preferences) -> None:
    game, own = session.game, session.side_game is None
    in_play = own and not game.position.won
    applies = {
        Do.UNDO: session.can_undo,
        Do.REDO: game.can_redo,
        Do.REPLAY: own and game.cursor > 0,
        Do.COPY_POSITION: game.cursor > 0,
        Do.DRAW: not session.watching and game.position.refusal(DRAW) is None,
        Do.HINT: not (session.watching or game.position.won),
        Do.SEND_SAFE_CARDS: in_play,
        Do.REVIEW: own and bool(game.moves),
        Do.STOCK_STRIP: not session.needs_strip,
        Do.GO_TO_STRIP: not session.watching and bool(game.position.stock or game.position.waste),
        Do.BACK_TO_WINNABLE: in_play and game.cursor > 0,
        **dict.fromkeys(_QUESTIONS, in_play),
    }
    for do, enabled in applies.items():
        actions[do].setEnabled(enabled)
    verdict_is_news = not session.solver_help.is_free(Question.CAN_I_WIN)
    costs_help = {
        **dict.fromkeys((Do.CAN_I_WIN, Do.BACK_TO_WINNABLE), verdict_is_news),
        **dict.fromkeys((Do.WINNING_HINT, Do.SHOW_SOLUTION), True),
        Do.HINT: own and preferences.hint_wins,
        Do.REVIEW: not session.own_game.ends_in_a_win,
    }
    for do, costs in costs_help.items():
        actions.set_costs_help(do, costs)
    actions[Do.STOCK_STRIP].setChecked(preferences.memory_aid or session.needs_strip)
    actions[UseLanguage(preferences.language)].setChecked(True)
    actions[Do.MUTE].setChecked(preferences.muted)
