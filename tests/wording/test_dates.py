from datetime import date, time

import pytest

from canfield import language
from canfield.wording.dates import day_in_figures, day_name, time_of_day


@pytest.mark.parametrize(
    ("code", "names"),
    [("fr", ["1er janvier 2027", "21 août 2027"]), ("en", ["1 January 2027", "21 August 2027"])],
)
def test_dates_follow_the_language(code, names):
    language.install(code)
    summer = date(2027, 8, 21)
    assert [day_name(date(2027, 1, 1)), day_name(summer)] == names
    assert day_in_figures(summer) == "21/08/2027"
    assert day_in_figures(summer, short_year=True) == "21/08/27"
    assert time_of_day(time(21, 5)) == "21:05"
