"""A remark and a notice, as the panel shows them."""

import re
from collections.abc import Callable

from PySide6.QtWidgets import QLabel, QWidget

from canfield.language import tr
from canfield.table.pictures import icon_picture
from canfield.window.felt_button import Caption, Emphasis, FeltButton, arrange_in_rows
from canfield.window.notices.notice import Notice
from canfield.window.panel.section import Section, paragraph, place_paragraph
from canfield.window.theme import Theme

_EMS_OF_A_STRIP = 38


class RemarkView(Section):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.label = paragraph(self)

    def arrange(self, theme: Theme, width: int) -> int:
        theme.write(self.label, 1.15, theme.ink)
        return place_paragraph(self.label, 0, 0, width)


class NoticeView(Section):
    def __init__(self, parent: QWidget, notice: Notice, dismiss: Callable[[], None]) -> None:
        super().__init__(parent)
        self.notice = notice
        self.setAccessibleName(notice.title)
        self.setAccessibleDescription(notice.text)
        self._trophy = QLabel(self)
        self._title = paragraph(self, notice.title)
        self._text = paragraph(
            self, re.sub(r"([\\/])(?=\D)", "\\1\u200b", notice.text)
        )  # paths wrap
        self.buttons = [FeltButton(self, offer.text, offer.run) for offer in notice.others]
        if notice.main:
            self.buttons.append(FeltButton(self, notice.main.text, notice.main.run, Emphasis.MAIN))
        self.close_button = FeltButton(self, tr("Close"), dismiss, Emphasis.FLAT, "close")

    def arrange(self, theme: Theme, width: int) -> int:
        side = self.close_button.dress(theme.scaled(0.8)).height()
        self.close_button.setGeometry(width - side, 0, side, side)
        in_rows = self._arrange_icons(theme, width, side)
        right = width - side * (1 + len(self.buttons) - len(in_rows))
        indent = self._arrange_trophy(theme, side)
        theme.write(self._title, 1.1, theme.gold, bold=True)
        theme.write(self._text, 0.95, theme.ink)
        top = max(0, (side - self._title.fontMetrics().height()) // 2)
        bottom = max(side, place_paragraph(self._title, indent, top, right - indent))
        bottom = place_paragraph(self._text, 0, bottom, width)
        if not in_rows:
            return bottom
        return arrange_in_rows(in_rows, theme, bottom + theme.pixels(0.45), width)

    def _arrange_icons(self, theme: Theme, width: int, side: int) -> list[FeltButton]:
        """Too many rows of buttons send those with icons beside the title. Returns the others."""
        icons = {
            button: offer.icon
            for button, offer in zip(self.buttons, self.notice.others, strict=False)
            if offer.icon
        }
        for button in icons:
            button.icon_name, button.emphasis, button.caption = (
                "",
                Emphasis.OUTLINED,
                Caption.BESIDE,
            )
        arrange_in_rows(self.buttons, theme, 0, width)
        most_rows = 1 if width >= theme.pixels(_EMS_OF_A_STRIP) else 2
        if len({button.y() for button in self.buttons}) <= most_rows:
            return self.buttons
        for place, (button, icon) in enumerate(reversed(icons.items()), 2):
            button.icon_name, button.emphasis = icon, Emphasis.FLAT
            button.dress(theme.scaled(0.8), Caption.NONE)
            button.setGeometry(width - place * side, 0, side, side)
        return [button for button in self.buttons if button not in icons]

    def _arrange_trophy(self, theme: Theme, side: int) -> int:
        side = side if self.notice.trophy else 0
        self._trophy.setGeometry(0, 0, side, side)
        if side:
            ratio = self.devicePixelRatioF()
            self._trophy.setPixmap(icon_picture("trophy", side - 4, ratio, theme.gold))
        return side
