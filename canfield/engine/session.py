"""All that can happen to the game on the table."""

import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from canfield.engine.advice.analysis import Analysis
from canfield.engine.advice.automatic_moves import safe_moves
from canfield.engine.clock import Clock
from canfield.engine.game import Change, Game
from canfield.engine.record import Help, Origin
from canfield.engine.storage.history import GameHistory
from canfield.rules import Link, Move, Position, RuleSet
from canfield.solver import Verdict

_ANY_DEAL = Origin()


class SetAside(NamedTuple):
    """The game that gave way, for as long as the one in its place has had no move."""

    id: int
    deal: int


class _WayBack(NamedTuple):
    """What Undo does to a side game that has no move of its own left to take back."""

    cursor: int
    take: Callable[[], None]


class Session(QObject):
    """Has no game until `resume_latest` succeeds or one is started.

    Every change ends in `_publish`. Views hear of it last, and in no particular order.
    """

    changed = Signal(Change)

    own_game: Game
    """The player's game, which is stored."""

    def __init__(self, folder: Path | None, parent: QObject | None = None) -> None:
        """Without a folder, games are only kept in memory."""
        super().__init__(parent)
        self.history = GameHistory(folder, self)
        self.analysis = Analysis(self)
        self.clock = Clock(self)
        self.side_game: Game | None = None
        """A game that borrows the table, such as a solution. It is neither stored nor timed."""
        self.set_aside: SetAside | None = None
        self.change_count = 0
        self.sends_safe_cards = False
        """Whether each move is followed by the safe cards that it allows."""
        self._accepts: Callable[[Move], bool] | None = None
        self._way_back: _WayBack | None = None
        self._has_game = False
        self._only_opened = False
        """Whether the game is a new one that has set another aside, and has had no move."""
        self._attended = True
        self._verdict_on_show = False
        self.clock.ticked.connect(self._save)
        self.analysis.updated.connect(self._count_verdict_as_help)

    @property
    def game(self) -> Game:
        """The game on the table."""
        return self.side_game or self.own_game

    @property
    def watching(self) -> bool:
        return self.side_game is not None and self._accepts is None

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo or bool(self._way_back if self.side_game else self.set_aside)

    def bank(self, rules: RuleSet) -> int:
        """The casino scores of all the games played under some rules, this one included."""
        game = self.own_game.record(self.clock.elapsed_ms).summary
        own = game.score if game.rules == rules and game.played and game.counted else 0
        return own + self.history.total_score(rules, without=game.id)

    # Changing games

    def resume_latest(self) -> bool:
        """Put the game of the last run back on the table, if there is one."""
        latest = self.history.latest()
        return latest is not None and self.resume(latest)

    def start(self, link: Link, origin: Origin = _ANY_DEAL) -> None:
        """Begin a game. A link with an illegal move raises, and changes nothing."""
        game = Game(link, self.history.new_id())
        game.origin = origin
        # Unless the player made them, a link's moves may be anyone's, the solver's included.
        own = self.history.game_beginning_with(link) if link.moves else None
        if link.moves and not own:
            self.history.note_help(link.deal, link.rules)
        game.help = Help.SHOWN if game.ends_in_a_win else self._help_on(game)
        self._replace_game(game, own.summary.elapsed_ms if own else 0, Change.DEALT)

    def resume(self, game_id: int) -> bool:
        """Take up a stored game, and say whether it could be read."""
        if self._has_game and game_id == self.own_game.id:
            self.end_side_game()
            return True
        if loaded := self.history.open_game(game_id):
            self._replace_game(*loaded, Change.RESUMED)
        return loaded is not None

    def take_up(self, deal: int, rules: RuleSet, origin: Origin = _ANY_DEAL) -> None:
        """Resume the last game on a deal if it is unfinished, or else start one."""
        attempts = self.history.attempts(deal, rules)
        if not (attempts and not attempts[0].won and self.resume(attempts[0].id)):
            self.start(Link(deal, rules), origin)
        elif origin.daily and not self.own_game.origin.daily:
            self.own_game.origin = origin
            self._publish(Change.RESUMED)

    def take_back(self) -> None:
        """Return to the game that was set aside, as if it had never left the table."""
        if self.set_aside and (loaded := self.history.open_game(self.set_aside.id)):
            if self._only_opened:
                self.history.delete(self.own_game.id)
            else:
                self._put_away()
            self.set_aside, self._only_opened = None, False
            self._put_on_table(*loaded, Change.RESUMED)

    def show_side_game(
        self,
        game: Game,
        accepts: Callable[[Move], bool] | None = None,
        *,
        way_back: Callable[[], None] | None = None,
    ) -> None:
        """It can only be watched, unless `accepts` is there to let each move through or not.

        Undo calls `way_back` rather than go back past the position that it is shown in.
        """
        self.side_game, self._accepts = game, accepts
        self._way_back = _WayBack(game.cursor, way_back) if way_back else None
        self._publish(Change.JUMPED)

    def end_side_game(self) -> None:
        if self.side_game:
            self.side_game = None
            self._publish(Change.JUMPED)

    # Playing

    def play(self, *moves: Move) -> None:
        """Make moves that one Undo takes back. An illegal one raises, and changes nothing."""
        game = self.game
        if self.side_game and not (self._accepts and all(map(self._accepts, moves))):
            return
        if self.sends_safe_cards and not self.side_game:
            moves = (*moves, *safe_moves(reduce(Position.play, moves, game.position)))
        if game.ends_in_a_win and game.moves[game.cursor :] == list(moves):
            self._go_to(len(game.moves), Change.REDONE)  # the same win, not a second one
            return
        if self.side_game:
            game.play(moves)
        else:
            self._play_own(moves, keep_line=game.replayed_from is not None)
        self._publish(Change.PLAYED)

    def take_over(self, moves: Sequence[Move]) -> None:
        """Make shown moves the player's own. Those that waited to be redone stay in the history."""
        self.side_game = None
        self._play_own(moves, keep_line=self.own_game.can_redo, as_batch=False)
        self._forget_set_aside()
        self._publish(Change.JUMPED)

    def undo(self) -> None:
        game = self.game
        if self.set_aside and not self.side_game:
            self.take_back()
        elif self.side_game and self._way_back and game.cursor == self._way_back.cursor:
            self._way_back.take()
        elif game.can_undo:
            change = Change.UNDONE if game.cursor else Change.JUMPED
            game.undo()
            self._publish(change)

    def redo(self) -> None:
        if self.game.can_redo:
            self.game.redo()
            self._publish(Change.REDONE)

    def replay(self) -> None:
        self.end_side_game()
        if self.game.cursor:
            self.game.replay()
            self._forget_set_aside()
            self._publish(Change.JUMPED)

    def go_to(self, cursor: int) -> None:
        if cursor != self.game.cursor and 0 <= cursor <= len(self.game.moves):
            self._forget_set_aside()
            self._go_to(cursor, Change.JUMPED)

    # Help, time and statistics

    def note_help(self, help_given: Help = Help.SOLVER) -> None:
        """Help belongs to the deal and its rules. A win already made stays as it is."""
        game = self.own_game
        self.history.note_help(game.deal, game.rules)
        if help_given > game.help and not game.ends_in_a_win:
            game.help = help_given
            self._save()

    def note_dead_end(self) -> None:
        """The game counts as blocked, and its clock stops, until the player goes back."""
        if not self.side_game:
            self.own_game.note_dead_end()
            self._run_clock()
            self._save()

    def set_verdict_on_show(self, on_show: bool) -> None:
        """While the player is shown each verdict, any that is known counts as help."""
        self._verdict_on_show = on_show
        self._count_verdict_as_help()

    def set_attended(self, attended: bool) -> None:
        """Time only counts while the player is there."""
        self._attended = attended
        if self._has_game:
            self._run_clock()
            self._save()

    def reset_statistics(self) -> None:
        game = self.own_game
        game.counted &= not (game.ends_in_a_win or game.is_blocked)
        self._save()
        self.history.reset_statistics()

    def close(self) -> None:
        self.set_attended(False)
        self.analysis.stop()
        self.history.close()

    def _publish(self, change: Change) -> None:
        """What every change causes, in this order."""
        if change in (Change.PLAYED, Change.REDONE):
            self._forget_set_aside()
        self._run_clock()
        self._save()
        self.analysis.follow(None if self.side_game else self.own_game)
        self._count_verdict_as_help()
        self.change_count += 1
        self.changed.emit(change)

    def _go_to(self, cursor: int, change: Change) -> None:
        self.game.go_to(cursor)
        self._publish(change)

    def _replace_game(self, game: Game, elapsed_ms: int, change: Change) -> None:
        if self._has_game:
            leaving = self.own_game
            if leaving.moves and not leaving.ends_in_a_win and not self._only_opened:
                self.set_aside = SetAside(leaving.id, leaving.deal)
            self._put_away()
            if self.set_aside and self.set_aside.id == game.id:
                self.set_aside = None
        self._only_opened = change is Change.DEALT and self.set_aside is not None
        self._put_on_table(game, elapsed_ms, change)

    def _put_away(self) -> None:
        self.history.save(self.own_game.record(self.clock.elapsed_ms, left=True))

    def _put_on_table(self, game: Game, elapsed_ms: int, change: Change) -> None:
        if not game.ends_in_a_win:
            game.help = max(game.help, self._help_on(game))
        self.own_game, self.side_game, self._has_game = game, None, True
        self.clock.reset(elapsed_ms)
        self._publish(change)

    def _play_own(self, moves: Sequence[Move], *, keep_line: bool, as_batch: bool = True) -> None:
        """Play goes on as another game when the old line is to be kept, as a win always is."""
        old = self.own_game
        branches = old.ends_in_a_win or keep_line
        game = old.branch(self.history.new_id()) if branches else old
        game.play(moves, as_batch=as_batch)
        game.played, game.counted, game.played_at = True, True, time.time()
        if branches or game.ends_in_a_win:
            game.help = max(min(game.help, Help.SOLVER), self._help_on(game))
        if branches:
            self._put_away()
            self.own_game = game
            if old.cursor == 0:
                game.origin = old.origin.on(date.today())
            if old.cursor == 0 and old.ends_in_a_win:
                self.clock.reset(0)

    def _forget_set_aside(self) -> None:
        if not self.side_game:
            self.set_aside, self._only_opened = None, False

    def _help_on(self, game: Game) -> Help:
        return Help.SOLVER if self.history.had_help(game.deal, game.rules) else Help.NONE

    def _count_verdict_as_help(self) -> None:
        known = self.analysis.verdict in (Verdict.WINNABLE, Verdict.LOST)
        if self._verdict_on_show and known and not self.game.position.won:
            self.note_help()

    def _run_clock(self) -> None:
        game = self.own_game
        playing = game.played and not (game.ends_in_a_win or game.is_blocked or self.side_game)
        self.clock.set_running(self._attended and playing)

    def _save(self) -> None:
        self.history.save(self.own_game.record(self.clock.elapsed_ms))
