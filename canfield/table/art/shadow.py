"""The soft shadow under a card."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGradient, QLinearGradient, QPainter, QRadialGradient

from canfield.table.art.blank import CORNER

_STEPS = 8


def paint_shadow(painter: QPainter, rect: QRectF, blur: float, opacity: float) -> None:
    """Paint the shadow of the card `rect`: `opacity` under it, and nothing `blur` beyond it."""
    radius = CORNER * rect.width()
    reach = radius + blur
    if reach <= 0:
        return
    core = rect.adjusted(radius, radius, -radius, -radius)
    stops = _fade(radius / reach, opacity)
    columns = ((core.left(), -reach), (core.left(), 0), (core.right(), reach))
    rows = ((core.top(), -reach), (core.top(), 0), (core.bottom(), reach))
    painter.save()
    # Antialiasing would show the seams between the nine patches.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for x, across in columns:
        for y, down in rows:
            patch = QRectF(x, y, across or core.width(), down or core.height()).normalized()
            if not across and not down:
                painter.fillRect(patch, _shade(opacity))
                continue
            gradient: QGradient
            if across and down:
                gradient = QRadialGradient(QPointF(x, y), reach)
            else:
                gradient = QLinearGradient(x, y, x + across, y + down)
            for position, colour in stops:
                gradient.setColorAt(position, colour)
            painter.fillRect(patch, gradient)
    painter.restore()


def _fade(start: float, opacity: float) -> list[tuple[float, QColor]]:
    """Gradient stops that fall from `opacity` at `start` to nothing at 1, with a long tail."""
    start = min(start, 0.99)
    shares = [step / _STEPS for step in range(_STEPS + 1)]
    return [
        (1 - (1 - start) * (1 - share), _shade(opacity * (1 - share) ** 3 * (1 + 2 * share)))
        for share in shares
    ]


def _shade(opacity: float) -> QColor:
    colour = QColor(Qt.GlobalColor.black)
    colour.setAlphaF(opacity)
    return colour
