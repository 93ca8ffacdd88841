"""Shapes written as SVG path data, for what must be painted in any colour."""

from functools import cache

from PySide6.QtGui import QPainterPath


@cache
def outline(data: str) -> QPainterPath:
    """Read path data made of absolute M, L, H, V, Q, C and Z commands. The result is shared."""
    for command in "MLHVQCZ":
        data = data.replace(command, f"|{command} ")
    path = QPainterPath()
    for step in data.split("|")[1:]:
        command, *words = step.split()
        numbers = map(float, words)
        match command:
            case "M":
                path.moveTo(*numbers)
            case "L":
                path.lineTo(*numbers)
            case "H":
                path.lineTo(next(numbers), path.currentPosition().y())
            case "V":
                path.lineTo(path.currentPosition().x(), next(numbers))
            case "Q":
                path.quadTo(*numbers)
            case "C":
                path.cubicTo(*numbers)
            case "Z":
                path.closeSubpath()
    return path
