"""What a success says is checked against the line that was played."""

import random
from itertools import accumulate

from canfield.rules import Pile, Position
from canfield.rules.moves import COLUMNS, DRAW
from canfield.rules.plain_moves import stock_cycle
from canfield.solver.puzzles.ideas import IdeaKind, ideas, main_idea
from canfield.solver.puzzles.puzzle import catalogue
from canfield.solver.puzzles.reach import is_solved, solutions, until_solved


def coming(position):
    return {it.waste[-1]: it for it in stock_cycle(position) if it.waste}


def is_uncovered(card, position):
    return any(column[-1:] == (card,) for column in position.columns)


def is_true(idea, start, line):
    kind, key, card, rival = idea
    positions = list(accumulate(line, Position.play, initial=start))
    plays = [it for it in zip(positions, line, positions[1:], strict=False) if it[1] != DRAW]
    of_card = [it for it in plays if it[0].lead_card(it[1]) == card]
    of_key = [it for it in plays if it[0].lead_card(it[1]) == key]
    built = [it for it, move, _ in of_card if move.target in COLUMNS and key in top(it, move)]

    def could_take(guest):
        fits = start.can_lie_on(guest, key)
        return fits and any(is_uncovered(key, it) and guest in coming(it) for it in positions)

    match kind:
        case IdeaKind.JOINED:
            joins = (it for it, move, _ in plays if it.empties_column(move) and top(it, move))
            return built and key.rank == start.base and any(joins)
        case IdeaKind.HELD:
            return any(it.can_go_up(key) for it in built)
        case IdeaKind.KEPT_PLACE:
            return built and could_take(rival)
        case IdeaKind.KEPT_CLEAR:
            return could_take(card) and any(it[1].target is Pile.FOUNDATION for it in of_key)
        case IdeaKind.BROUGHT:
            before, _, after = of_key[0]
            return of_card and card not in coming(before) and card in coming(after)
        case IdeaKind.LEFT:
            tops = (it for each in positions for it in stock_cycle(each) if it.waste[-1:] == (key,))
            afters = (
                it.play(move)
                for it in tops
                if card in it.stock + it.waste
                for move in it.moves_from(Pile.WASTE)
            )
            return of_card and any(card not in coming(it) for it in afters)
        case IdeaKind.UNCOVERED:
            return any(is_uncovered(key, it[2]) and not is_uncovered(key, it[0]) for it in of_card)


def top(position, move):
    return position.cards(move.target)[-1:] if move.target in COLUMNS else ()


def test_every_idea_is_true_and_the_main_one_has_the_puzzles_theme():
    kinds = set()
    for puzzle in catalogue()[::15]:
        start = puzzle.link.position()
        line = until_solved(puzzle.goal, start, puzzle.solution_moves)
        for idea in ideas(start, line):
            assert is_true(idea, start, line), (puzzle, idea)
            kinds.add(idea.kind)
        assert main_idea(puzzle.goal, start, line).theme is puzzle.theme, puzzle
    assert kinds == set(IdeaKind)


def test_the_ideas_of_a_line_that_wanders_are_true_too():
    luck, checked = random.Random(1), 0
    for puzzle in catalogue()[::31]:
        position = start = puzzle.link.position()
        line = ()
        while len(line) < 12 and not is_solved(puzzle.goal, start, position):
            line += (luck.choice(list(position.legal_moves())),)
            position = position.play(line[-1])
        if is_solved(puzzle.goal, start, position):
            continue
        for way in solutions(puzzle.goal, position)[-1:]:
            for idea in ideas(start, line + way):
                assert is_true(idea, start, line + way), (puzzle.number, line + way, idea)
                checked += 1
    assert checked > 30
