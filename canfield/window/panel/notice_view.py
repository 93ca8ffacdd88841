"""A remark and a notice, as the panel shows them."""

import re
from collections.abc import Callable

from PySide6.QtWidgets import QLabel, QWidget

from canfield.language import tr
from canfield.table.pictures import icon_picture
from canfield.window.notices.notice import Notice
from canfield.window.panel.section import Section, paragraph, place_paragraph
from canfield.window.widgets.felt_button import Caption, Emphasis, FeltButton, arrange_in_rows
from canfield.window.widgets.theme import Theme

_EMS_OF_A_STRIP = 34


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
        self.compact = False
        """Whether to save height, mostly by putting icons beside the title."""
        self.setAccessibleName(notice.title)
        self.setAccessibleDescription(notice.text)
        self._trophy = QLabel(self)
        self._title = paragraph(self, notice.title)
        wrapping_paths = re.sub(r"([\\/])(?=\D)", "\\1\u200b", notice.text)
        self._text = paragraph(self, wrapping_paths)
        self.buttons = [FeltButton(self, offer.text, offer.run) for offer in notice.others]
        if notice.main:
            self.buttons.append(FeltButton(self, notice.main.text, notice.main.run, Emphasis.MAIN))
        self.close_button = FeltButton(self, tr("Close"), dismiss, Emphasis.FLAT, "close")

    def arrange(self, theme: Theme, width: int) -> int:
        side = self.close_button.dress(theme.scaled(0.8)).height()
        self.close_button.setGeometry(width - side, 0, side, side)
        in_rows, right = self._arrange_beside_title(theme, width - side, side)
        indent = self._arrange_trophy(theme, side)
        theme.write(self._title, 1.1, theme.gold, bold=True)
        theme.write(self._text, 0.95, theme.ink)

        def text_below_buttons() -> int:
            top = max(0, (side - self._title.fontMetrics().height()) // 2)
            bottom = max(side, place_paragraph(self._title, indent, top, right - indent))
            return place_paragraph(self._text, 0, bottom, width)

        def text_beside_buttons() -> int:
            bottom = place_paragraph(self._title, indent, 0, right - indent)
            return max(side, place_paragraph(self._text, indent, bottom, right - indent))

        beside = self.compact and text_beside_buttons() < text_below_buttons()
        bottom = text_beside_buttons() if beside else text_below_buttons()
        if not in_rows:
            return bottom
        return arrange_in_rows(in_rows, theme, bottom + theme.pixels(0.45), width)

    def _arrange_beside_title(
        self, theme: Theme, right: int, side: int
    ) -> tuple[list[FeltButton], int]:
        """Returns the buttons that are left for the rows, and where the title's room ends."""
        is_wide, in_rows = right >= theme.pixels(_EMS_OF_A_STRIP), list(self.buttons)
        for button, offer in reversed(list(zip(self.buttons, self.notice.others, strict=False))):
            button.icon_name = offer.icon if self.compact else ""
            button.emphasis = Emphasis.FLAT if button.icon_name else Emphasis.OUTLINED
            button.dress(theme.scaled(0.8), Caption.NONE if button.icon_name else Caption.BESIDE)
            if button.icon_name:
                right -= side
                button.setGeometry(right, 0, side, side)
                in_rows.remove(button)
        if self.compact and is_wide and len(in_rows) == 1:
            size = in_rows[0].dress(theme)
            right -= size.width() + theme.pixels(0.35)
            in_rows.pop().setGeometry(right, 0, size.width(), side)
        return in_rows, right

    def _arrange_trophy(self, theme: Theme, side: int) -> int:
        side = side if self.notice.trophy else 0
        self._trophy.setGeometry(0, 0, side, side)
        if side:
            ratio = self.devicePixelRatioF()
            self._trophy.setPixmap(icon_picture("trophy", side - 4, ratio, theme.gold))
        return side
