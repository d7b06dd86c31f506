import math

import pytest
import shapely
from hypothesis import assume, given
from hypothesis import strategies as st

from missionbook.engine.control import counting_region, judge
from missionbook.geometry import shapes
from missionbook.geometry.bases import Base
from missionbook.geometry.shapes import Motion, Shape
from missionbook.model.examples import Figure, Unit
from missionbook.model.layout import Objective, Sector
from missionbook.reading.faults import Faults
from missionbook.resolve.game import resolve_game
from missionbook.resolve.references import Scope
from support import LIBRARY

SIDES = ("A", "B")
GAMES = {
    name: resolve_game(Scope(Faults()), name, LIBRARY.system(name).model)
    for name in LIBRARY.system_ids
}
NOTCHED = Shape(shapely.Polygon([(24, 18), (36, 18), (36, 21), (29, 21), (29, 27), (24, 27)]))
MARKER = Objective("Marker", shapes.circle((30, 22), 20 / 25.4))
CONTESTS = [
    *((game, MARKER) for game in GAMES.values()),
    (GAMES["wh40k-11e"], Objective("Ruin", NOTCHED, terrain=("Ruin",))),
    (GAMES["wh40k-11e"], Objective("Wood", shapes.circle((30, 22), 4), terrain=("Wood",))),
    (GAMES["heresy-3e"], Sector("Sector", NOTCHED)),
]

# Round numbers make bases touch outlines exactly, which is where rounding could show.
points = st.tuples(st.integers(88, 152), st.integers(56, 120)).map(lambda p: (p[0] / 4, p[1] / 4))
sizes = st.sampled_from(
    [(1, 1, False), (32 / 25.4, 32 / 25.4, False), (3, 1.5, False), (4, 2, True)]
)
facings = st.sampled_from([0, 90, 17, 45, 233])
bases = st.builds(lambda at, size, facing: Base(at, *size, facing), points, sizes, facings)
figures = st.builds(
    Figure, bases, st.sampled_from([0, 0, 2, 5, 6]), st.integers(0, 3), st.integers(1, 9)
)
units = st.lists(
    st.tuples(st.sampled_from(SIDES), st.lists(figures, min_size=1, max_size=4)), max_size=4
)


def verdict(game, target, groups):
    keywords = {"Vehicle": None} if isinstance(target, Sector) else {}
    return judge(
        game, SIDES, target, [Unit(side, side, tuple(models), keywords) for side, models in groups]
    )


@given(st.sampled_from(CONTESTS), units, st.floats(0, 360))
def test_turning_the_whole_board_changes_nothing(contest, groups, degrees):
    (game, target), turn = contest, Motion.turn(degrees, (31, 17))

    def turned(figure):
        base = figure.base
        moved = Base(turn.point(base.at), base.length, base.width, base.hull, base.facing + degrees)
        return figure._replace(base=moved)

    before = verdict(game, target, groups)
    after = verdict(
        game,
        type(target)(**vars(target) | {"shape": target.shape.moved(turn)}),
        [(side, list(map(turned, models))) for side, models in groups],
    )
    assert (after.holder, after.totals) == (before.holder, before.totals)
    for was, now in zip(before.units, after.units, strict=True):
        assert [m.counts for m in now.models] == [m.counts for m in was.models]


@given(st.sampled_from(CONTESTS), units, st.randoms())
def test_the_order_of_models_changes_nothing(contest, groups, rng):
    shuffled = [
        (side, rng.sample(models, len(models))) for side, models in rng.sample(groups, len(groups))
    ]
    before, after = verdict(*contest, groups), verdict(*contest, shuffled)
    assert (after.holder, after.totals) == (before.holder, before.totals)


@given(bases, points)
def test_exact_distances_agree_with_a_fine_outline(base, point):
    assert base.distance_to(point) == pytest.approx(
        base.outline.distance(shapely.Point(point)), abs=1e-4
    )


@given(st.sampled_from(CONTESTS), figures)
def test_a_counting_region_holds_exactly_the_centres_that_count(contest, figure):
    found = verdict(*contest, [("A", [figure])])
    region, centre = (
        counting_region(found.rule, found.target, figure),
        shapely.Point(figure.base.at),
    )
    assume(region is None or region.is_empty or region.boundary.distance(centre) > 0.02)
    assert (region is not None and region.contains(centre)) == found.units[0].models[0].in_range


@given(st.floats(0.2, 100))
def test_a_circles_polygon_is_within_a_thousandth(radius):
    outline = shapes.circle((0, 0), radius).outline
    assert radius - outline.boundary.distance(shapely.Point(0, 0)) < 0.001
    assert math.isclose(outline.bounds[2], radius)
