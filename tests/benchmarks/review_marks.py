"""How many of release 3.0's mistakes and blunders keep their mark, and with which causes.

It also checks what is said of each, and the coach's answer when it is tried again.
"""

from collections import Counter

from canfield.solver.coach.history import SeenHistory
from canfield.solver.review.judging import judge
from tests.cases import marked_in_release_3
from tests.wording.review_claims import check_move, check_tries


def main():
    kinds = Counter()
    for game, marks in marked_in_release_3():
        history = SeenHistory(game.positions()[0], game.moves)
        for ply, mark in marks.items():
            move = judge(history, ply)
            kinds[move.cause.kind if move.mark == mark else None] += 1
            if move.mark:
                check_move(game, move)
                check_tries(game, move)
    total, lost = kinds.total(), kinds.pop(None, 0)
    print(f"{total - lost} of {total} keep their mark: {1 - lost / total:.1%}.")
    for kind, count in kinds.most_common():
        print(f"{count / total:8.1%}  {kind}")


if __name__ == "__main__":
    main()
