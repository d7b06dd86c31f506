import re
import shutil
import signal
import time
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from support import MILL, changed, process, write

PAGE = "missions/wh40k-11e/old-mill/"


def fetch(address):
    try:
        with urlopen(address, timeout=30) as reply:
            return reply.read().decode(errors="replace")
    except HTTPError as error:
        return f"Error {error.code}"


def soon(address, words):
    for _ in range(600):
        if words in fetch(address):
            return True
        time.sleep(0.05)
    return False


@pytest.fixture
def preview(club):
    server = process("missionbook", "serve", "--dev-addr", "127.0.0.1:0", cwd=club)
    try:
        yield next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
    finally:
        server.send_signal(signal.SIGINT)
        said = server.communicate()[0]
    assert "Traceback" not in said and server.returncode == 0


def test_it_shows_edits_and_mistakes_and_recovers(club, preview):
    assert preview.endswith("/club/rules/")
    page, path = preview + PAGE, club / "missions/old-mill.yaml"
    assert fetch(page + "sheet.pdf").startswith("%PDF")
    changes = re.search(r'fetch\("/(\S+?(\d+))"\)', fetch(page))
    write(path, changed(MILL, "terrain: Mill", "terrain: <Mil>"))
    assert fetch(preview.removesuffix("club/rules/") + changes[1]) != changes[2]
    assert soon(page, "missions/old-mill.yaml:29:14: There is no terrain &quot;&lt;Mil&gt;")
    write(path, changed(MILL, "Flour dust", "Grindstone"))
    assert soon(page, "Grindstone")
    config = (club / "mkdocs.yml").read_text()
    write(club / "mkdocs.yml", config + "\tbroken")
    assert soon(page, "mkdocs.yml:")
    write(club / "mkdocs.yml", config)
    write(club / "missions/new/barn.yaml", changed(MILL, "The Old Mill", "The Barn"))
    assert soon(preview + "pagefind/names.json", "The Barn")
    shutil.rmtree(club / "missions")
    assert soon(page, "Error 404")
    write(path, MILL)
    assert soon(page, "Flour dust")
    assert not (club / "site").exists()


def test_it_serves_only_the_site(preview):
    assert fetch(preview + "%2e%2e/" * 8 + "etc/hostname") == "Error 404"
    assert fetch(preview + "mkdocs.yml") == "Error 404"
