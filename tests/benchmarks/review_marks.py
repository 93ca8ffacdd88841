"""How many of release 3.0's mistakes and blunders keep their mark, and with which causes."""

import json
from collections import Counter

from canfield.solver.coach.history import SeenHistory
from canfield.solver.review.judging import judge
from tests.cases import DATA, link


def main():
    kinds = Counter()
    lines = (DATA / "marks-of-release-3.jsonl").read_text("utf-8").splitlines()
    for case in map(json.loads, lines):
        game = link(case["deal"], case["moves"], case["rules"])
        history = SeenHistory(game.positions()[0], game.moves)
        for ply, mark in case["marks"].items():
            move = judge(history, int(ply))
            kinds[move.cause.kind if move.mark == mark else None] += 1
    total, lost = kinds.total(), kinds.pop(None, 0)
    print(
        f"In {len(lines)} games, {total - lost} of {total} keep their mark: {1 - lost / total:.1%}."
    )
    for kind, count in kinds.most_common():
        print(f"{count / total:8.1%}  {kind}")


if __name__ == "__main__":
    main()
