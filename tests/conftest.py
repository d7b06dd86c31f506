import json

import pytest
from hypothesis import settings

from support import MILL, SITE_URL, copy_bundled, explain, run, succeed, write

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _published_under_a_sub_path(monkeypatch):
    monkeypatch.setenv("SITE_URL", SITE_URL)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    """The bundled site, built by plain MkDocs."""
    folder = copy_bundled(tmp_path_factory.mktemp("bundled"))
    succeed("mkdocs", "build", "--strict", "-d", "public/club/rules", cwd=folder)
    return folder / "public/club/rules"


@pytest.fixture(scope="session")
def imported(tmp_path_factory):
    """A site of every layout in the wh40kdc package."""
    folder = tmp_path_factory.mktemp("imported")
    run("new", folder)
    assert run("import", "40kdc", "-o", folder / "missions/layouts").exit_code == 0
    succeed("missionbook", "build", "--strict", cwd=folder)
    return folder


@pytest.fixture
def club(tmp_path):
    """A new site, with the Old Mill beside its sample mission."""
    assert run("new", tmp_path / "club").exit_code == 0
    write(tmp_path / "club/missions/old-mill.yaml", MILL)
    return tmp_path / "club"


@pytest.fixture
def work(tmp_path):
    """Explains a mission given as plain values, which JSON spells as valid YAML."""

    def explained(system="wh40k-11e", **keys):
        mission = {"title": "Case", "system": system, "table": "72 x 48", **keys}
        return explain(write(tmp_path / "case.yaml", json.dumps(mission)))

    return explained
