"""The text of what is pasted or dropped."""

import re

from PySide6.QtCore import QMimeData


def text_of(data: QMimeData | None) -> str:
    """The form that holds a link, if one does: in plain text, a page's link is only its label."""
    if data is None:
        return ""
    urls = "\n".join(url.toString() for url in data.urls())
    forms = (urls, data.text(), data.html())
    links = (form for form in forms if re.search(r"(?i)\bdeal=|\bcanfield:/", form))
    return next(links, data.text())
