"""All that can happen to the game on the table."""

import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from canfield.engine.advice.analysis import Analysis
from canfield.engine.advice.automatic_moves import leading_draws, safe_moves
from canfield.engine.advice.coaching import Coaching
from canfield.engine.advice.progress import is_dead_end
from canfield.engine.advice.solver_help import SolverHelp
from canfield.engine.clock import Clock
from canfield.engine.day_finder import DayFinder
from canfield.engine.examiner import Examiner
from canfield.engine.game import Change, Game
from canfield.engine.history import GameHistory
from canfield.engine.jobs.runner import Jobs
from canfield.engine.side_game import SideGame
from canfield.rules import Card, Link, Move, Position, RuleSet
from canfield.storage.record import Disclosure, Help, Origin, Record

if TYPE_CHECKING:
    from canfield.engine.advice.hints import Hint

_ANY_DEAL = Origin()


class ShownMove(NamedTuple):
    """A move that is drawn on the table until the game changes."""

    move: Move
    cards: tuple[Card, ...] = ()
    """Those that its explanation speaks of."""
    is_mistake: bool = False


class Session(QObject):
    """Has no game until `resume_latest` succeeds or one is started.

    Every change ends in `_publish`. Views hear of it last, and in no particular order.
    """

    changed = Signal(Change)
    hint_changed = Signal()
    """`hint` has been shown or put away. Nothing else has changed."""
    found_lost = Signal()
    """The seen cards have turned out to prove the player's game lost. Nothing else has changed."""
    day_recognised = Signal()
    """The player's game has turned out to be a deal of the day. Nothing else has changed."""

    own_game: Game
    """The player's game, which is stored."""

    def __init__(self, folder: Path | None, parent: QObject | None = None) -> None:
        """Without a folder, games are only kept in memory."""
        super().__init__(parent)
        self.history = GameHistory(folder, self)
        self.jobs = Jobs(self)
        self.analysis = Analysis(self.jobs, self)
        self.coaching = Coaching(self.jobs, self.analysis, self)
        self.examiner = Examiner(self.history, self.jobs, self)
        self.solver_help = SolverHelp(
            self.analysis, self.examiner.review_of, self.history.was_announced_winnable, self
        )
        self.clock = Clock(self)
        self.day_finder = DayFinder(self.jobs, self._count_for_day)
        self.hint: ShownMove | None = None
        self.side_game: SideGame | None = None
        self.set_aside: SetAside | None = None
        self.change_count = 0
        self.sends_safe_cards = False
        """Whether each move is followed by the safe cards that it allows."""
        self._has_game = False
        self._attended = True
        self.clock.ticked.connect(self._save)
        self.coaching.proved_lost.connect(self._note_loss)
        self.solver_help.given.connect(self._record_help)
        self.history.reloaded.connect(self._follow_merge)

    @property
    def game(self) -> Game:
        """The game on the table."""
        return self.side_game or self.own_game

    @property
    def watching(self) -> bool:
        return self.side_game is not None and self.side_game.accepts is None

    @property
    def needs_strip(self) -> bool:
        return self.side_game is not None and self.side_game.shows_strip

    @property
    def hinted_move(self) -> Move | None:
        """The move that the player is being advised or asked to make."""
        if self.hint and not self.hint.is_mistake:
            return self.hint.move
        return self.side_game.asked_move if self.side_game else None

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo or bool(self.set_aside and not self.side_game)

    @property
    def is_helped(self) -> bool:
        """Whether the player's win was, or would be, one with help."""
        game = self.own_game
        return bool(game.help) or (
            not game.position.won and self.history.had_help(game.deal, game.rules)
        )

    @property
    def todays_deal_waits(self) -> bool:
        """Whether it is neither on the table nor played, under any rules."""
        today = date.today()
        on_table = self.own_game.origin.daily == today.isoformat()
        return not (on_table or self.history.games_of_day(today))

    # Changing games

    def resume_latest(self) -> bool:
        """Put the game of the last run back on the table, if there is one."""
        latest = self.history.latest()
        return latest is not None and self.resume(latest)

    def start(self, link: Link, origin: Origin = _ANY_DEAL) -> None:
        """Begin a game. A link with an illegal move raises, and changes nothing."""
        game = Game(link, self.history.new_id())
        game.origin = self.history.origin_today(link, origin)
        game.help = Help.SHOWN if game.ends_in_a_win else self.history.help_behind(link)
        game.first_sight = not game.help
        if self.history.gives_moves(link):
            self.history.note_disclosure(link.deal, Disclosure.GIVEN_MOVES)
        else:
            game.banked_cards = game.position.cards_up
        self._replace_game(game, self.history.time_spent_on(link), Change.DEALT)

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
            self._count_for_day(Link(deal, rules), date.fromisoformat(origin.daily))
        elif origin.level and not self.own_game.origin.level:
            self.own_game.origin = self.own_game.origin._replace(level=origin.level)
            self._publish(Change.RESUMED)

    def recognise_day(self) -> None:
        """For a game that came as a link or a number: it may be a deal of the day."""
        if not self.own_game.origin.daily:
            self.day_finder.look_up(Link(self.own_game.deal, self.own_game.rules))

    def take_back(self) -> None:
        """Return to the game that was set aside, as if it had never left the table."""
        if self.set_aside and (loaded := self.history.open_game(self.set_aside.id)):
            if self.set_aside.for_a_new_deal:
                self.history.delete(self.own_game.id)
            else:
                self._put_away()
            self.set_aside = None
            self._put_on_table(*loaded, Change.RESUMED)

    def show_side_game(self, game: SideGame) -> None:
        self.side_game = game
        self.history.note_disclosure(game.deal, Disclosure.GIVEN_MOVES)
        self._publish(Change.JUMPED)

    def end_side_game(self) -> None:
        if self.side_game:
            self.side_game = None
            self._publish(Change.JUMPED)

    # Playing

    def play(self, *moves: Move) -> None:
        """Make moves that one Undo takes back. An illegal one raises, and changes nothing."""
        game = self.game
        if self.side_game and not self.side_game.allows(moves):
            return
        if self.sends_safe_cards and not self.side_game:
            moves = (*moves, *safe_moves(reduce(Position.play, moves, game.position)))
        if game.ends_in_a_win and game.moves[game.cursor :] == list(moves):
            game.go_to(len(game.moves))  # the same win, not a second one
            self._publish(Change.REDONE)
            return
        if self.side_game:
            game.play(moves)
        else:
            self._play_own(moves, keep_line=game.replayed_from is not None)
        self._publish(Change.PLAYED)

    def take_over(self, moves: Sequence[Move]) -> None:
        """Make shown moves the player's own. Those that waited to be redone stay in the history."""
        self.side_game = self.set_aside = None
        self._play_own(moves, keep_line=self.own_game.can_redo, as_batch=False)
        self._publish(Change.JUMPED)

    def undo(self) -> None:
        game, side = self.game, self.side_game
        if self.set_aside and not side:
            self.take_back()
        elif side and side.way_back and side.cursor == side.first_ply:
            side.way_back()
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
            self.game.go_to(cursor)
            self._forget_set_aside()
            self._publish(Change.JUMPED)

    def ask_hint(self, answer: Callable[["Hint | None"], None]) -> None:
        """Show the best move or, while one is on show, the next. The game is no longer perfect."""

        def give(hint: "Hint | None") -> None:
            if hint:
                self.note_hint(*leading_draws(hint.plan) or hint.plan[:1])
                self.show_hint(ShownMove(hint.plan[0], hint.explanation.cards))
            answer(hint)

        self.coaching.ask_hint(self.hinted_move, give)

    def note_hint(self, *moves: Move) -> None:
        """The deal number keeps the fact, since a game without moves is not kept."""
        self.own_game.note_hint(moves)
        self.history.note_disclosure(self.own_game.deal, Disclosure.HINT)
        self._save()

    def show_hint(self, hint: ShownMove | None) -> None:
        self.hint = hint
        self.hint_changed.emit()

    # Time and statistics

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
        self.day_finder.finish()
        self.set_attended(False)
        self.examiner.stop()
        self.jobs.stop()
        self.history.close()

    def _publish(self, change: Change) -> None:
        """What every change causes, in this order."""
        own, side, self.hint = self.own_game, self.side_game, None
        if change in (Change.PLAYED, Change.REDONE):
            self._forget_set_aside()
        if side and side.is_solution and side.position.won and not own.ends_in_a_win:
            own.help = Help.SHOWN
        if not (side or own.is_blocked) and is_dead_end(own):
            own.note_dead_end()
        if self.game.rules.reserve_face_up:
            self.history.note_disclosure(self.game.deal, Disclosure.RESERVE)
        self._run_clock()
        self._save()
        self.analysis.follow(None if side else own)
        self.coaching.follow(None if side else own)
        self.solver_help.follow(None if side else own)
        self.change_count += 1
        self.changed.emit(change)

    def _note_loss(self) -> None:
        self.own_game.note_dead_end()
        self._run_clock()
        self._save()
        self.show_hint(None)
        self.found_lost.emit()

    def _replace_game(self, game: Game, elapsed_ms: int, change: Change) -> None:
        if self._has_game:
            dealt = change is Change.DEALT
            self.set_aside = set_aside_for(game, self.own_game, self.set_aside, just_dealt=dealt)
            self._put_away()
        self._put_on_table(game, elapsed_ms, change)

    def _follow_merge(self) -> None:
        """The game on the table may have gone further on another computer."""
        if not self._has_game:
            return
        self._save()  # a file that has taken the database's place may lack it
        successor = self.history.successor_of(self.own_game)
        if successor is not None and (loaded := self.history.open_game(successor)):
            self.set_aside = None
            self._put_on_table(*loaded, Change.RESUMED)

    def _put_away(self) -> None:
        self._store(self.own_game.record(self.clock.elapsed_ms, left=True))

    def _put_on_table(self, game: Game, elapsed_ms: int, change: Change) -> None:
        self.own_game, self.side_game, self._has_game = game, None, True
        self.clock.reset(elapsed_ms)
        self._publish(change)

    def _play_own(self, moves: Sequence[Move], *, keep_line: bool, as_batch: bool = True) -> None:
        """Play goes on as another game when the old line is to be kept, as a win always is."""
        old = self.own_game
        branches = old.ends_in_a_win or keep_line
        game = old.branch(self.history.new_id()) if branches else old
        help_given = self._help_for_next_move(branches=branches)
        if not branches and old.can_redo:
            self.history.note_undone_moves(old)
        game.play(moves, as_batch=as_batch)
        game.help = min(help_given, Help.SOLVER) if game.ends_in_a_win else help_given
        game.first_sight &= not game.help and self.history.is_at_first_sight(game)
        if game.banked_cards and not self.history.had_help(game.deal, game.rules):
            game.banked_cards = max(game.banked_cards, game.position.cards_up)
        if not game.played:
            game.begun_on = date.today().isoformat()
            game.origin = self.history.origin_today(game.link, game.origin)
        game.played, game.counted, game.played_at = True, True, time.time()
        if branches:
            self._put_away()
            self.own_game = game
            if old.cursor == 0 and old.ends_in_a_win:
                self.clock.reset(0)

    def _help_for_next_move(self, *, branches: bool) -> Help:
        game = self.own_game
        # The moves that a link gave may be among those that are now left behind.
        if branches or (game.can_redo and game.help is Help.SOLVER):
            return self.history.help_behind(game.link)
        if game.help or game.is_blocked:  # no help can change what follows a dead end
            return game.help
        return Help.SOLVER if self.history.had_help(game.deal, game.rules) else Help.NONE

    def _record_help(self, about: Game) -> None:
        """A game that is over stays as it is, until the player goes back and plays on."""
        self.history.note_disclosure(about.deal, Disclosure.HELP)
        game = self.own_game
        if game.deal == about.deal and game.is_under_way and not game.help:
            game.help = Help.SOLVER
            self._save()

    def _count_for_day(self, link: Link, day: date) -> None:
        origin = self.history.origin_today(link, Origin(daily=day.isoformat()))
        self.history.note_day(link, day, late=origin.late)
        game = self.own_game
        if (game.deal, game.rules) == (link.deal, link.rules) and not game.origin.daily:
            game.origin = origin._replace(level=game.origin.level)
            self._save()
            self.day_recognised.emit()

    def _forget_set_aside(self) -> None:
        if not self.side_game:
            self.set_aside = None

    def _run_clock(self) -> None:
        game = self.own_game
        playing = game.played and not (game.ends_in_a_win or game.is_blocked or self.side_game)
        self.clock.set_running(self._attended and playing)

    def _store(self, record: Record) -> None:
        self.history.save(record)
        if record.summary.is_finished:
            self.examiner.put_first(record.summary.id)

    def _save(self) -> None:
        self._store(self.own_game.record(self.clock.elapsed_ms))


class SetAside(NamedTuple):
    """It lasts for as long as the game in its place has had no move."""

    id: int
    deal: int
    for_a_new_deal: bool
    """Whether the game in its place was only just dealt, and so is not worth keeping."""


def set_aside_for(
    coming: Game, leaving: Game, earlier: SetAside | None, *, just_dealt: bool
) -> SetAside | None:
    """What Undo returns to once one game has replaced another.

    Going through several new deals keeps the way back to the game that came before them all.
    """
    only_looked_at = earlier is not None and earlier.for_a_new_deal
    if leaving.moves and not leaving.ends_in_a_win and not only_looked_at:
        return SetAside(leaving.id, leaving.deal, just_dealt)
    if earlier and earlier.id != coming.id:
        return earlier._replace(for_a_new_deal=just_dealt)
    return None
