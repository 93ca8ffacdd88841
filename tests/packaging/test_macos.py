"""The making of the disk image, with shell scripts in place of Apple's tools."""

import os
import subprocess

import macos
import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")


class Tools:
    def __init__(self, folder):
        self.folder, self.log = folder, folder / "log"
        for name in ("codesign", "ditto", "hdiutil"):
            self.write(name, "true")
        self.notary_answers("Accepted")

    def write(self, name, script):
        tool = self.folder / name
        tool.write_text(f'#!/bin/sh\necho {name} "$1" >>"{self.log}"\n{script}\n')
        tool.chmod(0o755)

    def notary_answers(self, status):
        self.write("xcrun", f"""echo '{{"status": "{status}", "id": "7"}}'""")

    def hdiutil_fails(self, times):
        self.write("hdiutil", f'test $(grep -c hdiutil "{self.log}") -gt {times}')

    @property
    def calls(self):
        return self.log.read_text().splitlines()


@pytest.fixture
def tools(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("MACOS_SIGNING_IDENTITY", "Me")
    monkeypatch.setenv("MACOS_NOTARY_PROFILE", "mine")
    monkeypatch.setattr(macos, "BUILD", tmp_path)
    monkeypatch.setattr(macos, "_SECONDS_BETWEEN_TRIES", 0)
    return Tools(tmp_path)


def test_a_busy_hdiutil_is_tried_until_it_works(tools):
    tools.hdiutil_fails(3)
    macos.package()
    assert tools.calls.count("hdiutil create") == 4
    assert tools.calls[-1] == "xcrun stapler"


def test_an_hdiutil_that_never_works_stops_the_build(tools):
    tools.hdiutil_fails(1000)
    with pytest.raises(subprocess.CalledProcessError):
        macos.package()
    assert tools.calls[-1] == "hdiutil create"


def test_a_refusal_by_apple_stops_the_build_and_says_where_to_look(tools):
    tools.notary_answers("Invalid")
    with pytest.raises(SystemExit, match="notarytool log 7"):
        macos.package()
    assert "xcrun stapler" not in tools.calls


def test_without_credentials_nothing_is_sent_to_apple(tools, monkeypatch):
    monkeypatch.setenv("MACOS_SIGNING_IDENTITY", "")
    macos.package()
    assert tools.calls[-1] == "hdiutil create"
