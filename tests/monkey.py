"""A seeded monkey that does everything to the real window, at the worst moments.

python -m tests.monkey EVENTS [SEED]
"""

import os
import shutil
import sys
import tempfile
from collections import Counter, deque
from contextlib import ExitStack
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QProcess, Qt
from PySide6.QtGui import QAccessible, QColor, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from canfield.language import LANGUAGES
from canfield.rules import RULE_SETS
from canfield.storage.played_lines import branch_holding, was_undone
from canfield.table.art import BACKS, TABLES
from canfield.window.actions import Command, UseLanguage
from canfield.window.launch.application import start_qt
from canfield.window.panel.tool import Tool
from canfield.window.settings import PACES
from canfield.window.widgets.buttons import Emphasis, FeltButton
from tests.cases import ALMOST_WON, BURIED_BASE, LONG_COLUMN, WIN, link
from tests.monkey_screens import ScreenActs, on_show
from tests.player import LEFT, NO_MODIFIER, Player, wait
from tests.stored import locked, on_disk

KEYS = (
    "Left",
    "Right",
    "Up",
    "Down",
    "Space",
    "Return",
    "Esc",
    "Tab",
    "Home",
    "End",
    "Ctrl+Z",
    "Ctrl+Y",
    "Shift+H",
    *"ADHGMSFRW1234",
)
ENDING_THE_RUN = (Command.QUIT, Command.CLOSE, Command.MINIMISE)
SWITCHES = (
    "four_colours",
    "large_indices",
    "left_handed",
    "memory_aid",
    "hide_clock",
    "show_odds",
    "sends_safe_cards",
)
MOST_PROCESSES = 2


class Monkey:
    def __init__(self, player, folder, scratch, seed, *, long_run=False):
        """A long run spends more time in the tools, and also does what takes seconds."""
        self.folder, self.random = folder, Random(seed)
        self.screens = ScreenActs(self, scratch)
        self.fingers = {}
        self.mouse_down = False
        self.acts = {
            self.press_or_release: 10,
            self.move: 10,
            self.click: 8,
            self.double_click: 3,
            self.right_click: 1,
            self.finger: 10,
            self.good_move: 16,
            self.key: 16,
            self.screen_reader_action: 2,
            self.command: 3,
            self.panel_button: 2,
            self.slip: 0.5,
            self.second_launch: 0.3,
            self.change_variant: 1.5,
            self.lock_or_unlock: 0.2,
            self.delete_the_folder: 0.02,
            self.resize: 1,
            self.restyle: 0.5,
            self.change_theme: 0.2,
            self.open_a_late_game: 1,
            self.change_language: 0.3,
            self.pause: 6,
            **self.screens.acts,
        }
        if long_run:
            self.acts |= {self.command: 8, self.panel_button: 10, self.change_language: 1}
            self.acts |= {self.quit_and_come_back: 0.4, **self.screens.acts_of_a_long_run}
        self.lock = None
        self.won_ids = set()
        self.events_by_rules = Counter()
        self.reached = Counter()
        """How often each screen has come up."""
        self.showing = set()
        self.last_acts = deque(maxlen=12)
        self.played_elsewhere = set()
        self.played = {}
        """The moves of each game that was played, as last seen."""
        self._sit_down(player)

    def run(self, events):
        for _ in range(events):
            self.events_by_rules[self.player.game.rules.name] += 1
            (act,) = self.random.choices(list(self.acts), list(self.acts.values()))
            self.last_acts.append(f"{act.__name__} in {sorted(self.showing)}")
            act()
            self.look()
            self._close_dialog()
            QCoreApplication.processEvents()
            self.look()
            if self.random.random() < 0.03:
                self.check()
        if self.lock:
            self.lock_or_unlock()
        self.player.window.handlers.dialogs.stop_transfer()
        self.check()
        self._check_no_game_is_lost()

    def look(self):
        """Note what is on show, and check what must hold at every moment."""
        player, showing = self.player, set(on_show(self.player))
        self.reached.update(showing - self.showing)
        self.showing = showing
        assert player.session.side_game is (player.tool.shown if player.tool else None)
        buttons = player.window.panel.findChildren(FeltButton)
        gold = [it.text() for it in buttons if it.isVisible() and it.emphasis is Emphasis.MAIN]
        assert len(gold) <= 1, gold

    def check(self):
        player = self.player
        self._let_go()
        player.view.setFocus()
        if player.view.mover.held or self.random.random() < 0.3:  # a tool often stays open
            player.keys("Esc", "Esc")
        player.check_table()
        session = player.session
        assert player.window.menu_actions[Command.UNDO].isEnabled() == session.can_undo
        if not session.side_game:
            assert str(player.game.deal) in player.window.windowTitle()
        if not (self.lock or self.screens.transferring):
            self._catch_up()
            with on_disk(self.folder) as store:
                stored = store.load(store.latest())
            assert stored.summary.cursor == session.own_game.cursor
            assert stored[1:] == session.own_game.record(0)[1:]
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert player.window.findChildren(Tool) == ([player.tool] if player.tool else [])
        assert len(player.window.findChildren(QProcess)) <= MOST_PROCESSES

    def somewhere(self):
        player, random = self.player, self.random
        if random.random() < 0.2:
            inside = QPoint(
                random.randrange(player.view.width()), random.randrange(player.view.height())
            )
            return player.view.mapTo(player.window, inside)
        return player.point(random.choice(player.game.rules.piles), random.choice((1, 1, 1, 2, 5)))

    def press_or_release(self):
        (self.player.release if self.mouse_down else self.player.press)(self.somewhere())
        self.mouse_down = not self.mouse_down

    def move(self):
        self.player.move(self.somewhere())

    def click(self):
        QTest.mouseClick(self.player.handle, LEFT, NO_MODIFIER, self.somewhere())
        self.mouse_down = False

    def double_click(self):
        QTest.mouseDClick(self.player.handle, LEFT, NO_MODIFIER, self.somewhere())
        self.mouse_down = False

    def right_click(self):
        QTest.mouseClick(
            self.player.handle, Qt.MouseButton.RightButton, NO_MODIFIER, self.somewhere()
        )

    def finger(self):
        name = self.random.choice(("first", "first", "second"))
        if name not in self.fingers:
            self._touch(name, "press", self.somewhere())
        elif self.random.random() < 0.5:
            self._touch(name, "move", self.somewhere())
        else:
            self._touch(name, "release", self.fingers[name])

    def good_move(self):
        player = self.player
        moves = player.session.analysis.line[:1] or list(player.game.position.legal_moves())
        if moves:
            player.play(
                self.random.choice(moves), finger=not self.fingers and self.random.random() < 0.4
            )
            self.mouse_down = self.mouse_down and bool(QApplication.mouseButtons() & LEFT)

    def key(self):
        self.player.keys(self.random.choice(KEYS))

    def screen_reader_action(self):
        table = QAccessible.queryAccessibleInterface(self.player.view)
        node = table.child(self.random.randrange(table.childCount()))
        node = node.child(self.random.randrange(-1, 4)) or node
        actions = node.actionInterface()
        actions.doAction(self.random.choice(actions.actionNames() or ["Press"]))

    def command(self):
        commands = (command for command, _ in self.player.window.menu_actions.items())
        self.player.choose(self.random.choice([it for it in commands if it not in ENDING_THE_RUN]))

    def panel_button(self):
        buttons = self.player.window.panel.findChildren(QAbstractButton)
        if shown := [button for button in buttons if button.isVisible()]:
            self.random.choice(shown).click()

    def slip(self):
        """Leave the game by mistake, and take that back at once."""
        session = self.player.session
        game = session.own_game
        if session.side_game or session.set_aside or game.ends_in_a_win or game.replayed_from:
            return
        if game.cursor:
            before = game.id, game.link, tuple(game.moves)
            self.random.choice((session.replay, lambda: session.start(link(2, "s"))))()
            self.player.choose(Command.UNDO)
            assert (session.game.id, session.game.link, tuple(session.game.moves)) == before

    def second_launch(self):
        asked = self.random.choice((None, link(self.random.randint(1, 50)), ALMOST_WON))
        self.player.launch_again(asked)
        assert asked is None or self.player.game.link == asked

    def change_variant(self):
        self.player.window.new_games.change_rules(self.random.choice(list(RULE_SETS.values())))

    def change_language(self):
        self.player.choose(UseLanguage(self.random.choice(list(LANGUAGES))))

    def quit_and_come_back(self):
        if self.lock:
            return
        self._let_go()
        self.screens.done["quit during a tool" if self.player.tool else "quit"] += 1
        is_importing = self.screens.transferring
        self._catch_up()
        game = self.player.session.own_game
        self.player.quit()
        self._sit_down(Player.at_new_window(self.folder))
        assert is_importing or self.player.game.link == game.link

    def lock_or_unlock(self):
        if self.lock:
            self.lock.close()
            self.lock = None
        elif not self.screens.transferring:
            self.player.session.history.storage.catch_up()  # or there may be no file to lock
            self.lock = ExitStack()
            self.lock.enter_context(locked(self.folder))

    def delete_the_folder(self):
        if not self.lock and os.name != "nt":
            shutil.rmtree(self.folder)
            self.player.session.set_attended(True)  # what the next second would write

    def resize(self):
        self.player.window.resize(self.random.randint(480, 1200), self.random.randint(440, 900))

    def restyle(self):
        random = self.random
        self.player.window.settings.change(
            table=random.choice(list(TABLES)),
            back=random.choice(list(BACKS)),
            animation=random.choice(list(PACES)),
            **{random.choice(SWITCHES): random.random() < 0.5},
        )

    def change_theme(self):
        self.player.window.setPalette(QPalette(QColor(self.random.choice(("#2d2d30", "#efefef")))))

    def open_a_late_game(self):
        late = WIN._replace(moves=WIN.moves[: -self.random.randint(1, 8)])
        text = self.random.choice((late, ALMOST_WON, BURIED_BASE, LONG_COLUMN, "no link at all"))
        QApplication.clipboard().setText(str(text))
        self.player.keys("Ctrl+V")

    def pause(self):
        wait(self.random.choice((1, 5, 17, 17, 40)))

    def _sit_down(self, player):
        self.player, self.changes_heard = player, player.session.change_count
        player.session.changed.connect(self._note_game)

    def _catch_up(self):
        self.player.session.history.storage.catch_up()
        QCoreApplication.processEvents()  # the session hears of an import that has just ended

    def _let_go(self):
        for name in list(self.fingers):
            self._touch(name, "release", self.fingers[name])
        if self.mouse_down:
            self.press_or_release()

    def _check_no_game_is_lost(self):
        """An import may have made one longer, or have gone another way and so made it two."""
        with on_disk(self.folder) as store:
            for game_id, line in self.played.items():
                stored = store.load(game_id).moves
                if game_id in self.played_elsewhere:
                    if was_undone(store, line):  # by the player, there or in the other branch
                        continue
                    branch = store.load(branch_holding(store, game_id, line))
                    stored = branch.moves[: len(line.moves)]
                assert stored == line.moves, (game_id, line, stored)

    def _touch(self, name, action, point):
        others = {other: ("stationary",) for other in self.fingers if other != name}
        self.player.touch(**others, **{name: (action, point)})
        self.fingers[name] = point
        if action == "release":
            del self.fingers[name]

    def _close_dialog(self):
        if menu := QApplication.activePopupWidget():
            menu.close()
        while dialog := QApplication.activeModalWidget():
            QCoreApplication.processEvents()
            QTest.keyClick(dialog, Qt.Key.Key_Escape)
            self.player.window.activateWindow()

    def _note_game(self):
        self.changes_heard += 1
        assert self.changes_heard == self.player.session.change_count, "a view changed the game"
        game = self.player.session.own_game
        if game.played:
            self.played[game.id] = game.link._replace(moves=tuple(game.moves))
            self.won_ids |= {game.id} if game.ends_in_a_win else set()


def main(events, seed=1):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("CANFIELD_SILENT", "1")
    application = start_qt()
    in_slots = []

    def tell(*error):
        in_slots.append(error[0])
        sys.__excepthook__(*error)
        print("The last acts:", *monkey.last_acts, sep="\n  ", file=sys.stderr)

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "data")
        monkey = Monkey(Player.at_new_window(folder), folder, Path(scratch), seed, long_run=True)
        sys.excepthook = tell
        try:
            monkey.run(events)
        finally:
            monkey.player.quit()
            application.clipboard().clear()
    games, wins = len(monkey.played), len(monkey.won_ids)
    counts = {
        "Events": monkey.events_by_rules,
        "Reached": monkey.reached,
        "Did": monkey.screens.done,
    }
    for title, counter in counts.items():
        print(f"{title}:", ", ".join(f"{name} {count}" for name, count in counter.most_common()))
    print(f"{events} events, {games} games, {wins} wins, {len(in_slots)} exceptions")
    return len(in_slots)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
