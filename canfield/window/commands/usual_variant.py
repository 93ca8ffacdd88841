"""The variant of the next game, which a deal of the day leaves as it was."""

from canfield.engine.game import Game
from canfield.engine.session import Session
from canfield.rules import RULE_SETS, RuleSet
from canfield.window.settings import Settings


class UsualVariant:
    def __init__(self, session: Session, settings: Settings) -> None:
        self._session, self._settings = session, settings
        self._on_table: Game | None = None

    @property
    def rules(self) -> RuleSet:
        game = self._session.own_game
        usual = RULE_SETS.get(self._settings.now.usual_variant, game.rules)
        return usual if game.origin.daily else game.rules

    def choose(self, rules: RuleSet) -> None:
        if rules.name != self._settings.now.usual_variant:
            self._settings.change(usual_variant=rules.name)

    def follow(self) -> None:
        """A game only counts as it leaves: a link may yet turn out to be a deal of the day."""
        leaving, self._on_table = self._on_table, self._session.own_game
        if leaving and leaving is not self._on_table and not leaving.origin.daily:
            self.choose(leaving.rules)
