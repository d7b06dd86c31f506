"""A table can be laid out from what is printed."""

import cmath
import html
import json
import re
import unicodedata
from xml.etree import ElementTree

import pytest
import shapely
import yaml
from shapely.geometry import shape
from wh40kdc import Dataset, keystone_measurements

from benchmarks.missions import write_missions
from support import MILL, build, changed, explain, run, write

OFFSET = r'(?:(\S+)" from the|on the) (left|right|top|bottom)'


def inches(text):
    whole, part = re.fullmatch(r"(\d*)(\D?)", text or "0").groups()
    return int(whole or 0) + (unicodedata.numeric(part) if part else 0)


def printed_rows(folder):
    table = (
        (folder / "index.html")
        .read_text("utf-8")
        .partition('id="set-up-table"')[2]
        .partition("</table>")[0]
    )
    rows = re.findall(r'<th scope="row">(.*?)<small>(.*?)</small></th><td>(.*?)</td>', table)
    return {
        html.unescape(name): (html.unescape(what), html.unescape(where).split("<br>"))
        for name, what, where in rows
    }


def printed_point(sentence, table):
    at = {}
    for distance, edge in re.findall(OFFSET, sentence):
        axis = "width" if edge in ("left", "right") else "depth"
        at[axis] = inches(distance) if edge in ("left", "top") else table[axis] - inches(distance)
    return complex(at["width"], at["depth"])


def labels(path):
    return [text.text for text in ElementTree.parse(path).findall(".//{*}text")]


def rebuilt_error(folder):
    """Lays each piece out as a player would, and gives the worst error of any point of any piece.

    The player sees from the map which corner is meant, puts it on its spot, and swings a turned
    piece about it until the farthest other measured corner lines up with its own spot.
    """
    record, rows, errors = (
        json.loads((folder / "mission.json").read_bytes()),
        printed_rows(folder),
        [0],
    )
    for piece in record["terrain"]:
        what, sentences = rows[piece["name"]]
        outline = shape(piece["shape"])
        points = [complex(*p) for p in shapely.get_coordinates(outline.segmentize(0.05)).tolist()]
        corners = [
            complex(*p) for p in shapely.get_coordinates([outline, outline.centroid]).tolist()
        ]
        spots = [printed_point(sentence, record["table"]) for sentence in sentences]
        meant = [min(corners, key=lambda corner: abs(corner - spot)) for spot in spots]
        swing = 1
        if what.endswith("turned"):
            far = max(range(len(spots)), key=lambda index: abs(spots[index] - spots[0]))
            swing = cmath.rect(1, cmath.phase((spots[far] - spots[0]) / (meant[far] - meant[0])))
        errors += [
            abs(spots[0] + (point - meant[0]) * swing - point) for point in points[::7] + corners
        ]
    for marker in (objective for objective in record["objectives"] if not objective["terrain"]):
        errors.append(
            abs(printed_point(rows[marker["name"]][1][0], record["table"]) - complex(*marker["at"]))
        )
    return max(errors)


def test_pieces_can_be_rebuilt_from_the_set_up_table(bundled, imported, club):
    write_missions(club / "missions", 12, seed=404)
    folders = [
        p.parent
        for site in (bundled, imported / "site", build(club))
        for p in site.glob("missions/*/*/mission.json")
    ]
    assert len(folders) > 80
    assert {
        folder.name: error for folder in folders if (error := rebuilt_error(folder)) > 0.25
    } == {}


def test_zones_give_depth_corners_and_radius(bundled):
    rows = printed_rows(bundled / "missions/wh40k-11e/salvage-rights")["Attacker's zone"][1]
    assert 'Radius: 9".' in rows and any(
        '21" from the left, 22" from the top' in row for row in rows
    )
    assert printed_rows(bundled / "missions/wh40k-11e/signal-fires")["Defender's zone"][1] == [
        'Along the bottom edge, 12" deep.'
    ]


def test_symmetry_is_relied_on_only_when_the_map_says_so(bundled, tmp_path):
    said = labels(bundled / "missions/wh40k-11e/signal-fires/map-terrain.svg")
    assert said.count('19"') == 1 and said.count('3"') == 1
    assert "Unmeasured terrain repeats the rest, turned 180° about the centre." in said
    run("map", write(tmp_path / "m.yaml", MILL), "--view", "terrain", "-o", tmp_path / "m.svg")
    lopsided = labels(tmp_path / "m.svg")
    assert lopsided.count('15"') == 2 and not any("Unmeasured" in label for label in lopsided)


def test_authors_can_pin_add_and_hide(club):
    pins = (
        "dimensions:\n  - {of: West orchard, hide: yes}\n  - {of: Mill, at: [36, 26], from: [left, top]}\n"
        "  - {between: [[20, 12], [20, 32.5]], label: Gap}\n  - {of: West cache, from: top}\n"
    )
    write(club / "missions/old-mill.yaml", MILL + pins)
    folder = build(club) / "missions/wh40k-11e/old-mill"
    drawn = [label for view in folder.glob("map*.svg") for label in labels(view)]
    rows = printed_rows(folder)
    assert (
        {'36"', '26"', '20½"', '27"'} <= set(drawn)
        and '24"' not in drawn
        and drawn.count('15"') == 1
    )
    assert rows["West orchard"][1] == ['Centre: 10" from the left, 15" from the top.']
    assert rows["Gap"][1][-1] == 'Distance: 20½".'


def test_maps_are_small(bundled, imported):
    for site, most in ((bundled, 15_000), (imported / "site", 40_000)):
        assert 0 < max(path.stat().st_size for path in site.glob("missions/*/*/map*.svg")) <= most


@pytest.fixture(scope="module")
def dataset():
    return Dataset.embedded()


def test_imported_layouts_match_their_source(imported, dataset):
    layouts = list(dataset.terrain_layouts)
    assert len(layouts) >= 46
    for layout in layouts:
        folder = imported / "site/missions/wh40k-11e" / layout["id"]
        record, rows = json.loads((folder / "mission.json").read_bytes()), printed_rows(folder)
        ranges = {piece["id"] for piece in layout["pieces"] if piece.get("terrain") is False}
        source = [piece for piece in dataset.resolve_terrain(layout) if piece["id"] not in ranges]
        ours = dict(zip((piece["id"] for piece in source), record["terrain"], strict=True))
        for piece in source:
            outline = shapely.LinearRing([(v["x"], v["y"]) for v in piece["vertices"]])
            assert outline.hausdorff_distance(shape(ours[piece["id"]]["shape"]).exterior) <= 0.05
        groups = {p.get("link_group") or p["id"] for p in layout["pieces"] if p.get("is_objective")}
        assert len(record["objectives"]) == len(groups)
        drawn = [
            inches(text[:-1])
            for text in labels(folder / "map-terrain.svg")
            if re.fullmatch(r'\d*\D?"', text)
        ]
        for keystone in keystone_measurements(
            layout, list(dataset.terrain_templates), layout.get("board")
        ):
            printed = re.findall(OFFSET, " ".join(rows[ours[keystone["piece_id"]]["name"]][1]))
            gaps = [
                abs(inches(d) - keystone["distance"])
                for d, edge in printed
                if edge == keystone["edge"]
            ]
            assert min(gaps) <= 1 / 16 + 1e-3
            assert (
                keystone["distance"] < 0.03
                or min(abs(d - keystone["distance"]) for d in drawn) <= 1 / 16 + 1e-3
            )
        assert '<a href="https://40kdc.alpacasoft.dev">Powered by 40kdc-data</a>' in (
            folder / "index.html"
        ).read_text("utf-8")


def test_import_keeps_an_edited_file(tmp_path):
    command, path = (
        ("import", "40kdc", "kotc-colosseum", "-o", tmp_path),
        tmp_path / "kotc-colosseum.yaml",
    )
    assert run(*command).exit_code == run(*command).exit_code == 0
    assert explain(path)["table"] == {"width": 36, "depth": 36}
    write(path, changed(path.read_text("utf-8"), "title: ", "title: Our "))
    assert "--force" in run(*command).stderr
    assert yaml.safe_load(path.read_bytes())["title"].startswith("Our ")
    assert run(*command, "--force").exit_code == 0
    assert not yaml.safe_load(path.read_bytes())["title"].startswith("Our ")
    assert (
        'Did you mean "kotc-colosseum"?'
        in run("import", "40kdc", "kotc-coliseum", "-o", tmp_path).stderr
    )
