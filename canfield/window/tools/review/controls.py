"""The review's buttons."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from canfield.language import tr
from canfield.window.panel.section import Section
from canfield.window.tools.transport import Transport
from canfield.window.widgets.felt_button import Emphasis, FeltButton
from canfield.window.widgets.theme import Theme


class Controls(Section):
    def __init__(
        self,
        parent: QWidget,
        transport: Transport,
        toggle_variation: Callable[[], None],
        replay: Callable[[], None],
    ) -> None:
        super().__init__(parent)
        self._transport = transport
        transport.setParent(self)
        self.better_button = FeltButton(self, "", toggle_variation)
        self.replay_button = FeltButton(self, "", replay)

    def write(self, *, has_better: bool, in_variation: bool, won: bool) -> None:
        better = self.better_button
        better.setText(tr("Back to the review") if in_variation else tr("Show better"))
        better.setEnabled(has_better or in_variation)
        better.emphasis = Emphasis.MAIN if better.isEnabled() else Emphasis.OUTLINED
        self.replay_button.setText(tr("Replay from here"))
        self.replay_button.setEnabled(not won)

    def arrange(self, theme: Theme, width: int) -> int:
        self._transport.setGeometry(0, 0, width, self._transport.arrange(theme, width))
        top, gap = self._transport.height(), theme.pixels(0.35)
        # Equal halves, so that neither moves when the other's text changes.
        half, buttons = (width - gap) // 2, (self.better_button, self.replay_button)
        for button, left in zip(buttons, (0, width - half), strict=True):
            size = button.dress(theme)
            button.dress(theme.scaled(min(1, half / size.width())))
            button.setGeometry(left, top + gap, half, size.height())
        return top + gap + size.height()
