"""What each of the player's commands does."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from canfield.engine.session import Session
from canfield.language import LANGUAGES
from canfield.window.actions import KINDS, Actions, AnyCommand, Command, UseLanguage
from canfield.window.commands.advice import HiddenCardCommands, SeenCardCommands
from canfield.window.commands.dialog_commands import Dialogs
from canfield.window.commands.new_games import DailyDeals, NewGames
from canfield.window.commands.sharing import Sharing
from canfield.window.notices.board import NoticeBoard
from canfield.window.puzzles.commands import Puzzles
from canfield.window.review.commands import Reviews
from canfield.window.settings import Settings
from canfield.window.table_area import TableArea

if TYPE_CHECKING:
    from canfield.window.lessons.commands import Lessons


class Handlers:
    def __init__(
        self,
        session: Session,
        settings: Settings,
        board: NoticeBoard,
        area: TableArea,
        actions: Actions,
        new_games: NewGames,
    ) -> None:
        self._session, self._settings, self._board = session, settings, board
        self._area, self._actions = area, actions
        self.sharing = Sharing(session, board)
        self.new_games = new_games
        self.seen_cards = SeenCardCommands(session, settings, board, area)
        self.hidden_cards = HiddenCardCommands(session, board, area, actions)
        self.reviews = Reviews(session, board, area)
        self.daily_deals = DailyDeals(session, board, actions, self.new_games)
        self.dialogs = Dialogs(area, session, settings, self.new_games)
        self.puzzles = Puzzles(session, board, area, lambda: self.dialogs.my_puzzles(self.puzzles))
        self._handler_of = self._table()

    def run(self, command: AnyCommand) -> None:
        self._handler_of[command]()

    def open_lesson(self, name: str) -> None:
        self._lessons().open(name)

    def _lessons(self) -> "Lessons":
        from canfield.window.lessons.commands import Lessons

        return Lessons(self._session, self._board, self._area, self._actions, self.puzzles)

    def _table(self) -> dict[AnyCommand, Callable[[], object]]:
        session, new_games, dialogs = self._session, self.new_games, self.dialogs
        window, area, change = self._area.window(), self._area, self._settings.change
        share = self.sharing.share
        return {
            Command.NEW_GAME: new_games.new_game,
            **{command: partial(new_games.choose_kind, kind) for kind, command in KINDS.items()},
            Command.DAILY_DEAL: self.daily_deals.play_today,
            Command.CALENDAR: partial(dialogs.calendar, self.daily_deals.play, share),
            Command.CHOOSE_DEAL: dialogs.choose_deal,
            Command.REPLAY: session.replay,
            Command.PUZZLE: self.puzzles.go_on,
            Command.MY_MISTAKES: self.reviews.open_next_fault,
            Command.VARIANT: dialogs.variants,
            Command.MY_GAMES: partial(dialogs.my_games, self.reviews.open, share),
            Command.STATISTICS: self._open_statistics,
            Command.EXPORT: lambda: dialogs.transfers(self._board).ask_export(),
            Command.IMPORT: lambda: dialogs.transfers(self._board).ask_import(),
            Command.QUIT: window.close,
            Command.UNDO: self._undo,
            Command.REDO: session.redo,
            Command.DRAW: area.view.mover.draw,
            Command.SEND_SAFE_CARDS: self.seen_cards.send_safe_cards,
            Command.COPY_DEAL: self._copy_link,
            Command.COPY_POSITION: self.sharing.copy_position,
            Command.PASTE: new_games.paste,
            Command.HINT: self._hint,
            Command.WINNING_HINT: self.hidden_cards.winning_hint,
            Command.CAN_I_WIN: self.hidden_cards.can_i_win,
            Command.BACK_TO_WINNABLE: self.hidden_cards.back_to_winnable,
            Command.SHOW_SOLUTION: self.hidden_cards.show_solution,
            Command.REVIEW: self.reviews.open_own,
            Command.STOCK_STRIP: self.seen_cards.toggle_strip,
            Command.GO_TO_STRIP: self.seen_cards.go_to_strip,
            Command.MUTE: lambda: change(muted=not self._settings.now.muted),
            **{UseLanguage(code): partial(change, language=code) for code in LANGUAGES},
            Command.PREFERENCES: dialogs.preferences,
            Command.MINIMISE: window.showMinimized,
            Command.CLOSE: window.close,
            Command.TUTORIAL: partial(self.open_lesson, "tutorial"),
            Command.LESSONS: lambda: self._lessons().choose(),
            Command.RULES_PAGE: partial(dialogs.manual, "rules"),
            Command.GUIDE_PAGE: partial(dialogs.manual, "guide"),
            Command.ABOUT: dialogs.about,
        }

    def _open_statistics(self) -> None:
        from canfield.window.dialogs.progress_page import Practice

        self.dialogs.statistics(Practice(self.puzzles.open_next, self.open_lesson))

    def _copy_link(self) -> None:
        if puzzle := self.puzzles.tool:
            puzzle.exits.copy_link()
        else:
            self.sharing.copy_deal()

    def _undo(self) -> None:
        if self.new_games.undo_search():
            self._board.say("")
        else:
            self._session.undo()

    def _hint(self) -> None:
        if self._session.side_game and self._area.panel.tool:
            self._area.panel.tool.hint()
        else:
            self.seen_cards.hint()
