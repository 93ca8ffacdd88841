"""What the frozen game and the wheel hold."""

import re
import tomllib
from pathlib import Path

import contents
import pytest
from packaging.requirements import Requirement
from product import RECIPES, RESOURCES, ROOT

from canfield.language import LANGUAGES

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def test_modules_that_are_imported_by_name_are_frozen():
    commands = {f"canfield.cli.{name}" for name in ("play", "show", "solve", "games")}
    assert commands | {"canfield.solver", "canfield.window.dialogs.about"} <= {*contents.modules()}
    assert "canfield.table.art.contact_sheet" not in contents.modules()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_is_frozen_whole(language):
    frozen = {f"{folder}/{Path(file).name}" for file, folder in contents.resources()}
    assert {
        f"canfield/resources/translations/canfield_{language}.qm",
        f"canfield/resources/translations/canfield_{language}.ts",
        f"canfield/resources/docs/{language}/rules.md",
    } <= frozen
    assert contents.is_needed(f"PySide6/translations/qtbase_{language}.qm")


def test_the_wheel_and_the_frozen_game_have_the_same_resources():
    included = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert all(target == f"canfield/{source}" for source, target in included.items())
    paths = [path for source in included for path in (ROOT / source, *ROOT.glob(f"{source}/**/*"))]
    in_wheel = {path for path in paths if path.is_file() and not path.name.startswith(".")}
    assert in_wheel == {Path(file) for file, _ in contents.resources()}


@pytest.mark.parametrize(
    "path",
    [
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\Qt6Svg.dll",
        "VCRUNTIME140.dll",
        "PySide6/Qt/lib/libQt6DBus.so.6",
        "PySide6/Qt/lib/libicuuc.so.73",
        "PySide6/Qt/plugins/iconengines/libqsvgicon.so",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/plugins/styles/libqmacstyle.dylib",
        "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus",
        "PySide6/QtWidgets.abi3.so",
        "PySide6/QtMultimedia.abi3.so",
        "PySide6/Qt/lib/libQt6Concurrent.so.6",
        "PySide6/Qt/lib/QtNetwork.framework/Versions/Current",
    ],
)
def test_pruning_keeps(path):
    assert contents.is_needed(path)


@pytest.mark.parametrize(
    "path",
    [
        r"PySide6\opengl32sw.dll",
        r"PySide6\translations\qtbase_de.qm",
        "libQt6Quick.so.6",
        "PySide6/Qt/plugins/imageformats/libqpdf.so",
        "PySide6/Qt/lib/QtQml.framework/Versions/Current",
        "QtQml",
        "PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so",
        "PySide6/Qt/lib/libavcodec.so.61",
        "PySide6/Qt/lib/libQt6FFmpegStub-ssl.so.3",
        r"PySide6\swresample-5.dll",
        "libssl-3-x64.dll",
    ],
)
def test_pruning_drops(path):
    assert not contents.is_needed(path)


def test_the_tools_are_pinned_to_versions_that_the_project_admits():
    lines = (RECIPES / "requirements.txt").read_text(encoding="utf-8").splitlines()
    pins = {}
    for requirement in (Requirement(line) for line in lines if line and line[0] != "#"):
        (pin,) = requirement.specifier
        assert pin.operator == "=="
        pins[requirement.name] = pin.version
    for dependency in map(Requirement, PROJECT["project"]["dependencies"]):
        assert pins[dependency.name] in dependency.specifier


def test_the_notice_names_every_licence_text():
    notice, *texts = sorted((RESOURCES / "licences").glob("*.txt"))
    assert notice.stem == "About-these-licences"
    words = re.split(r"[\s,]+", notice.read_text(encoding="utf-8"))
    assert {"LGPL-3.0", "GPL-3.0", "Python", "tqdm"} <= {text.stem for text in texts} <= {*words}
    assert all(text.read_text(encoding="utf-8") for text in texts)
