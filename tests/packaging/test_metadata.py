"""What each system is told about the game."""

import json
import plistlib
import re
import shlex
from configparser import ConfigParser
from email import message_from_string
from xml.etree import ElementTree

import linux
import macos
import pytest
import windows
from product import PACKAGE, RECIPES

from canfield import __version__, language
from canfield.cli.arguments import parse_arguments
from canfield.language import DEFAULT_LANGUAGE, LANGUAGES

LINK = "canfield://?deal=42&moves=s"
NSIS_SCRIPT = (RECIPES / "installer.nsi").read_text(encoding="utf-8")


@pytest.fixture
def desktop_entry():
    parser = ConfigParser(interpolation=None)
    parser.read(RECIPES / f"{PACKAGE}.desktop", encoding="utf-8")
    return parser["Desktop Entry"]


def link_opened_by(words):
    try:
        command, arguments = parse_arguments(words)
    finally:
        language.install()
    assert command == "play"
    return arguments.link


def test_every_system_gets_the_one_version(tmp_path):
    plist = macos.info_plist()
    assert {
        plist["CFBundleVersion"],
        plist["CFBundleShortVersionString"],
        message_from_string(linux.control("amd64", "libc6", 1))["Version"],
        ElementTree.fromstring(linux.metainfo()).find("releases/release").get("version"),
        re.search('VERSION "(.*)"', windows.installer_header(tmp_path))[1],
    } == {__version__}
    assert len(windows.version_numbers()) == 4


def test_the_plist_declares_links_retina_and_languages():
    plist = plistlib.loads(plistlib.dumps(macos.info_plist()))
    assert plist["CFBundleURLTypes"][0]["CFBundleURLSchemes"] == ["canfield"]
    assert plist["NSHighResolutionCapable"] is True
    assert plist["CFBundleDevelopmentRegion"] == DEFAULT_LANGUAGE
    assert set(plist["CFBundleLocalizations"]) == set(LANGUAGES)


@pytest.mark.parametrize(
    ("identity", "profile", "last_step"),
    [("", "", "hdiutil create"), ("Me", "", "codesign --sign"), ("Me", "mine", "xcrun stapler")],
)
def test_the_disk_image_is_signed_as_far_as_the_credentials_go(
    monkeypatch, tmp_path, identity, profile, last_step
):
    steps = []

    def run(*command):
        steps.append(" ".join(map(str, command[:2])))
        return json.dumps({"status": "Accepted"})

    monkeypatch.setenv("MACOS_SIGNING_IDENTITY", identity)
    monkeypatch.setenv("MACOS_NOTARY_PROFILE", profile)
    monkeypatch.setattr(macos, "_run", run)
    monkeypatch.setattr(macos, "_lay_out_volume", lambda: tmp_path)
    macos.package()
    assert steps[-1] == last_step


def test_the_desktop_entry_opens_the_game_with_or_without_a_link(desktop_entry):
    program, *words = shlex.split(desktop_entry["Exec"])
    assert program == desktop_entry["Icon"] == PACKAGE
    assert desktop_entry["MimeType"] == "x-scheme-handler/canfield;"
    assert link_opened_by([word.replace("%u", LINK) for word in words]) == LINK
    assert not link_opened_by([word for word in words if word != "%u"])


def test_appstream_points_at_the_desktop_entry():
    assert ElementTree.fromstring(linux.metainfo()).findtext("launchable") == f"{PACKAGE}.desktop"


def test_windows_hands_a_link_to_the_game():
    _, *words = shlex.split(re.search("!define LINK_COMMAND '(.*)'", NSIS_SCRIPT)[1])
    assert link_opened_by([word.replace("%1", LINK) for word in words]) == LINK


def test_the_windows_installer_has_each_text_in_both_languages():
    french, english = (
        re.findall(rf"LangString (\w+) \${{LANG_{name}}}", NSIS_SCRIPT)
        for name in ("FRENCH", "ENGLISH")
    )
    assert french == english
    assert re.findall(r"MUI_LANGUAGE (\w+)", NSIS_SCRIPT) == ["French", "English"]


def test_the_uninstaller_names_each_file_and_never_empties_a_folder(tmp_path):
    (tmp_path / "_internal").mkdir()
    (tmp_path / "_internal" / "python.dll").touch()
    removals = re.findall("^  (.*)", windows.installer_header(tmp_path), re.MULTILINE)
    assert removals == [r'Delete "$INSTDIR\_internal\python.dll"', r'RMDir "$INSTDIR\_internal"']
    assert "RMDir /r" not in NSIS_SCRIPT
