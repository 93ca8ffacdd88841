"""A player who follows the hints, without the window and its workers."""

from canfield.engine.advice.plans import make_plan
from canfield.engine.game import Game


def hinted_plans(link, *, one_plan=False):
    """The plan behind each hint. The last one has no move, unless the game is won."""
    game, rests, is_lost = Game(link), {}, False
    while not game.position.won:
        if game.seen not in rests:
            if one_plan and rests:
                return
            plan = make_plan(game.positions[0], game.link.moves, game.turned, is_lost)
            rests, is_lost = plan.rests(game.seen), plan.is_lost
        plan = rests[game.seen]
        yield plan
        if not plan.moves:
            return
        game.play(plan.moves[:1])
