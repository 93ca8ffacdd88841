"""What each of the player's commands does."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from canfield.language import LANGUAGES
from canfield.window.actions import KINDS, Command, Do, UseLanguage

if TYPE_CHECKING:
    from canfield.window.main_window import MainWindow


def handlers(window: "MainWindow") -> dict[Command, Callable[[], object]]:
    session, new_games = window.session, window.new_games
    advice, dialogs, change = window.advice, window.dialogs, window.settings.change
    return {
        Do.NEW_GAME: new_games.new_game,
        Do.CHOOSE_KIND: lambda: window.commands.pop_up_kinds(
            window.area.toolbar.buttons[Do.NEW_GAME]
        ),
        **{do: partial(new_games.choose_kind, kind) for kind, do in KINDS.items()},
        Do.DAILY_DEAL: window.daily_deals.play_today,
        Do.CALENDAR: partial(dialogs.calendar, window.daily_deals.play),
        Do.CHOOSE_DEAL: dialogs.choose_deal,
        Do.REPLAY: session.replay,
        Do.VARIANT: dialogs.variants,
        Do.MY_GAMES: partial(dialogs.my_games, window.past_verdicts, window.reviews.open),
        Do.STATISTICS: dialogs.statistics,
        Do.QUIT: window.close,
        Do.UNDO: partial(_undo, window),
        Do.REDO: session.redo,
        Do.DRAW: window.view.mover.draw,
        Do.SEND_SAFE_CARDS: window.hints.send_safe_cards,
        Do.COPY_DEAL: new_games.copy_deal,
        Do.COPY_POSITION: new_games.copy_position,
        Do.PASTE: new_games.paste,
        Do.HINT: partial(_hint, window),
        Do.WINNING_HINT: advice.winning_hint,
        Do.CAN_I_WIN: advice.can_i_win,
        Do.BACK_TO_WINNABLE: advice.back_to_winnable,
        Do.SHOW_SOLUTION: advice.show_solution,
        Do.REVIEW: window.reviews.open_own,
        Do.MEMORY_AID: window.hints.toggle_memory_aid,
        Do.FULL_SCREEN: window.placement.toggle_full_screen,
        Do.MUTE: lambda: change(muted=not window.settings.now.muted),
        **{UseLanguage(code): partial(change, language=code) for code in LANGUAGES},
        Do.PREFERENCES: dialogs.preferences,
        Do.MINIMISE: window.showMinimized,
        Do.CLOSE: window.close,
        Do.TUTORIAL: partial(_start_tutorial, window),
        Do.RULES_PAGE: partial(dialogs.manual, "rules"),
        Do.GUIDE_PAGE: partial(dialogs.manual, "guide"),
        Do.KEYBOARD_PAGE: partial(dialogs.manual, "keyboard"),
        Do.ABOUT: dialogs.about,
    }


def _undo(window: "MainWindow") -> None:
    if window.new_games.undo_search():
        window.board.say("")
    else:
        window.session.undo()


def _hint(window: "MainWindow") -> None:
    if window.session.side_game and window.panel.tool:
        window.panel.tool.hint()
    elif window.settings.now.hint_wins:
        window.advice.winning_hint()
    else:
        window.hints.hint()


def _start_tutorial(window: "MainWindow") -> None:
    from canfield.window.tools.tutorial.tool import Tutorial

    window.new_games.cancel_search()
    tutorial = Tutorial(window.session, window.board, window.area, window.commands)
    tutorial.said.connect(window.screen_reader.announce)
    tutorial.start()
