"""The review of a game, on the table itself."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from canfield.engine.game import Game
from canfield.engine.record import Origin
from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.language import tr
from canfield.rules import Link
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.help_warning import run_after_help_warning
from canfield.window.settings import Settings
from canfield.window.table_area import TableArea


class Reviews(QObject):
    _stopping = Signal()

    def __init__(
        self,
        session: Session,
        settings: Settings,
        board: NoticeBoard,
        area: TableArea,
        announce: Callable[[str], None],
    ) -> None:
        super().__init__(session)
        self._session, self._settings, self._board = session, settings, board
        self._area, self._announce = area, announce

    def open(self, game_id: int) -> None:
        """Review a stored game. The history itself reports one that cannot be read."""
        if game_id == self._session.own_game.id:
            self.open_own()
        elif loaded := self._session.history.open_game(game_id):
            self._open(loaded[0])

    def open_own(self) -> None:
        self._open(self._session.own_game)

    def stop(self) -> None:
        """End the analysis under way, if there is one."""
        self._stopping.emit()

    def _open(self, game: Game) -> None:
        from canfield.solver.review.report import MAX_REVIEWED_MOVES

        if not game.moves:
            self._board.say(tr("This game has no move to review yet."))
            return
        copy = SideGame(game.played_line)
        copy.origin = game.origin
        run_after_help_warning(
            partial(self._show, copy),
            self._settings,
            self._board,
            unaided=len(copy.moves) <= MAX_REVIEWED_MOVES and self._may_be_won_unaided(game),
            words=partial(_warning, game.deal),
        )

    def _may_be_won_unaided(self, game: Game) -> bool:
        history = self._session.history
        unfinished = any(not attempt.won for attempt in history.attempts(game.deal, game.rules))
        return unfinished and not history.had_help(game.deal)

    def _show(self, game: SideGame) -> None:
        from canfield.window.tools.review.tool import ReviewTool

        if tool := self._area.panel.tool:
            tool.leave()
        tool = ReviewTool(self._session, self._area, game)
        tool.said.connect(self._announce)
        tool.replay_chosen.connect(partial(self._replay, game.origin))
        self._stopping.connect(tool.job.stop)
        self._announce(f"{tool.title.text()}. {tool.overview.summary.text()}")

    def _replay(self, origin: Origin, link: Link) -> None:
        self._session.start(link, origin.on(date.today()))
        self._board.say(tr("Your turn. This is a new game: the one reviewed stays as it was."))


def _warning(deal: int) -> tuple[str, str]:
    text = tr(
        "The review uses the solver, which sees the hidden cards. From then on, a win on deal "
        "no. {deal} will count as a win with help."
    )
    return text.format(deal=deal), tr("Review anyway")
