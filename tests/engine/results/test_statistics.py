from canfield.engine.advice.solver_help import Question
from canfield.engine.results.tally import Statistics, Streaks, Totals
from canfield.engine.side_game import SideGame
from canfield.rules import RULE_SETS
from canfield.rules.moves import DRAW
from canfield.storage.outcomes import WINS, Outcome
from canfield.storage.record import Help
from tests.cases import ALMOST_WON, BLOCKED, WIN, link
from tests.histories import result
from tests.stored import summaries


def score(sitting):
    stats = Totals.of(sitting.statistics().deals)
    return stats.played, stats.won


def test_quitting_is_no_loss(sit):
    first = sit()
    first.play_game(link(1, "s"))
    first.session.close()
    assert score(sit()) == (0, 0)


def test_leaving_a_game_for_another_is_a_loss_until_it_is_won(sit):
    sitting = sit()
    sitting.play_game(ALMOST_WON)
    sitting.session.start(link(2))
    assert score(sitting) == (1, 0)
    sitting.session.resume(summaries(sitting.history)[1].id)
    sitting.play(WIN.moves[-1:])
    assert score(sitting) == (1, 1)


def test_a_deal_with_no_move_made_is_not_played(sit):
    sitting = sit()
    for game in (link(1), link(2, "s"), WIN, link(3)):
        sitting.session.start(game)
    assert score(sitting) == (0, 0)


def test_closing_during_the_automatic_finish_is_a_win(launch, sit):
    player = launch(link(WIN.deal))
    for move in WIN.moves:
        player.session.play(move)
    assert player.table.celebrating
    player.quit()
    assert sit().counted() == [Outcome.WON]


def test_undoing_or_replaying_a_win_gives_no_second_win_and_no_loss(sit):
    sitting = sit()
    sitting.play_game(WIN)
    sitting.session.undo()
    assert score(sitting) == (1, 1)
    sitting.session.redo()
    sitting.session.undo()
    sitting.play(WIN.moves[-1:])
    assert sitting.stored() == [WIN]
    sitting.session.replay()
    sitting.play(WIN.moves)
    sitting.play_game(WIN)
    sitting.play_game(link(WIN.deal, "s"))
    sitting.session.start(link(2))
    assert sitting.counted() == [Outcome.WON]
    assert sitting.statistics().fastest.id == summaries(sitting.history)[-1].id


def test_a_helped_win_is_told_apart_and_sets_no_record(sit):
    sitting = sit()
    sitting.play_game(ALMOST_WON)
    sitting.peek()
    sitting.play(WIN.moves[-1:])
    assert sitting.counted() == [Outcome.WON_WITH_HELP]
    assert sitting.statistics().fastest is None


def test_help_asked_after_a_win_does_not_spoil_it(sit):
    sitting = sit()
    sitting.play_game(WIN)
    sitting.session.undo()
    sitting.peek()
    assert sitting.counted() == [Outcome.WON]


def test_a_solution_watched_to_its_end_is_no_win_and_a_win_by_hand_is_a_helped_one(sit):
    sitting = sit()
    sitting.play_game(ALMOST_WON)
    solution = SideGame.continuing(ALMOST_WON, sitting.ask(Question.HOW_TO_WIN).line)
    solution.is_solution = True
    sitting.session.show_side_game(solution)
    sitting.session.go_to(len(solution.moves))
    sitting.session.start(link(2))
    assert sitting.counted() == [Outcome.SHOWN]
    sitting.session.undo()
    sitting.play(WIN.moves[-1:])
    assert sitting.counted() == [Outcome.WON_WITH_HELP]


def test_help_on_an_untouched_deal_is_not_forgotten(sit):
    first = sit()
    first.session.start(link(WIN.deal))
    first.peek()
    first.play_game(link(2, "s"))
    first.session.close()
    second = sit()
    second.play_game(WIN)
    assert second.game.help is Help.SOLVER
    second.play_game(WIN._replace(rules=RULE_SETS["classic"], moves=(DRAW,)))
    assert second.game.help is Help.SOLVER


def test_help_taken_while_replaying_a_won_game_counts_for_the_next_win_only(sit):
    sitting = sit()
    sitting.play_game(WIN)
    sitting.session.replay()
    sitting.peek()
    sitting.play(WIN.moves)
    assert [game.help for game in summaries(sitting.history)] == [Help.SOLVER, Help.NONE]


def test_a_links_moves_are_help_unless_they_are_the_players_own(sit):
    sitting = sit()
    sitting.play_game(link(1, "r3,s"))
    sitting.session.start(link(1, "r3"))
    assert sitting.game.help is Help.NONE
    sitting.session.start(link(1, "32"))
    assert sitting.game.help is Help.SOLVER


def test_help_had_in_a_later_game_follows_the_deal_into_an_earlier_one(sit):
    sitting = sit()
    sitting.play_game(ALMOST_WON)
    sitting.play_game(link(WIN.deal, "s"))
    sitting.peek()
    sitting.session.resume(summaries(sitting.history)[1].id)
    sitting.play(WIN.moves[-1:])
    assert sitting.counted() == [Outcome.WON_WITH_HELP]


def test_a_deal_that_is_started_over_is_no_loss_while_it_is_played(sit):
    sitting = sit()
    sitting.play_game(link(1, "s"))
    sitting.play_game(link(1, "r3"))
    assert score(sitting) == (0, 0)
    sitting.session.start(link(2))
    assert score(sitting) == (1, 0)


def test_each_rule_set_has_its_own_figures(sit):
    sitting = sit()
    sitting.play_game(link(1, "s", "classic"))
    sitting.play_game(WIN)
    assert sitting.counted() == [Outcome.WON]
    assert sitting.counted(RULE_SETS["classic"]) == [Outcome.ABANDONED]


def streaks(*games):
    """Each game is an outcome on a deal of its own, or an outcome and a deal."""
    pairs = [it if isinstance(it, tuple) else (it, -place) for place, it in enumerate(games, 1)]
    return Statistics(
        result(outcome, id=place, played_at=place, begun_at=place, deal=deal)._replace(
            abandoned=outcome not in WINS
        )
        for place, (outcome, deal) in enumerate(pairs, 1)
    ).streaks


def test_a_streak_counts_wins_without_help_and_only_a_loss_breaks_it():
    won, helped, impossible = Outcome.WON, Outcome.WON_WITH_HELP, Outcome.IMPOSSIBLE
    for loss in (Outcome.BLOCKED, Outcome.ABANDONED, Outcome.SHOWN):
        found = streaks(won, helped, won, impossible, won, loss, won, won, impossible)
        assert found == Streaks(2, 3, best_set_by=5)
        assert streaks(won, loss) == Streaks(0, 1, best_set_by=1)


def test_winning_an_old_loss_joins_no_streaks_but_starting_over_at_once_breaks_none():
    won, lost = Outcome.WON, (Outcome.BLOCKED, 7)
    assert streaks(won, won, lost, won, (Outcome.WON_WITH_HELP, 7))[:2] == (1, 2)
    assert streaks(won, won, lost, won, (won, 7), (won, 7))[:2] == (2, 2)
    assert streaks(won, won, lost, (won, 7))[:2] == (3, 3)


def test_a_reset_keeps_the_games_and_the_one_in_progress_still_counts(sit):
    sitting = sit()
    sitting.play_game(link(1, "s"))
    sitting.play_game(ALMOST_WON)
    sitting.session.reset_statistics()
    assert (score(sitting), len(sitting.stored())) == ((0, 0), 2)
    sitting.play(WIN.moves[-1:])
    assert score(sitting) == (1, 1)


def test_a_reset_takes_in_the_blocked_game_on_the_table(sit):
    sitting = sit()
    sitting.play_game(BLOCKED)
    assert sitting.counted() == [Outcome.BLOCKED]
    sitting.session.reset_statistics()
    assert sitting.counted() == []
