"""Who holds an objective or a sector, model by model."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from shapely.geometry.base import BaseGeometry

from missionbook.geometry import TOLERANCE, regions, shapes
from missionbook.geometry.shapes import Shape
from missionbook.model.examples import Figure, Unit
from missionbook.model.layout import Objective, Sector
from missionbook.model.mission import Game
from missionbook.schema.examples import Modifier
from missionbook.schema.system import ControlRule, MarkerRule

Where = Literal[
    "inside", "partly inside", "touching", "outside", "across", "in range", "too far", "too high"
]


IN_RANGE = ("inside", "partly inside", "in range")


class Standing(NamedTuple):
    """One model. `weight` is what it brings if in range; `distance` is as the game measures."""

    figure: Figure
    where: Where
    distance: float
    weight: int
    barred: bool

    @property
    def in_range(self) -> bool:
        return self.where in IN_RANGE

    @property
    def counts(self) -> bool:
        return self.in_range and not self.barred


class UnitCount(NamedTuple):
    unit: Unit
    models: tuple[Standing, ...]
    # The keyword that stops it counting; "" if it lacks a needed one or is ruled out by hand.
    barred_by: str | None

    @property
    def total(self) -> int:
        return sum(model.weight for model in self.models if model.counts)


@dataclass(frozen=True, eq=False)
class Verdict:
    target: Objective | Sector
    rule: ControlRule
    units: tuple[UnitCount, ...]
    totals: dict[str, int]
    holder: str | None
    secured_by: str | None

    @property
    def scoring_unit(self) -> Unit | None:
        own = [count for count in self.units if count.unit.side == self.holder and count.total]
        return max(own, key=lambda count: count.total).unit if own else None


def rule_for(game: Game, target: Objective | Sector) -> ControlRule | None:
    if isinstance(target, Sector):
        return game.sectors if game.sectors and game.sectors.area else None
    return game.objectives if target.is_marker or game.objectives.area else None


def marker_rule(rule: ControlRule, target: Objective | Sector) -> MarkerRule | None:
    return rule.marker if isinstance(target, Objective) and target.is_marker else None


def judge(
    game: Game,
    sides: Sequence[str],
    target: Objective | Sector,
    units: Sequence[Unit],
    secured_by: str | None = None,
) -> Verdict:
    rule = rule_for(game, target)
    assert rule is not None
    counts = tuple(_count(game, rule, target, unit) for unit in units)
    totals = side_totals(sides, counts, rule.units)
    return Verdict(target, rule, counts, totals, holder(rule, totals, secured_by), secured_by)


def side_totals(sides: Sequence[str], counts: Sequence[UnitCount], units: str) -> dict[str, int]:
    each = {side: [c.total for c in counts if c.unit.side == side] for side in sides}
    return {s: max(own, default=0) if units == "best unit" else sum(own) for s, own in each.items()}


def holder(rule: ControlRule, totals: dict[str, int], secured_by: str | None = None) -> str | None:
    best = max(totals.values())
    if rule.holder == "uncontested":
        rivals = [side for side, total in totals.items() if total]
    else:
        rivals = [side for side, total in totals.items() if total == best > 0]
    if len(rivals) == 1:
        return rivals[0]
    return secured_by if secured_by in rivals or not rivals else None


def modified(value: int | None, modifiers: Sequence[Modifier]) -> int | None:
    """Replace, multiply, add, divide, subtract, then round up once. None is a dash."""
    replacements = [number for sign, number in modifiers if sign == "="]
    if value is None or None in replacements:
        return None
    if 0 in replacements:
        return 0
    by = {s: [n for sign, n in modifiers if sign == s and n is not None] for s in "=x+/-"}
    start = by["="][-1] if by["="] else value
    result = Fraction(start * math.prod(by["x"]) + sum(by["+"]), math.prod(by["/"])) - sum(by["-"])
    return max(0, math.ceil(result))


def _count(game: Game, rule: ControlRule, target: Objective | Sector, unit: Unit) -> UnitCount:
    barred_by = next((keyword for keyword in rule.barred if keyword in unit.keywords), None)
    if unit.eligible is False or (rule.only and not unit.keywords.keys() & set(rule.only)):
        barred_by = barred_by or ""
    if unit.eligible:
        barred_by = None
    extra = 0
    if isinstance(target, Objective):
        extra = sum(x or 0 for k, x in unit.keywords.items() if "adds strength" in game.effects[k])
    models = []
    for figure in unit.figures:
        own = {"oc": figure.oc, "models": 1, "hull points": figure.hull_points}[rule.counts]
        if unit.modifiers and rule.counts == "oc":
            own = modified(own, unit.modifiers)
        barred = barred_by is not None
        weight = 0 if barred or own is None else own + extra
        models.append(Standing(figure, *locate(rule, target, figure), weight, barred))
    return UnitCount(unit, tuple(models), barred_by)


def _origin(marker: MarkerRule, shape: Shape) -> Shape:
    return shapes.circle(shape.centre, 0) if marker.from_ == "centre" else shape


def locate(rule: ControlRule, target: Objective | Sector, figure: Figure) -> tuple[Where, float]:
    base, shape = figure.base, target.shape
    if marker := marker_rule(rule, target):
        flat = base.gap_to(_origin(marker, shape))
        distance = math.hypot(flat, figure.height) if marker.straight_line else flat
        if distance > marker.range + TOLERANCE:
            return "too far", distance
        too_high = marker.vertical is not None and figure.height > marker.vertical + TOLERANCE
        return "too high" if too_high else "in range", distance
    if not base.overlaps(shape):
        gap = base.gap_to(shape)
        return "touching" if gap < 10 * TOLERANCE else "outside", gap
    if base.margin_in(shape) is not None:
        return "inside", 0.0
    return "across" if rule.area == "wholly" else "partly inside", 0.0


def range_ring(marker: MarkerRule, shape: Shape) -> float:
    """The radius that a base must reach, at table level."""
    return marker.range + (shape.disc.radius if shape.disc and marker.from_ == "edge" else 0)


def counting_region(
    rule: ControlRule, target: Objective | Sector, figure: Figure
) -> BaseGeometry | None:
    """Where the centre of this model's base is in range; None if nowhere."""
    marker = marker_rule(rule, target)
    if marker is None and rule.area == "wholly":
        return regions.centres_inside(target.shape, figure.base)
    if marker is None:
        return regions.centres_reaching(target.shape, figure.base)
    highest = marker.range if marker.straight_line else math.inf
    if figure.height > min(highest, marker.vertical or math.inf) + TOLERANCE:
        return None
    reach = marker.range
    if marker.straight_line:
        reach = math.sqrt(max(0.0, marker.range**2 - figure.height**2))
    return regions.centres_reaching(_origin(marker, target.shape), figure.base, reach)
