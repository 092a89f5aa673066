"""Turns the one SVG into the icon files of Windows and macOS."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from pie_annotator.workflows.system.paths import resource

_SIZE = 1024


def write_icons(folder: Path) -> tuple[Path, Path]:
    image = QImage(_SIZE, _SIZE, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(resource("icon.svg"))).render(painter)
    picture = Image.frombytes("RGBA", (_SIZE, _SIZE), bytes(image.constBits()))
    icons = folder / "icon.ico", folder / "icon.icns"
    for each in icons:
        picture.save(each)
    return icons
