"""The review of a game, on the table itself. Only this module is loaded at launch."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from canfield.engine.game import Game
from canfield.engine.record import Origin
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import Link
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.help_warning import run_after_help_warning
from canfield.window.settings import Settings
from canfield.window.table_area import TableArea

if TYPE_CHECKING:
    from canfield.window.tools.review.arrows import Arrows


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

    @cached_property
    def arrows(self) -> "Arrows":
        from canfield.window.tools.review.arrows import Arrows

        return Arrows(self._area.view.table_scene)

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
        # Moves that were taken back are no part of the game, unless that leaves none.
        end = None if game.ends_in_a_win else game.replayed_from or game.cursor or None
        copy = Game(game.link._replace(moves=tuple(game.moves[:end])))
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
        return unfinished and not history.had_help(game.deal, game.rules)

    def _show(self, game: Game) -> None:
        from canfield.window.tools.review.tool import ReviewTool

        if tool := self._area.panel.tool:
            tool.leave()
        tool = ReviewTool(self._session, self._area, self.arrows, game)
        tool.said.connect(self._announce)
        tool.replay_chosen.connect(partial(self._replay, game.origin))
        tool.job.verdict_found.connect(partial(self._note_help, game))
        self._stopping.connect(tool.job.stop)
        self._announce(f"{tool.title.text()}. {tool.overview.summary.text()}")

    def _note_help(self, game: Game) -> None:
        own = self._session.own_game
        if (own.deal, own.rules) == (game.deal, game.rules):
            self._session.note_help()
        else:
            self._session.history.note_help(game.deal, game.rules)

    def _replay(self, origin: Origin, link: Link) -> None:
        self._session.start(link, origin.on(date.today()))
        self._board.say(tr("Your turn. This is a new game: the one reviewed stays as it was."))


def _warning(deal: int) -> tuple[str, str]:
    text = tr(
        "The review uses the solver, which sees the hidden cards. From then on, a win on deal "
        "no. {deal} will count as a win with help."
    )
    return text.format(deal=deal), tr("Review anyway")
