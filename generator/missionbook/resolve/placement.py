"""Resolves what refers to any item on the table: placement rules and pinned measurements."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import shapely
from shapely.geometry.base import BaseGeometry

from missionbook.geometry import regions, shapes
from missionbook.geometry.shapes import Shape
from missionbook.geometry.tape import exact
from missionbook.model.layout import Item, Layout, Objective, Pin, Placement
from missionbook.resolve.references import Names, Scope, first_of_each, words
from missionbook.resolve.shapes import EDGE_SLACK
from missionbook.schema import layout as written

LISTS = ("zones", "sectors", "props", "objectives", "terrain")
MOST_PLACED = 100
# Limits are inclusive, so a region as thin as a line or a point must survive.
SLACK = 0.002


def _items(scope: Scope, layout: Layout) -> Names[Item]:
    items = {item.name: item for key in LISTS for item in getattr(layout, key)}
    return Names(scope, "item on the table called", items, *LISTS)


def _measured(item: Item) -> Shape:
    """Placement is measured to a marker's centre."""
    is_marker = isinstance(item, Objective) and item.is_marker
    return shapes.circle(item.shape.centre, 0) if is_marker else item.shape


def resolve_placements(
    scope: Scope, rules: Sequence[written.Placement], layout: Layout
) -> tuple[Placement, ...]:
    named = first_of_each(scope, "placement", ((r.name, r.place("name"), r) for r in rules))
    found = (_Rule(scope, rule, layout).resolve() for rule in named.values())
    return tuple(placement for placement in found if placement)


class _Rule:
    def __init__(self, scope: Scope, rule: written.Placement, layout: Layout) -> None:
        self.scope, self.rule, self.layout = scope, rule, layout
        self.items, self.sound = _items(scope, layout), True
        self.away = self._distances("away from", rule.away_from)
        self.within = self._distances("within", rule.within)
        self.inside = self._listed("inside", rule.inside)
        self.placed = self._listed("applies to", rule.applies_to)

    def _distances(self, key: str, given: dict[str, float]) -> dict[Item, float]:
        found = {self.items.find(n, self.rule.place(key, n, key=True)): d for n, d in given.items()}
        self.sound &= None not in found
        return {item: distance for item, distance in found.items() if item}

    def _listed(self, key: str, names: Sequence[str]) -> list[Item]:
        found = [self.items.find(name, self.rule.place(key, i)) for i, name in enumerate(names)]
        self.sound &= None not in found
        return [item for item in found if item]

    def resolve(self) -> Placement | None:
        rule, faults = self.rule, self.scope.faults
        sides = words(self.scope, "side", self.layout.sides, "sides")
        side = sides.find(rule.side, rule.place("side"))
        if rule.count > MOST_PLACED:
            faults.add(
                rule.place("count"), f"This is over the limit of {MOST_PLACED}.", "Lower it."
            )
        if not self.sound or rule.count > MOST_PLACED:
            return None
        region = self._region()
        fits = regions.can_hold(region, rule.count, max(0, (rule.apart or 0) - SLACK))
        if not fits:
            doubt = "cannot be met" if fits is False else "may be impossible to meet"
            room = "no spot is legal" if region.is_empty else f"{rule.count} do not fit"
            faults.add(
                rule.place(),
                f'"{rule.name}" {doubt} on this table: {room}.',
                "Shorten its distances, or use a larger table.",
                warning=fits is None,
            )
        for index, item in enumerate(self.placed if fits is not False else ()):
            if breach := next(self._breaches(item), None):
                faults.add(
                    rule.place("applies to", index),
                    f'"{item.name}" breaks the rule "{rule.name}": it is {breach}.',
                    "Move it, or change the rule.",
                )
        away, within = ({i.name: d for i, d in each.items()} for each in (self.away, self.within))
        inside = tuple(item.name for item in self.inside)
        return Placement(
            rule.name, side, rule.count, rule.from_edges, rule.apart, away, within, inside, region
        )

    def _near(self) -> BaseGeometry:
        grown = [regions.grown(_measured(i), by + SLACK) for i, by in self.within.items()]
        return shapely.union_all(grown)

    def _areas(self) -> BaseGeometry:
        return shapely.union_all([item.shape.outline for item in self.inside])

    def _region(self) -> BaseGeometry:
        region: BaseGeometry = shapely.box(0, 0, *self.layout.table)
        if self.rule.from_edges:
            region = region.buffer(SLACK - self.rule.from_edges)
        for item, distance in self.away.items():
            region = region.difference(regions.grown(_measured(item), distance - SLACK))
        if self.within:
            region = region.intersection(self._near())
        return region.intersection(self._areas()) if self.inside else region

    def _breaches(self, item: Item) -> Iterator[str]:
        shape, measure = _measured(item), self.layout.measure
        beyond, edge = self.layout.table.overhang(shape.bounds)
        limits = [(-beyond, self.rule.from_edges or 0, f"the {edge} edge")]
        limits += [(shape.distance(_measured(i)), d, f'"{i.name}"') for i, d in self.away.items()]
        limits += [
            (shape.distance(_measured(first)), self.rule.apart or 0, f'"{first.name}"')
            for first, second in combinations(self.placed, 2)
            if second is item
        ]
        for distance, least, source in limits:
            if distance < least - EDGE_SLACK:
                shown, needed = exact(distance, measure, least), exact(least, measure)
                yield f"{shown} from {source}, and must be at least {needed}"
        if self.within and not self._near().buffer(EDGE_SLACK).covers(shape.outline):
            yield "too far from " + " or ".join(f'"{i.name}"' for i in self.within)
        if self.inside and not self._areas().buffer(EDGE_SLACK).covers(shape.outline):
            yield "not inside " + " or ".join(f'"{i.name}"' for i in self.inside)


def resolve_pins(
    scope: Scope, dimensions: Sequence[written.Dimension], layout: Layout
) -> tuple[Pin, ...]:
    items, pins = _items(scope, layout), []
    for pin in dimensions:
        item = items.find(pin.of, pin.place("of"))
        points = [pin.at] if pin.at else pin.between or ()
        if any(layout.table.overhang(point * 2)[0] > EDGE_SLACK for point in points):
            scope.faults.add(
                pin.place("at" if pin.at else "between"), "This is off the table.", "Move it."
            )
        elif item and pin.at and item.shape.distance(shapes.circle(pin.at, 0)) > 0.1:
            scope.faults.add(
                pin.place("at"),
                f'This point is not on "{item.name}".',
                'Use one of its corners, or remove "of" to measure to an open spot.',
            )
        elif item or not pin.of:
            pins.append(Pin(item, pin.at, pin.from_, pin.hide, pin.between, pin.label))
    return tuple(pins)
