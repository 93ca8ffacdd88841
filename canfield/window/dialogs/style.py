"""The one style of all the dialogs: the paper of the cards by day, slate by night."""

from string import Template

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from canfield.paths import RESOURCES

_LIGHT = {
    "paper": "#f8f4e9",
    "field": "#fffdf7",
    "stripe": "#f5f0e1",
    "button": "#ece4cf",
    "hover": "#e2d7ba",
    "line": "#d3c7a6",
    "ink": "#26221b",
    "faint": "#6f6755",
    "accent": "#1f6b47",
    "on_accent": "#ffffff",
}
_DARK = {
    "paper": "#22272a",
    "field": "#191d1f",
    "stripe": "#1f2426",
    "button": "#333a3e",
    "hover": "#414a4f",
    "line": "#485157",
    "ink": "#f1ecdd",
    "faint": "#a5a89f",
    "accent": "#e9c878",
    "on_accent": "#211c10",
}
_SHEET = Template("""
QLabel, QCheckBox { color: $ink; }
QPushButton { color: $ink; background: $button; border: 2px solid transparent; border-radius: 8px;
              padding: 0 14px; min-height: 34px; outline: none; }
QPushButton:hover, QPushButton:checked { background: $hover; }
QPushButton:default { color: $on_accent; background: $accent; }
QPushButton:disabled { color: $faint; background: $stripe; }
QPushButton:focus { border-color: #1b9ad6; }
QLineEdit { color: $ink; background: $field; border: 1px solid $line; border-radius: 8px;
            padding: 4px; }
QLineEdit:focus { border: 2px solid $accent; padding: 3px; }
QTableView, QListView, QTextBrowser, QPlainTextEdit {
    color: $ink; background: $field; alternate-background-color: $stripe; border: 1px solid $line;
    selection-color: $on_accent; selection-background-color: $accent; }
QTableView::item { padding: 0 6px; }
QTableView::item:selected { color: $on_accent; background: $accent; }
QHeaderView::section { color: $faint; background: $paper; border: none; padding: 7px;
                       border-bottom: 1px solid $line; font-weight: bold; }
QComboBox { min-height: 30px; }
#qt_calendar_navigationbar { background: $paper; }
QCalendarWidget QToolButton { color: $ink; border: none; border-radius: 8px; min-width: 36px;
                              min-height: 34px; padding: 0 6px; font-weight: bold; }
QCalendarWidget QToolButton:hover, QCalendarWidget QToolButton:focus { background: $hover; }
QCalendarWidget QToolButton:disabled { color: $line; }
QCalendarWidget QToolButton::menu-indicator { image: none; }
QTabWidget::pane { border: none; }
QTabBar::tab { color: $faint; padding: 9px 16px; border-bottom: 3px solid transparent; }
QTabBar::tab:selected { color: $ink; border-bottom-color: $accent; }
QTabBar::tab:focus { background: $button; }
QCheckBox { spacing: 9px; padding: 4px 0; }
QCheckBox::indicator { width: 18px; height: 18px; background: $field; border: 1px solid $faint;
                       border-radius: 5px; }
QCheckBox::indicator:checked { background: #e9c878; image: url("$tick"); }
QScrollBar:vertical { width: 12px; background: transparent; }
QScrollBar::handle:vertical { min-height: 32px; margin: 2px; background: $line;
                              border-radius: 4px; }
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical { height: 0; }
QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical { background: transparent; }
""")


def apply_style(dialog: QWidget, window: QWidget) -> None:
    """Light or dark, as the window is. Whatever paints itself reads the dialog's palette."""
    colours = _DARK if window.palette().window().color().lightness() < 128 else _LIGHT
    role, palette = (
        QPalette.ColorRole,
        QPalette(QColor(colours["button"]), QColor(colours["paper"])),
    )
    roles = {
        "ink": (role.WindowText, role.Text, role.ButtonText),
        "field": (role.Base,),
        "stripe": (role.AlternateBase,),
        "line": (role.Mid,),
        "faint": (role.PlaceholderText,),
        "accent": (role.Highlight, role.Accent, role.Link),
        "on_accent": (role.HighlightedText,),
    }
    for name, named_roles in roles.items():
        for named_role in named_roles:
            palette.setColor(named_role, QColor(colours[name]))
    dialog.setPalette(palette)
    tick = (RESOURCES / "icons" / "tick.svg").as_posix()
    dialog.setStyleSheet(_SHEET.substitute(colours, tick=tick))


def pass_palette_on(dialog: QWidget) -> None:
    """Under a style sheet, widgets do not inherit their parent's palette."""
    for widget in dialog.findChildren(QWidget):
        if not isinstance(widget, QLabel | QPushButton):
            widget.setPalette(dialog.palette())
