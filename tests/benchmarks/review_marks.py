"""Whether the marks that the review gives to careless games are deserved."""

from statistics import fmean, stdev

from canfield.rules import Link, deal
from canfield.solver.review.task import review
from tests.solver.coach.players import careless_game, coached_game

DEALS = range(2_000_001, 2_000_081)


def coach_wins(number, moves):
    return Link(number, moves=coached_game(deal(number), moves)).position().won


def main():
    stated, measured = [], []
    for number in DEALS:
        moves = tuple(careless_game(deal(number), number))
        *_, result = review(Link(number, moves=moves))
        for move in result.moves:
            if move.mark:
                stated.append(move.given_away)
                before, after = moves[: move.ply - 1], moves[: move.ply]
                measured.append(coach_wins(number, before) - coach_wins(number, after))
    margin = 1.96 * stdev(measured) / len(measured) ** 0.5
    print(
        f"{len(stated)} marked moves are said to give away {fmean(stated):.1%} each. Taking over "
        f"before one rather than after it, the coach gains {fmean(measured):.1%} ± {margin:.1%}."
    )


if __name__ == "__main__":
    main()
