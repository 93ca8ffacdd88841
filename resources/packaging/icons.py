"""Derive each system's icon files from the game's SVG icon."""

from PIL import Image  # type: ignore[import-not-found, unused-ignore]
from product import ICONS, RESOURCES
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SIZES = (16, 24, 32, 48, 64, 128, 256)
_FELT = "#0d3524"
_MACOS_CANVAS = QRectF(0, 0, 1024, 1024)
_TIGHT_CANVAS = QRectF(80, 84, 864, 864)  # only macOS wants a wide margin around the tile


def render(size: int, canvas: QRectF) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    renderer = QSvgRenderer(str(RESOURCES / "icons" / "canfield.svg"))
    renderer.setViewBox(canvas)
    with QPainter(image) as painter:
        renderer.render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def installer_panel() -> Image.Image:
    """The side of the Windows installer's first and last pages, at twice NSIS's size."""
    panel = Image.new("RGB", (328, 628), _FELT)
    icon = render(232, _TIGHT_CANVAS)
    panel.paste(icon, (48, 96), icon)
    return panel


def main() -> None:
    ICONS.mkdir(parents=True, exist_ok=True)
    images = [render(size, _TIGHT_CANVAS) for size in SIZES]
    for image in images:
        image.save(ICONS / f"{image.width}x{image.height}.png")
    sizes = [image.size for image in images]
    images[-1].save(ICONS / "canfield.ico", sizes=sizes, append_images=images[:-1])
    render(1024, _MACOS_CANVAS).save(ICONS / "canfield.icns")
    installer_panel().save(ICONS / "installer.bmp")


if __name__ == "__main__":
    main()
