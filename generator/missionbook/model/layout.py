"""What stands on the table."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from missionbook.geometry import Point
from missionbook.geometry.shapes import Shape, Table


@dataclass(frozen=True, eq=False)
class Item:
    name: str
    shape: Shape


@dataclass(frozen=True, eq=False)
class Zone(Item):
    side: str
    only: str | None = None


@dataclass(frozen=True, eq=False)
class Sector(Item):
    number: int | None = None


@dataclass(frozen=True, eq=False)
class Terrain(Item):
    kind: str | None = None
    part_of: str | None = None
    walls: tuple[tuple[Point, ...], ...] = ()


@dataclass(frozen=True, eq=False)
class Prop(Item):
    kind: str | None = None


@dataclass(frozen=True, eq=False)
class Objective(Item):
    """The shape is the marker's disc, or the union of its terrain."""

    value: int | str | None = None
    terrain: tuple[str, ...] = ()

    @property
    def is_marker(self) -> bool:
        return not self.terrain


class SideEdge(NamedTuple):
    edge: str
    side: str
    reserves: bool


@dataclass(frozen=True, eq=False)
class Placement:
    name: str
    side: str | None
    count: int
    from_edges: float | None
    apart: float | None
    away_from: dict[str, float]
    within: dict[str, float]
    inside: tuple[str, ...]
    region: BaseGeometry


class Pin(NamedTuple):
    """An author's change to the measurements. No edges means the two nearest."""

    of: Item | None
    at: Point | None
    edges: tuple[str, ...]
    hide: bool
    between: tuple[Point, ...] | None
    label: str | None


@dataclass(frozen=True, eq=False)
class Layout:
    table: Table
    measure: str
    sides: tuple[str, ...]
    zones: tuple[Zone, ...] = ()
    sectors: tuple[Sector, ...] = ()
    terrain: tuple[Terrain, ...] = ()
    objectives: tuple[Objective, ...] = ()
    props: tuple[Prop, ...] = ()
    edges: tuple[SideEdge, ...] = ()
    placements: tuple[Placement, ...] = ()
    pins: tuple[Pin, ...] = ()
    grid: tuple[int, int] | None = None

    @cached_property
    def pieces(self) -> tuple[Terrain, ...]:
        """The terrain that is placed by measuring, without what stands on it."""
        return tuple(piece for piece in self.terrain if piece.part_of is None)
