"""Its wins are the only proof that a deal of the day can be won, so each move must be legal."""

from random import Random

import pytest

from canfield.rules import deal
from canfield.rules.moves import DRAW
from canfield.solver.dealing.sensible_player import _Player, chances
from canfield.solver.search.any_rules.numbering import numbering_of
from tests.solver.small_games import RULE_NAMES, late_position, rule_sets


def refereed(action):
    def act(player, **options):
        player.catch_up()
        acted = action(player, **options)
        player.catch_up()
        return acted

    return act


class RefereedPlayer(_Player):
    """Plays as usual, while a real `Position` follows each change of its piles."""

    _play_reserve = refereed(_Player._play_reserve)
    _play_waste = refereed(_Player._play_waste)
    _send_up = refereed(_Player._send_up)
    _join_columns = refereed(_Player._join_columns)
    _dig = refereed(_Player._dig)

    def __init__(self, position, luck):
        super().__init__(position, luck)
        self.real, self.real_piles = position, piles_of(position)

    def catch_up(self):
        piles = list(map(bytes, (self._reserve, self._waste, self._stock, *self._columns)))
        if piles != self.real_piles:
            after = next((it for it in next_positions(self.real) if piles_of(it) == piles), None)
            assert after, f"no legal move does what the player did in {self.real}"
            self.real, self.real_piles = after, piles


def piles_of(position):
    piles = position.reserve, position.waste, position.stock, *position.columns
    return list(map(numbering_of(position).numbers, piles))


def next_positions(position):
    """The player draws as soon as it has turned the waste over, and does the finish itself."""
    if position.refusal(DRAW) is None:
        yield (drawn := position.play(DRAW))
        if not position.stock:
            yield drawn.play(DRAW)
    for move in position.legal_moves():
        yield position.stages(move)[0]


@pytest.mark.parametrize("name", RULE_NAMES)
def test_every_move_is_legal_and_a_win_is_a_real_one(name):
    chance, luck, results = Random(name), chances(1), set()
    starts = [deal(chance.randint(1, 10**6), rules) for rules in rule_sets(chance, name, 4)]
    starts += [late_position(chance, rules, 30) for rules in rule_sets(chance, name, 10)]
    for start in starts:
        player = RefereedPlayer(start, luck)
        won = player.play()
        assert won == player.real.won, start
        results.add(won)
    assert results == {True, False}
