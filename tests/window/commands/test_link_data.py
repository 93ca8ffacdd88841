import pytest
from PySide6.QtCore import QByteArray, QMimeData, QUrl

from canfield.rules import Link, parse_link
from canfield.window.commands.new_games import text_of


@pytest.mark.parametrize("deal", [1, 42, 1234, 2147483647])
def test_a_short_link_survives_being_a_url(deal):
    data = QMimeData()
    data.setUrls([QUrl(f"canfield://{deal}")])
    assert parse_link(text_of(data)) == Link(deal)


@pytest.mark.parametrize(
    "forms",
    [
        {"text/uri-list": "canfield://42\r\n"},
        {"text/uri-list": "canfield://?deal=42\r\n", "text/plain": "120"},
        {"text/uri-list": "https://example.org/", "text/plain": "Partie n° 42"},
        {"text/html": '<a href="canfield://?deal=42">ici</a>', "text/plain": "ici"},
        {"text/html": '<td width="120">42</td>', "text/plain": "42"},
    ],
)
def test_the_form_that_holds_the_deal_is_read(forms):
    data = QMimeData()
    for kind, text in forms.items():
        data.setData(kind, text.encode())
    assert parse_link(text_of(data)) == Link(42)


def test_a_leading_zero_from_another_program_is_not_octal():
    class Dropped(QMimeData):  # `setData` would rewrite the link, which a real drop does not
        def retrieveData(self, kind, _):
            return QByteArray(b"canfield://042\r\n") if kind == "text/uri-list" else None

    assert parse_link(text_of(Dropped())) == Link(42)


def test_an_empty_clipboard_is_empty_text():
    assert text_of(None) == text_of(QMimeData()) == ""
