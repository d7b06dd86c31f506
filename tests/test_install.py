"""Installs the package as a user would. It downloads the dependencies, so CI opts in."""

import os
import shutil
import subprocess
import sys

import pytest

from support import ROOT, build, differences, run, snapshot

pytestmark = pytest.mark.skipif(not os.environ.get("CHECK_INSTALL"), reason="set CHECK_INSTALL=1")


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def no_network():
    """A prefix that runs a command with no network at all, where the system allows one."""
    prefix = [shutil.which("unshare"), "--map-root-user", "--net"]
    works = prefix[0] and subprocess.run([*prefix, "true"], capture_output=True).returncode == 0
    return prefix if works else []


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    shutil.copytree(ROOT / "generator", folder / "generator")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_a_clean_install_builds_the_whole_site(tmp_path, source, way):
    if way == "wheel":
        call(sys.executable, "-m", "build", "--no-isolation", source)
        (package,) = source.glob("dist/*.whl")
    else:
        identity = ("-c", "user.name=test", "-c", "user.email=test@example.org")
        for command in (["init"], ["add", "."], ["commit", "-m", "Package"]):
            call("git", *identity, *command, cwd=source)
        package = f"git+{source.as_uri()}"
    programs = tmp_path / "venv/bin"
    call(sys.executable, "-m", "venv", programs.parent)
    call(programs / "pip", "install", "--no-compile", "-c", ROOT / "requirements-dev.txt", package)
    shutil.rmtree(source)
    bare = {name: os.environ[name] for name in ("SITE_URL", "SOURCE_DATE_EPOCH")}
    bare |= {"PATH": str(programs), "HOME": str(tmp_path)}
    installed = [*no_network(), programs / "missionbook"]
    call(*installed, "new", tmp_path / "theirs/club", env=bare)
    call(*installed, "build", "--strict", cwd=tmp_path / "theirs/club", env=bare)
    theirs = snapshot(tmp_path / "theirs/club/site")
    assert {"pagefind/pagefind.js", "missions/wh40k-11e/first-skirmish/sheet.pdf"} <= theirs.keys()
    run("new", tmp_path / "ours/club")
    assert differences(theirs, snapshot(build(tmp_path / "ours/club"))) == []
    said = subprocess.run(
        [*installed, "import", "40kdc", "-o", tmp_path], capture_output=True, text=True
    )
    assert said.returncode == 1 and "pip install wh40kdc" in said.stderr
