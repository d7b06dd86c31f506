"""Builds the shapes of a list, following twins and mirrors in whatever order they need."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Generic, NamedTuple, Protocol, TypeVar

import shapely

from missionbook.geometry import shapes
from missionbook.geometry.shapes import Motion, Shape, Table
from missionbook.geometry.tape import exact
from missionbook.reading.faults import Place
from missionbook.resolve.references import Names, Scope, first_of_each, words
from missionbook.schema import layout as written

# Lengths typed in one unit rarely meet an edge given in another exactly.
EDGE_SLACK = 0.005


class Listed(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def twin(self) -> str | None: ...
    @property
    def mirror(self) -> written.Mirror | None: ...
    def place(self, *path: str | int, key: bool = False) -> Place: ...


L = TypeVar("L", bound=Listed)


class Copy(NamedTuple):
    of: str
    motion: Motion


def _source(item: Listed | written.Shape) -> tuple[str, Place] | None:
    if item.mirror:
        return item.mirror.of, item.mirror.place("of")
    return (item.twin, item.place("twin")) if item.twin else None


def _sources(item: Listed | written.Shape) -> Iterator[tuple[str, Place]]:
    if source := _source(item):
        yield source
    for cut in getattr(item, "except_", ()):
        yield from _sources(cut)


class ItemList(Generic[L]):
    """The items of one list, and the shapes of those that have been built."""

    def __init__(
        self, scope: Scope, table: Table, measure: str, key: str, what: str, items: Sequence[L]
    ) -> None:
        self.scope, self.table, self.measure, self.key, self.what = scope, table, measure, key, what
        self.items = first_of_each(scope, what, ((i.name, i.place("name"), i) for i in items))
        self.names: Names[str] = words(scope, what, self.items, key)
        self.shapes: dict[str, Shape] = {}

    def originals_first(self) -> Iterator[L]:
        """Each item whose originals were built. Call `keep` on it before taking the next."""
        needs = {
            name: [self.names.find(*source) for source in _sources(item)]
            for name, item in self.items.items()
        }
        for name in self._order(needs):
            if name in needs and all(need in self.shapes for need in needs[name]):
                yield self.items[name]
            if name not in self.shapes:
                self.scope.drop(self.key, name)

    def _order(self, needs: dict[str, list[str | None]]) -> list[str]:
        while True:
            graph = {name: filter(None, found) for name, found in needs.items()}
            try:
                return list(TopologicalSorter(graph).static_order())
            except CycleError as error:
                ring = error.args[1][1:]
                first = self.items[ring[0]]
                through = f" (through {', '.join(ring[1:6])})" if ring[1:] else ""
                self.scope.faults.add(
                    next(_sources(first))[1],
                    f'"{first.name}" is a twin or mirror of itself{through}.',
                    "Give it a shape of its own, or copy another item.",
                )
                needs[ring[0]] = [None]

    def copy_of(self, item: Listed | written.Shape) -> Copy | None:
        source = _source(item)
        original = source and self.names.get(source[0])
        if not original:
            return None
        return Copy(original, self.table.motion(item.mirror.flip if item.mirror else "twin"))

    def keep(self, item: L, shape: Shape | None, bounds: Sequence[float] = ()) -> Shape | None:
        """Records the item's shape, unless it is off the table."""
        if shape is None:
            return None
        beyond, edge = self.table.overhang(bounds or shape.bounds)
        if beyond > EDGE_SLACK:
            given = [k for k in (*written.SHAPES, "marker", "line") if getattr(item, k, None)]
            size = " x ".join(exact(side, self.measure) for side in self.table)
            self.scope.faults.add(
                item.place(*given[:1]),
                f'"{item.name}" is off the table: {exact(beyond, self.measure)} '
                f"past the {edge} edge.",
                f"Move it or make it smaller. The table is {size}, measured from its top left.",
            )
            return None
        self.shapes[item.name] = shape
        return shape

    def build(self, item: written.Shape) -> tuple[Shape, Motion | None] | None:
        """The finished shape, and the turn that it was given."""
        shape = self._uncut(item)
        cuts = [self.build(cut) for cut in item.except_]
        if shape is None or None in cuts:
            return None
        finished = shape.without(cut[0] for cut in cuts if cut)
        if finished.outline.is_empty or (shape.area and finished.area < 1e-6):
            self.scope.faults.add(
                item.place("except"), '"except" cuts the whole shape away.', "Make the cut smaller."
            )
            return None
        if not item.rotate:
            return finished, None
        left, top, right, bottom = shape.bounds
        turn = Motion.turn(item.rotate, ((left + right) / 2, (top + bottom) / 2))
        return finished.moved(turn), turn

    def _uncut(self, item: written.Shape) -> Shape | None:
        if copy := self.copy_of(item):
            return self.shapes[copy.of].moved(copy.motion)
        if item.strip:
            return self.table.strip(item.strip.edge, item.strip.depth)
        if item.circle:
            return shapes.circle(item.circle.at, item.circle.radius)
        if item.rect and item.rect.at and item.rect.size:
            (x, y), (across, down) = item.rect.at, item.rect.size
            return shapes.rectangle((x - across / 2, y - down / 2), (x + across / 2, y + down / 2))
        if item.rect and item.rect.from_ and item.rect.to:
            shape = shapes.rectangle(item.rect.from_, item.rect.to)
            return shape if shape.area > 1e-6 else self._flawed(item, "rect", "has no area")
        if item.polygon:
            if flaw := shapes.polygon_flaw(item.polygon):
                return self._flawed(item, "polygon", flaw)
            return Shape(shapely.Polygon(item.polygon))
        assert isinstance(item, written.Prop) and item.line
        if len(set(item.line)) < 2:
            return self._flawed(item, "line", "has no length")
        return Shape(shapely.LineString(item.line))

    def _flawed(self, item: written.Shape, key: str, flaw: str) -> Shape | None:
        remedy = "Check its points." if key != "polygon" else "List its corners in order around it."
        self.scope.faults.add(item.place(key), f"This {key} {flaw}.", remedy)
        return None
