"""Opens reviews and the player's own mistakes, and leads from one of their screens to the next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from canfield.engine.advice.review_job import BetterPlay, ReviewedGame
from canfield.engine.faults import Fault, FaultBook, Retry
from canfield.engine.game import Game
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import Link
from canfield.solver.review import task
from canfield.solver.review.report import Review, ReviewedMove
from canfield.storage.record import Origin
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.trouble_notices import tell_solver_failure
from canfield.window.review.retry import RetryTool
from canfield.window.review.tool import BetterPlayTool, ReviewActions, ReviewTool, WatchingTool
from canfield.window.side_game_tool import SideGameTool
from canfield.window.table_area import TableArea
from canfield.window.widgets.buttons import ButtonSpec
from canfield.wording.fault_wording import nothing_due


class Reviews:
    def __init__(self, session: Session, board: NoticeBoard, area: TableArea) -> None:
        self._session, self._board, self._area = session, board, area
        self.book = FaultBook(session.history)

    def open(self, game_id: int) -> None:
        """Review a stored game. The history itself reports one that cannot be read."""
        if game_id == self._session.own_game.id:
            self.open_own()
        elif loaded := self._session.history.open_game(game_id):
            self._open(loaded[0])

    def open_own(self) -> None:
        self._open(self._session.own_game)

    def open_next_fault(self) -> None:
        """Asking again passes over the one on the table."""
        if fault := self._next_fault():
            game = self._retry(fault)
            game.title = lambda: tr("My mistakes")
            answer = partial(self._ask_answer, game)
            self._start(RetryTool(self._session, self._area, game, self._after_a_fault, answer))
        else:
            self._board.say(nothing_due(next((day for day, _ in self.book.waiting()), None)))

    # The review

    def _open(self, game: Game) -> None:
        if not game.moves:
            self._board.say(tr("This game has no move to review yet."))
            return
        viewer = QObject()  # a review that is closed before it says anything is no help
        job = self._session.solver_help.review(game, viewer)
        job.when_over(partial(self._keep_faults, job.link))
        tool = self._show(ReviewedGame(game, job))
        viewer.setParent(tool)
        tool.open_on_worst_fault()

    def _keep_faults(self, game: Link, review: Review) -> None:
        """Only from a review that was seen, since their answers show hidden cards too."""
        if self._session.history.had_help(game.deal, game.rules):
            self.book.keep_all(game, review)

    def _show(self, game: ReviewedGame) -> ReviewTool:
        actions = ReviewActions(
            partial(self._find_better, game),
            partial(self._tell_answer, game),
            partial(self._show_better_play, game),
            lambda: self._replay(game.link, game.origin),
        )
        tool = ReviewTool(self._session, self._area, game, actions)
        self._start(tool)
        return tool

    def _back_to(self, game: ReviewedGame) -> ButtonSpec:
        return ButtonSpec(tr("Back to the review"), partial(self._show, game))

    def _find_better(self, game: ReviewedGame) -> None:
        assert game.open_fault
        retry = self._retry(Fault.of(game.link, game.open_fault))

        def go_back() -> None:
            if retry.is_found:
                game.answered.add(game.cursor + 1)
            self._show(game)

        def way_on() -> ButtonSpec:
            return ButtonSpec(tr("Back to the review"), go_back)

        retry.way_back = go_back
        self._start(
            RetryTool(self._session, self._area, retry, way_on, partial(self._tell_answer, game))
        )

    def _tell_answer(self, game: ReviewedGame) -> None:
        assert game.open_fault
        self.book.note_attempt(Fault.of(game.link, game.open_fault), solved=False)
        game.answered.add(game.cursor + 1)
        self._show(game)

    def _show_better_play(self, game: ReviewedGame) -> None:
        assert game.next_move
        line = BetterPlay(game.link, game.next_move)
        line.way_back = partial(self._show, game)
        self._play_out(line, game.origin, partial(self._back_to, game)).transport.set_playing(True)

    # My mistakes

    def _next_fault(self) -> Fault | None:
        """The one that follows the one on the table among those due, or else the first."""
        first = previous = None
        for fault in self.book.due():
            if previous and previous == self._fault_on_table():
                return fault
            first, previous = first or fault, fault
        return first

    def _fault_on_table(self) -> Fault | None:
        game = self._session.game
        return game.fault if isinstance(game, Retry) else None

    def _after_a_fault(self) -> ButtonSpec:
        if self._next_fault() not in (None, self._fault_on_table()):
            return ButtonSpec(tr("Next mistake"), self.open_next_fault)
        return ButtonSpec(tr("Back to my game"), self._finish_faults)

    def _finish_faults(self) -> None:
        self._session.end_side_game()
        if not self._next_fault():
            self.open_next_fault()

    def _ask_answer(self, game: Retry) -> None:
        def show(move: ReviewedMove | None) -> None:
            if move is None:
                tell_solver_failure(self._board)
            elif self._session.game is game:
                self.book.note_attempt(game.fault, solved=False)
                line = BetterPlay(game.fault.link, move)
                line.title = game.title
                games = self._session.history.attempts(game.deal, game.rules)
                self._play_out(line, games[0].origin if games else Origin(), self._after_a_fault)

        self._session.jobs.start(partial(task.answer, *game.fault), show)

    # Both

    def _retry(self, fault: Fault) -> Retry:
        return Retry(
            fault, self.book, self._session.jobs, partial(tell_solver_failure, self._board)
        )

    def _play_out(
        self, line: BetterPlay, origin: Origin, way_on: Callable[[], ButtonSpec]
    ) -> BetterPlayTool:
        def offers() -> list[ButtonSpec]:
            replay = ButtonSpec(tr("Replay from here"), lambda: self._replay(line.link, origin))
            return [way_on()] if line.position.won else [way_on(), replay]

        tool = BetterPlayTool(self._session, self._area, line, offers)
        self._start(tool)
        return tool

    def _start(self, tool: SideGameTool) -> None:
        panel = self._area.panel
        if isinstance(panel.tool, RetryTool | WatchingTool):  # with no return to the game between
            panel.close_tool(panel.tool)
        tool.said.connect(self._board.said)
        tool.start()

    def _replay(self, link: Link, origin: Origin) -> None:
        self._session.start(link, origin)
        self._board.say(tr("Your turn. This is a new game: the one reviewed stays as it was."))
