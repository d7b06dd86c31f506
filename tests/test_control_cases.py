"""Worked cases of who holds what. The answers are model-derived from the rules."""

import pytest

RUIN = {"rect": {"from": [24, 18], "to": [36, 26]}}
BOYZ = [
    [26, 20],
    [28, 20],
    [30, 20],
    [26, 17.5],
    [28, 17.5],
    [26, 16],
    [28, 16],
    [30, 16],
    [32, 16],
]
SQUAD = [[x, 24] for x in range(26, 35, 2)]


def unit(side, models, **keys):
    return {"name": side, "side": side, "base": "32mm", "oc": 2, "models": models, **keys}


def offset(centre, x, y=0):
    return [f"{centre[0] * 25.4 + x:.3f}mm", f"{centre[1] * 25.4 + y:.3f}mm"]


@pytest.fixture
def contest(work):
    def result(units, system="wh40k-11e", shape=RUIN, marker=None, example=None, **keys):
        place = {"marker": marker} if marker else {"terrain": "Ruin"}
        return work(
            system,
            sides=["A", "B"],
            terrain=[{"name": "Ruin", **shape}],
            objectives=[{"name": "It", "value": 3, **place}],
            examples=[{"title": "Case", "objective": "It", **(example or {"units": units})}],
            **keys,
        )["examples"][0]

    return result


def outcome(example):
    return example["holder"], *example["totals"].values()


def first(example):
    return example["units"][0]["models"][0]


def test_six_boyz_beat_five_intercessors(contest):
    found = contest([unit("A", [*BOYZ, [32, 20]]), unit("B", SQUAD)])
    assert outcome(found) == ("A", 12, 10)
    assert sum(model["counts"] for model in found["units"][0]["models"]) == 6


def test_a_tie_is_nobodys_unless_secured(contest):
    units = [unit("A", BOYZ), unit("B", SQUAD)]
    assert outcome(contest(units)) == (None, 10, 10)
    assert outcome(contest(None, example={"units": units, "secured by": "B"})) == ("B", 10, 10)


def test_security_lasts_until_the_enemy_counts_more(contest):
    steps = [
        {"secured by": "A", "units": []},
        {"units": [unit("B", [[30, 22]], oc=1)]},
        {"units": []},
    ]
    found = contest(None, example={"steps": steps})["steps"]
    assert list(map(outcome, found)) == [("A", 0, 0), ("B", 0, 1), (None, 0, 0)]


def test_battle_shock(contest):
    shocked = unit("A", [*BOYZ, [32, 20]], keywords=["battle shocked"])
    assert outcome(contest([shocked, unit("B", SQUAD)])) == ("B", 0, 10)


NOTCHED = {"polygon": [[10, 10], [20, 10], [20, 14], [14, 14], [14, 20], [10, 20]]}


@pytest.mark.parametrize(
    ("shape", "model", "counts"),
    [
        (RUIN, offset((24, 22), -16), False),
        (RUIN, offset((24, 22), -15.9), True),
        (RUIN, [23.5, 17.5], False),
        (RUIN, [23.6, 17.6], True),
        (RUIN, {"at": [30, 22], "height": 9}, True),
        (RUIN, [23, 22], False),
        (NOTCHED, [16, 16], False),
        (NOTCHED, [14.5, 17], True),
        ({"circle": {"at": [30, 22], "radius": "50mm"}}, offset((30, 22), 39.6, 52.8), False),
        ({"circle": {"at": [30, 22], "radius": "50mm"}}, offset((30, 22), 39.6, 52.79), True),
    ],
)
def test_part_of_the_base_inside_terrain(contest, shape, model, counts):
    assert first(contest([unit("A", [model])], shape=shape))["counts"] is counts


@pytest.mark.parametrize(
    ("base", "model", "counts", "distance"),
    [
        ("32mm", {"at": offset((30, 22), 112.2)}, True, 3),
        ("32mm", {"at": offset((30, 22), 67.32, 89.76)}, True, 3),
        ("32mm", {"at": offset((30, 22), 112.3)}, False, 76.3 / 25.4),
        ("32mm", {"at": offset((30, 22), 112.2), "height": 5}, True, 3),
        ("32mm", {"at": [31, 22], "height": 5.01}, False, 0),
        ("120 x 92mm", {"at": offset((30, 22), 156.2)}, True, 3),
        ("120 x 92mm", {"at": offset((30, 22), 156.2), "facing": 90}, False, 90.2 / 25.4),
        ("120 x 92mm", {"at": offset((30, 22), 93.72, 124.96), "facing": 53.130102354}, True, 3),
        ({"hull": "4 x 2"}, {"at": offset((30, 22), 147)}, True, 3),
        ({"hull": "4 x 2"}, {"at": offset((30, 22), 147), "facing": 90}, False, 4),
    ],
)
def test_range_to_a_marker(contest, base, model, counts, distance):
    found = first(contest([unit("A", [model], base=base)], marker=[30, 22]))
    assert (found["counts"], found["distance"]) == (counts, pytest.approx(distance, abs=1e-5))


def test_a_near_miss_never_reads_as_exactly_in_range(contest):
    found = first(contest([unit("A", [offset((30, 22), 112.3)])], marker=[30, 22]))
    assert found["reason"] == '3.004" from the marker\'s edge: beyond 3".'


@pytest.mark.parametrize(("oc", "holder"), [(2, "A"), (0, None)])
@pytest.mark.parametrize("marker", [[20, 22], [27, 22]])
def test_one_model_between_two_markers(contest, marker, oc, holder):
    assert contest([unit("A", [[23.5, 22]], oc=oc)], marker=marker)["holder"] == holder


@pytest.mark.parametrize(
    ("oc", "modifiers", "keywords", "total"),
    [
        (2, ["-1", "÷2", "+1", "×2"], [], 2),
        (1, ["-2"], [], 0),
        (1, ["+1", "set 3"], [], 4),
        (2, ["set 0", "+1"], [], 0),
        (2, ["set -", "+1"], [], 0),
        (2, ["+1"], ["Battle-shocked"], 0),
    ],
)
def test_modifiers_apply_in_the_games_order(contest, oc, modifiers, keywords, total):
    model = unit("A", [[30, 22]], oc=oc, modifiers=modifiers, keywords=keywords)
    assert contest([model])["totals"]["A"] == total


def test_a_model_in_two_pieces_of_one_objective_counts_once(work):
    found = work(
        terrain=[
            {"name": "L", "rect": {"from": [0, 0], "to": [36, 9]}},
            {"name": "R", "mirror": {"of": "L", "flip": "left-right"}},
        ],
        objectives=[{"name": "Both", "terrain": ["L", "R"]}],
        examples=[{"title": "Case", "objective": "Both", "units": [unit("Attacker", [[36, 5]])]}],
    )
    assert found["examples"][0]["totals"]["Attacker"] == 2


@pytest.fixture
def heresy(contest):
    return lambda units, **keys: contest(units, "heresy-3e", marker=[36, 24], **keys)


@pytest.mark.parametrize(
    ("model", "counts"),
    [
        (offset((36, 24), 92.2), True),
        (offset((36, 24), 92.3), False),
        ({"at": offset((36, 24), 1.8 * 25.4 + 16), "height": 2.4}, True),
        ({"at": offset((36, 24), 1.8 * 25.4 + 16), "height": 2.5}, False),
    ],
)
def test_heresy_measures_straight_from_the_centre(heresy, model, counts):
    assert first(heresy([unit("A", [model])]))["counts"] is counts


def test_the_two_games_disagree_at_four_inches(contest, heresy):
    units = [unit("A", [[40, 24]])]
    found = first(heresy(units)), first(contest(units, marker=[36, 24]))
    assert [(f["counts"], round(f["distance"], 2)) for f in found] == [(False, 3.37), (True, 2.58)]


THREE = [[34.5, 26], [36, 26], [37.5, 26]]


@pytest.mark.parametrize(("status", "result"), [([], ("A", 6, 5)), (["Pinned"], ("B", 0, 5))])
def test_line_adds_strength(heresy, status, result):
    line = unit("A", [[35, 22], [37, 22], [36, 20]], keywords=["Line (2)", *status])
    assert outcome(heresy([line, unit("B", [*THREE, [33, 25], [39, 25]])])) == result


@pytest.mark.parametrize(("units", "result"), [("best unit", ("B", 2, 3)), ("summed", ("A", 4, 3))])
def test_whether_units_add_up(heresy, units, result):
    pair = [unit("A", [[35, 22], [37, 22]]), unit("A", [[33, 23], [33, 24.5]])]
    assert outcome(heresy([*pair, unit("B", THREE)], control={"units": units})) == result


def test_cavalry_holds_only_where_a_rule_lets_it(heresy):
    riders = unit("A", [[38, 24]], keywords=["Cavalry"])
    assert heresy([riders])["holder"] is None
    assert heresy([riders], control={"barred": ["Vehicle"]})["holder"] == "A"
    assert heresy([riders | {"eligible": "yes"}])["holder"] == "A"


@pytest.mark.parametrize(
    ("keywords", "offensive", "vp"),
    [
        ([], "no", 3),
        (["Line (2)"], "no", 5),
        (["Vanguard (3)"], "no", 1),
        (["Support Unit (1)", "Line (2)"], "no", 1),
        (["Line (2)"], "yes", 10),
    ],
)
def test_keywords_change_what_a_marker_pays(heresy, keywords, offensive, vp):
    award = {"when": "end of own turn", "for each": "objective held", "vp": "value"}
    found = heresy(
        None,
        facts={"Counter Offensive": "yes/no"},
        scoring=[award | {"doubled if": {"Counter Offensive": "yes"}}],
        example={
            "when": "end of own turn",
            "side": "A",
            "facts": {"Counter Offensive": offensive},
            "units": [unit("A", [[38, 24]], keywords=keywords)],
        },
    )
    assert found["score"]["A"] == vp


def hull(side, points, left, top, right, bottom):
    base, at = (
        {"hull": f"{right - left} x {bottom - top}"},
        [(left + right) / 2, (top + bottom) / 2],
    )
    return unit(side, [at], base=base, hull_points=points, keywords=["Vehicle"])


@pytest.mark.parametrize(("left", "result"), [(29, ("A", 14, 5)), (28, ("B", 14, 17))])
def test_hull_points_wholly_in_a_sector(work, left, result):
    units = [hull("A", 10, 4, 4, 11, 8), hull("A", 3, 14, 4, 18, 7), hull("A", 1, 22, 4, 25, 7)]
    units += [
        hull("B", 5, 4, 16, 8, 19),
        hull("B", 12, left, 15, left + 8, 20),
        unit("B", [[20, 20]]),
    ]
    found = work(
        "heresy-3e",
        sides=["A", "B"],
        sectors=[{"name": "One", "rect": {"from": [0, 0], "to": [36, 24]}}],
        examples=[{"title": "Case", "sector": "One", "units": units}],
    )
    assert outcome(found["examples"][0]) == result


@pytest.mark.parametrize(
    ("at", "inside"), [([20, 23], True), ([21, 23], False), ([10, 22.5], False)]
)
def test_wholly_inside_a_cut_shape(work, at, inside):
    quarter = {
        "rect": {"from": [0, 22], "to": [30, 44]},
        "except": {"circle": {"at": [30, 22], "radius": 9}},
    }
    tank = unit("Attacker", [at], hull_points=1, keywords=["Vehicle"])
    found = work(
        "heresy-3e",
        sectors=[{"name": "Zone", **quarter}],
        examples=[{"title": "Case", "sector": "Zone", "units": [tank]}],
    )
    assert first(found["examples"][0])["counts"] is inside
    assert found["sectors"][0]["area"] == pytest.approx(596.38, abs=0.01)


def test_passengers_stand_inside_their_transport_and_count_nothing(contest):
    units = [unit("A", [30, 22], oc=1), unit("A", [[30, 22]], keywords=["Embarked"])]
    assert outcome(contest(units)) == ("A", 1, 0)


@pytest.mark.parametrize(
    "given",
    [{"secured by": "B", "facts": {}}, {"facts": {"It": "B"}, "units": [unit("A", [[30, 22]])]}],
)
def test_a_declared_holder_scores_and_no_count_contradicts_it(contest, given):
    scoring = [{"when": "end of turn", "for each": "objective held", "vp": 5}]
    found = contest(None, scoring=scoring, example={"when": "end of turn", **given})
    assert (found["totals"], found["score"]) == (None, {"A": 0, "B": 5})
