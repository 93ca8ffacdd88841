import pytest


@pytest.fixture
def after_playing(launch):
    def after_playing(game, **options):
        player = launch(game._replace(moves=()), animation="none", **options)
        player.session.play(*game.moves[:-2])
        for move in game.moves[-2:]:
            player.session.play(move)
        return player

    return after_playing
