"""Files as people save and type them give the same result as clean ones."""

import re

import pytest

from support import MILL, changed, explain, run, write

SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "document marks": lambda text: f"---\n{text}...\n",
    "a code fence": lambda text: f"```yaml\n{text}```\n",
    "a closing ---": lambda text: f"---\n{text}---\n",
    "comments": lambda text: (
        "# Ours\n" + text.replace("\n", "  # note\n").replace("oc: 2  # note", "oc: 2 #2 each")
    ),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "trailing blanks": lambda text: text.replace("\n", " \t\n").replace("\n \t\n", "\n\n"),
    "lines of only a tab": lambda text: text.replace("\n\n", "\n\t\n"),
    "upper-case keys": lambda text: re.sub(r"\b[a-z ]+:", lambda key: key[0].upper(), text),
    "empty optional keys": lambda text: (
        text + "tags:\naliases: []\nsectors: ~\nsetup: null\npack:\n"
    ),
    "an empty item": lambda text: text.replace("zones:\n", "zones:\n  -\n"),
}
TYPED = [
    ("wh40k-11e", "WH40K-11E"),
    ("edge: top", "edge: TOP"),
    ("side: Attacker", "side: Attacker."),
    ("twin: Attacker's zone", "twin: attacker’s  ZONE"),
    ("twin: West orchard", "twin: “West orchard”"),
    ("objective: The Mill", "objective: the mill"),
    ("for each: objective held", "for_each: Objectives Held"),
    *(
        ("60 x 44", size)
        for size in (
            "60×44",
            "60X44",
            '60" x 44"',
            "60″ × 44″",
            "60 by 44 in",
            "5' x 3' 8\"",
            "152,4 x 111,76 cm",
            "[60, 44]",
        )
    ),
    *(
        ("depth: 12", f"depth: {depth}")
        for depth in (
            "012",
            '12"',
            "12”",
            "12''",
            "12 in",
            "12 inches",
            "1’",
            "12.0",
            "'12,0'",
            "304.8mm",
        )
    ),
    *(
        ("radius: 3.5", f"radius: {radius}")
        for radius in ("3 1/2", "3½", "3 ½″", "7/2", "'3,5'", "3-1/2")
    ),
    *(("rotate: 30", f"rotate: {angle}") for angle in ("30°", "30 degrees", "030", "30,0", "−330")),
    *(("base: 32mm", f"base: {base}") for base in ("32 MM", "3,2 cm", "32 x 32mm")),
    ("oc: 2", "oc: 02"),
    ("oc: 2", "oc: '2'"),
    ("terrain: Mill", "terrain: [Mill]"),
    ("length: 5", "length: {turns: 5}"),
]


@pytest.fixture
def clean(tmp_path):
    return explain(write(tmp_path / "clean/mill.yaml", MILL))


@pytest.mark.parametrize("name", SAVED)
def test_as_saved(tmp_path, clean, name):
    assert explain(write(tmp_path / "Mes scénarios/Mill.yml", SAVED[name](MILL))) == clean


@pytest.mark.parametrize(("old", "new"), TYPED)
def test_as_typed(tmp_path, clean, old, new):
    assert explain(write(tmp_path / "mill.yaml", changed(MILL, old, new))) == clean


def test_anchors_and_merges(tmp_path, clean):
    text = "x-troops: &troops {oc: 2, base: 32mm, side: Defender}\n"
    text += MILL.replace("        oc: 2\n        base: 32mm\n", "        <<: *troops\n")
    assert explain(write(tmp_path / "mill.yaml", text)) == clean


@pytest.mark.parametrize(
    "title",
    ["No", "1:30", "007", "2027-01-04", "1e3", "Null", "Падение", "要塞", "C#", "'Round #2'"],
)
def test_text_stays_as_typed(tmp_path, title):
    found = explain(write(tmp_path / "m.yaml", changed(MILL, "The Old Mill", title)))
    assert found["title"] == title.strip("'")


def test_litter_is_ignored_and_names_become_addresses(club):
    for name in (
        ".DS_Store",
        "._mill.yaml",
        "mill.yaml~",
        ".#mill.yaml",
        "~$mill.yaml",
        "Thumbs.db",
        "__MACOSX/mill.yaml",
        "mill.yaml.bak",
    ):
        write(club / "missions" / name, b"\x00\xff")
    path = write(club / "missions/Été 2027/Le Château d'If.YML", MILL)
    assert run("check", cwd=club).output == "Checked 3 missions: 0 faults, 0 warnings.\n"
    assert explain(path)["id"] == "le-chateau-dif"
