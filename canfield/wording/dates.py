"""Dates in the player's language. Apart from `names`, which must do without Qt."""

from datetime import date, time

from PySide6.QtCore import QDate, QLocale, QTime

from canfield.language import tr

_SHORT = QLocale.FormatType.ShortFormat


def players_locale() -> QLocale:
    return QLocale(tr("en_GB", "the locale that gives dates their form"))


def day_name(day: date) -> str:
    """As in "1 January 2027". Qt's own long form has the weekday, and lacks the French "1er"."""
    return tr("{day} {month} {year}").format(
        day=tr("1", "the first day of a month") if day.day == 1 else day.day,
        month=players_locale().monthName(day.month),
        year=day.year,
    )


def day_in_figures(day: date, *, short_year: bool = False) -> str:
    locale = players_locale()
    form = locale.dateFormat(_SHORT)
    if short_year:
        form = form.replace("yyyy", "yy")
    return locale.toString(QDate(day.year, day.month, day.day), form)


def time_of_day(moment: time) -> str:
    return players_locale().toString(QTime(moment.hour, moment.minute), _SHORT)
