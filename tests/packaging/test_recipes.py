"""Where the recipes must agree with the game. What they build is tried by `check_installer.py`."""

import re
import shlex
import sys
import tomllib

import build_installer
import lgpl_sources
import pytest
from packaging.requirements import Requirement
from product import PACKAGE, RECIPES, RESOURCES, ROOT

from canfield import language
from canfield.cli.arguments import parse_arguments

LINK = "canfield://?deal=42&moves=s"


def link_opened_by(recipe, pattern, placeholder, link):
    command = re.search(pattern, (RECIPES / recipe).read_text("utf-8"))[1]
    _, *words = shlex.split(command.replace(placeholder, link))
    try:
        name, arguments = parse_arguments(words)
    finally:
        language.install()
    assert name == "play"
    return arguments.link or ""


@pytest.mark.parametrize("link", [LINK, ""])
def test_the_desktop_entry_opens_the_game_with_or_without_a_link(link):
    assert link_opened_by(f"{PACKAGE}.desktop", "Exec=(.*)", "%u", link) == link


def test_windows_hands_a_link_to_the_game():
    assert link_opened_by("installer.nsi", "define LINK_COMMAND '(.*)'", "%1", LINK) == LINK


def test_the_tools_are_pinned_to_versions_that_the_project_admits():
    lines = (RECIPES / "requirements.txt").read_text("utf-8").splitlines()
    pins = {}
    for requirement in (Requirement(line) for line in lines if line and line[0] != "#"):
        (pin,) = requirement.specifier
        assert pin.operator == "=="
        pins[requirement.name] = pin.version
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for dependency in map(Requirement, project["dependencies"]):
        assert pins[dependency.name] in dependency.specifier


def test_the_build_refuses_a_python_that_its_qt_cannot_be_installed_on(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"to 3\.14, not 3\.15"):
        patch.setattr(sys, "argv", ["build_installer.py"])
        patch.setattr(sys, "version_info", (3, 15, 0))
        patch.delattr(build_installer, "install_tools")  # a failure must not start a build
        build_installer.main()


def test_the_notice_names_every_licence_text_and_every_source_that_a_release_offers():
    notice, *texts = sorted((RESOURCES / "licences").glob("*.txt"))
    words = set(re.split(r"[\s,]+", notice.read_text("utf-8")))
    sources = re.findall(r"([\w-]+)-everywhere", " ".join(lgpl_sources.addresses()))
    assert texts and sources
    assert {*(text.stem for text in texts), *sources} - words == set()
