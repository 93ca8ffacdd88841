"""The positions of one deal that may be puzzles.

After a look through the stock, each card of the reserve is freed in the fewest steps, with a few
cards sent up in between. This is searched as sets of cards, which is many times quicker than by
the rules. Obvious play takes over once no card is hidden, and is put right where it fails.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from canfield.rules import Link, Move, Pile, Position, deal
from canfield.rules.moves import DRAW
from canfield.solver.dealing.sensible_player import chances
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.puzzles.puzzle import Goal
from canfield.solver.puzzles.reach import first_lost, nearest_ways_out, plain_view, solutions
from canfield.solver.search.bitset.card_sets import number_cards
from canfield.solver.search.bitset.set_view import LEFT, STEPS, UP, Node, SetView
from canfield.solver.search.bitset.winning_line import write_out

_FIRST_PASS = (DRAW,) * 13
_MOST_POSITIONS = 600  # nobody would find a way out that lies further
_GOES_UP = 0.8  # the chance that one more card goes up before the reserve is attended to
_KNOWN_RESERVE = 2  # cards
_MOST_CARDS_TO_DRAW = 12  # where the goal is the win


class Candidate(NamedTuple):
    link: Link
    position: Position
    goal: Goal

    def after(self, moves: Iterable[Move]) -> "Candidate":
        link = self.link._replace(moves=(*self.link.moves, *moves))
        played = link.moves[len(self.link.moves) :]
        *_, position = accumulate(played, Position.play, initial=self.position)
        return Candidate(link, position, self.goal)


def candidates(number: int, goal: Goal) -> Iterator[Candidate]:
    game, luck = Candidate(Link(number), deal(number), goal).after(_FIRST_PASS), chances(number)
    while len(game.position.reserve) > _KNOWN_RESERVE:
        view, way_out = plain_view(number_cards(game.position)), None
        for start in dict.fromkeys((_after_cards_up(view, luck), view.start())):
            if way_out and goal is Goal.WIN:
                break
            if ways := nearest_ways_out(view.successors, start, _MOST_POSITIONS):
                way_out = way_out or ways[0]
                if goal is Goal.RESERVE and len(ways[0][STEPS]) > len(start[STEPS]) + 1:
                    yield game.after(write_out(view.numbered, start[STEPS]))
        if not way_out:
            return
        game = game.after(write_out(view.numbered, way_out[STEPS]))
    if goal is Goal.WIN:
        yield from _endings(game)


def _after_cards_up(view: SetView, luck: Iterator[float]) -> Node:
    node = view.start()
    while next(luck) < _GOES_UP:
        ups = [it for it in view.successors(node) if it[STEPS][-1] >= UP and it[LEFT] == node[LEFT]]
        if not ups:
            break
        node = min(ups)
    return node


def _endings(game: Candidate) -> Iterator[Candidate]:
    while (ending := _last_chance(game)) and (wins := solutions(Goal.WIN, ending.position)):
        yield ending
        from_waste = [ply for ply, move in enumerate(wins[0], 1) if move.source is Pile.WASTE]
        if not from_waste:
            return
        game = ending.after(wins[0][: from_waste[0]])


def _last_chance(game: Candidate) -> Candidate | None:
    """Just after obvious play's last harmless move of a card, so that no easy moves come first."""
    played = list(obvious_play(game.position))
    moves, positions = [it[0] for it in played], [game.position, *(it[1] for it in played)]
    near = [it for it in positions if len(it.stock + it.waste) <= _MOST_CARDS_TO_DRAW]
    if not near or near[-1].won or (lost := first_lost(Goal.WIN, near)) == 0:
        return None
    ply = len(moves) if lost is None else len(moves) - len(near) + lost
    while ply and moves[ply - 1] == DRAW:
        ply -= 1
    return game.after(moves[:ply])
