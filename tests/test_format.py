"""What each part of the file format means."""

import math

import pytest
from shapely.geometry import shape

from support import BUNDLED, MILL, changed, explain, run, write


def bounds(item):
    return pytest.approx(shape(item["shape"]).bounds, abs=1e-3)


@pytest.mark.parametrize(
    ("keys", "expected", "area"),
    [
        ({"strip": {"edge": "right", "depth": "1'"}}, (60, 0, 72, 48), 576),
        ({"rect": {"to": [2, 9], "from": [8, 3]}}, (2, 3, 8, 9), 36),
        ({"rect": {"at": [10, 10], "size": "254 x 127mm"}}, (5, 7.5, 15, 12.5), 50),
        ({"rect": {"at": [10, 10], "size": "8 x 2"}, "rotate": 90}, (9, 6, 11, 14), 16),
        ({"circle": {"at": [10, 10], "radius": 4}}, (6, 6, 14, 14), 16 * math.pi),
        ({"polygon": [[0, 0], [0, 6], [8, 0]]}, (0, 0, 8, 6), 24),
        # The right half is cut away, and a clockwise turn takes the left half to the top.
        (
            {
                "rect": {"at": [10, 10], "size": "8 x 4"},
                "except": [{"rect": {"from": [10, 0], "to": [99, 20]}}],
                "rotate": 90,
            },
            (8, 6, 12, 10),
            16,
        ),
    ],
)
def test_shapes(work, keys, expected, area):
    (piece,) = work(terrain=[{"name": "It", **keys}])["terrain"]
    assert bounds(piece) == expected
    assert piece["area"] == pytest.approx(area)


def test_copies_take_what_they_do_not_state(work):
    corner = {"rect": {"from": [0, 0], "to": [10, 6]}}
    found = work(
        zones=[{"name": "Far", "twin": "near"}, {"name": "Near", "side": "Attacker", **corner}],
        sectors=[
            {"name": "A", "number": 1, **corner},
            {"name": "B", "mirror": {"of": "A", "flip": "top-bottom"}},
        ],
        terrain=[
            {"name": "A", "kind": "wood", **corner},
            {"name": "B", "mirror": {"of": "A", "flip": "left-right"}},
        ],
        objectives=[
            {"name": "A", "terrain": "A", "value": 2},
            {"name": "B", "mirror": {"of": "A", "flip": "left-right"}},
            {"name": "C", "marker": [3, 4], "value": 1},
            {"name": "D", "twin": "C", "value": 0},
        ],
    )
    assert (found["zones"][0]["side"], bounds(found["zones"][0])) == ("Defender", (62, 42, 72, 48))
    assert (found["sectors"][1]["number"], bounds(found["sectors"][1])) == (None, (0, 42, 10, 48))
    assert (found["terrain"][1]["kind"], bounds(found["terrain"][1])) == ("wood", (62, 0, 72, 6))
    copies = [(o["terrain"], o["at"], o["value"]) for o in found["objectives"][1::2]]
    assert copies == [(["B"], [67, 3], 2), ([], [69, 44], 0)]


def test_centimetres_are_read_and_shown(work, tmp_path):
    zone = {"name": "Z", "side": "Attacker", "strip": {"edge": "top", "depth": 30}}
    found = work(
        measure="cm",
        table="180 x 120",
        zones=[zone],
        objectives=[{"name": "M", "marker": ['10"', 127 / 2]}],
    )
    assert found["table"] == pytest.approx({"width": 70.866, "depth": 47.244}, abs=1e-3)
    assert found["objectives"][0]["at"] == [10, 25]
    run("map", tmp_path / "case.yaml", "-o", tmp_path / "map.svg")
    assert ">30 cm</text>" in (tmp_path / "map.svg").read_text("utf-8")


def test_a_pack_supplies_defaults_and_appends_rules(club):
    pack = (
        "kind: pack\ntitle: Shared\nsystem: voidsiege\nmeasure: cm\ntable: 127 x 254\nlength: 3\n"
    )
    write(club / "missions/shared.yaml", pack + "rules: [{name: First, text: a}]\n")
    mission = "title: Own\npack: Shared\nlength: 6\nrules: [{name: Second, text: b}]\nobjectives: [{name: M, marker: [25.4, 25.4]}]"
    found = explain(write(club / "missions/deep/own.yml", mission))
    assert (found["system"], found["table"]) == ("voidsiege", {"width": 50, "depth": 100})
    assert [rule["name"] for rule in found["rules"]] == ["First", "Second"]
    assert found["length"][0]["rule"] == "The game lasts 6 turns."
    assert found["objectives"][0]["at"] == [10, 10]


@pytest.mark.parametrize(
    ("name", "area"),
    [
        ("signal-fires", 720),
        ("the-long-road", 792),
        ("salvage-rights", 596.38),
        ("fault-line", 660),
        ("rising-water", 660),
        ("all-in", 704),
    ],
)
def test_club_missions_are_fair_and_on_standard_deployments(name, area):
    found = explain(BUNDLED[name])
    assert found["fairness"]["areas"] == pytest.approx(
        {"Attacker": area, "Defender": area}, abs=0.01
    )
    assert found["fairness"]["symmetry"] == "twin"
    assert (len(found["objectives"]), len(found["examples"])) == (5, 2)


def test_the_fairness_report(tmp_path):
    found = explain(write(tmp_path / "m.yaml", MILL))["fairness"]
    assert (found["gap"], found["symmetry"]) == (20, None)
    assert found["distances"]["West cache"] == {"Attacker": 15, "Defender": 5}
    assert explain(BUNDLED["reconnaissance-in-force"])["fairness"]["symmetry"] == "top-bottom"


@pytest.mark.parametrize(("count", "said"), [(4, ""), (9, ""), (20, "20 do not fit")])
def test_whether_placed_things_fit(tmp_path, count, said):
    text = changed(MILL, "60 x 44", "48 x 48").partition("zones:")[0]
    text += f"placement: [{{name: Tokens, count: {count}, from edges: 12, apart: 11}}]"
    result = run("check", write(tmp_path / "m.yaml", text))
    assert result.exit_code == bool(said)
    assert said in result.stderr
