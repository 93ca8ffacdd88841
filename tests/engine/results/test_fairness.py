"""No help, hint, replay or change of variant improves a result."""

from random import Random

import pytest

from canfield.rules import RULE_SETS, STANDARD, Link, deal
from canfield.rules.moves import DRAW
from canfield.rules.rule_sets import CASINO
from canfield.solver import solve
from canfield.storage.outcomes import Outcome
from tests.cases import WIN
from tests.stored import summaries

SUPERIOR = RULE_SETS["superior"]
VARIANTS = (STANDARD, CASINO, SUPERIOR)


@pytest.fixture(scope="module")
def wins():
    """A winning line for a few deals. Casino's 10 is one of the rare ones."""
    games = [*(Link(number) for number in range(1, 13)), Link(10, CASINO)]
    lines = {it: solve(deal(it.deal, it.rules), max_positions=2000).moves for it in games}
    return {game: moves for game, moves in lines.items() if moves}


def figures(sitting):
    """More is better in each."""
    tally, history = sitting.tally(), sitting.history
    found = {"bank": tally.bank(CASINO).total}
    found["best score"] = max(tally.bank(CASINO).scores.values(), default=-47)
    found["perfect"] = sum(history.merit(game.id).perfect for game in summaries(history))
    for rules in VARIANTS:
        statistics = tally.statistics(rules)
        found[rules.name, "streak"], found[rules.name, "best streak"], _ = statistics.streaks
        found[rules.name, "time"] = -statistics.fastest.elapsed_ms if statistics.fastest else -1e9
    return found


class Gambler:
    """Plays at random, and keeps an account of its own of what it has learnt of each deal."""

    def __init__(self, sitting, wins, seed):
        self.sitting, self.session, self.wins = sitting, sitting.session, wins
        self.random = Random(seed)
        self.peeked, self.hinted, self.first_games, self.first_bets = set(), set(), {}, {}
        self.session.start(next(iter(wins)))

    def peek(self):
        self.sitting.peek()
        self.peeked.add(self.session.game.deal)

    def hint(self):
        if move := next(iter(self.session.game.position.legal_moves()), None):
            self.session.note_hint(move)
            self.hinted.add(self.session.game.deal)

    def replay(self):
        self.session.replay()

    def replay_an_old_deal(self):
        game = self.random.choice(summaries(self.sitting.history))
        self._start(Link(game.deal, game.rules))

    def change_variant(self):
        """Half the time, only for a look."""
        game = self.session.game
        self._start(Link(game.deal, self.random.choice(VARIANTS)))
        if self.random.random() < 0.5:
            self._start(Link(game.deal, game.rules))

    def new_deal(self):
        self._start(self.random.choice([*self.wins, Link(10, CASINO), Link(2, CASINO)]))

    def undo(self):
        self.session.undo()

    def play(self):
        """Along a winning line if it is on one, each time faster."""
        game = self.session.game
        line = self.wins.get(Link(game.deal, game.rules), ())
        is_on_line = line[: game.cursor] == game.link.moves
        moves = line[game.cursor :][: self.random.choice([3, 999, 999])] if is_on_line else ()
        if moves := moves or list(game.position.legal_moves())[:1]:
            if not game.ends_in_a_win:  # whose clock has stopped
                self.session.clock.reset(10**7 - 5000 * self.session.change_count)
            self.session.play(*moves)
            self.first_games.setdefault(game.deal, self.session.game.id)
            if game.rules is CASINO:
                self.first_bets.setdefault(game.deal, self.session.game.id)

    def _start(self, link):
        self.session.start(link)
        if link.rules is SUPERIOR:
            self.peeked.add(link.deal)


def gamble(sitting, wins, seed):
    """Yields the kinds of figure that were rightly raised."""
    player = Gambler(sitting, wins, seed)
    aids = [
        player.peek,
        player.hint,
        player.replay,
        player.replay_an_old_deal,
        player.change_variant,
    ]
    actions = [*aids, player.undo, *[player.new_deal] * 3, *[player.play] * 6]
    after = figures(sitting)
    for _ in range(50):
        action, before = player.random.choice(actions), after
        action()
        after, game = figures(sitting), sitting.game
        raised = {it if isinstance(it, str) else it[1] for it in after if after[it] > before[it]}
        if action in aids:
            assert not raised, (seed, action)
        if action == player.play:
            if game.deal in player.hinted or player.first_games.get(game.deal) != game.id:
                assert raised.isdisjoint({"perfect", "time"}), seed
            if player.first_bets.get(game.deal) != game.id:
                assert raised.isdisjoint({"bank", "best score"}), seed
            if game.deal in player.peeked and game.rules is not SUPERIOR:
                assert raised <= {"streak"}, seed
                # Going back to the deal that was just left, as Undo does, puts its loss off.
                assert not raised or len(sitting.history.attempts(game.deal, game.rules)) > 1, seed
            yield from raised


def test_only_moves_improve_a_result_and_only_as_far_as_they_are_the_players_own(sit, wins):
    raised = {kind for seed in range(30) for kind in gamble(sit(None), wins, seed)}
    assert raised == {"bank", "best score", "perfect", "streak", "best streak", "time"}


def is_perfect(sitting):
    return sitting.history.merit(sitting.game.id).perfect


def test_a_reserve_seen_face_up_is_help_under_the_other_rules(sit):
    sitting = sit()
    sitting.session.start(Link(WIN.deal, SUPERIOR))
    assert not sitting.session.is_helped
    sitting.play_game(WIN)
    assert (sitting.counted(), is_perfect(sitting)) == ([Outcome.WON_WITH_HELP], False)


def test_a_hint_before_the_first_move_outlasts_the_game_that_had_it(sit):
    first = sit()
    first.session.start(Link(WIN.deal))
    assert first.hint()
    first.session.start(Link(2))
    first.session.close()
    second = sit()
    second.play_game(WIN)
    assert (second.counted(), is_perfect(second)) == ([Outcome.WON], False)
    assert second.statistics().fastest is None


def test_a_win_repeated_from_memory_sets_no_best_time(sit):
    sitting = sit()
    sitting.session.start(Link(WIN.deal))
    sitting.session.clock.reset(600_000)
    sitting.play(WIN.moves)
    sitting.session.replay()
    sitting.play(WIN.moves)
    assert len(sitting.stored()) == 2
    assert sitting.statistics().fastest.elapsed_ms >= 600_000


def test_a_hinted_run_of_draws_is_one_hint_and_none_of_them_is_the_players_choice(sit):
    sitting = sit(None)
    sitting.session.start(Link(3))
    sitting.session.note_hint(DRAW, DRAW, DRAW)
    sitting.play("s,s,s,s")
    assert (sitting.game.hints, sitting.game.hinted) == (1, {1, 2, 3})
