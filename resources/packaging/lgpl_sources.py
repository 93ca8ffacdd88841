"""Print the address of the source of each LGPL library that the installers hold."""

from product import QT_VERSION

# qttranslations is Qt's own French; qtwayland, the window's frame under GNOME.
QT_MODULES = ("qtbase", "qtmultimedia", "qtsvg", "qttranslations", "qtwayland")


def addresses() -> list[str]:
    series = QT_VERSION.rpartition(".")[0]
    qt = f"archive/qt/{series}/{QT_VERSION}/submodules"
    folders = dict.fromkeys(QT_MODULES, qt)
    folders["pyside-setup"] = f"official_releases/QtForPython/pyside6/PySide6-{QT_VERSION}-src"
    return [
        f"https://download.qt.io/{folder}/{name}-everywhere-src-{QT_VERSION}.tar.xz"
        for name, folder in folders.items()
    ]


if __name__ == "__main__":
    print(*addresses(), sep="\n")
