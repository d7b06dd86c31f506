"""The situations that worked examples describe."""

from dataclasses import dataclass
from typing import NamedTuple

from missionbook.geometry import Point
from missionbook.geometry.bases import Base
from missionbook.model.layout import Objective, Sector
from missionbook.model.scoring import Award, Status
from missionbook.schema import examples as written
from missionbook.schema.examples import Modifier

SCORING_MOMENTS = ("end of own turn", "end of turn", "end of game")


class Figure(NamedTuple):
    base: Base
    height: float = 0.0
    # None is the dash of a model with no OC at all.
    oc: int | None = None
    hull_points: int = 0


@dataclass(frozen=True, eq=False)
class Unit:
    name: str
    side: str
    figures: tuple[Figure, ...]
    keywords: dict[str, int | None]
    modifiers: tuple[Modifier, ...] = ()
    eligible: bool | None = None
    profile: str | None = None


class Claim(NamedTuple):
    award: Award
    side: str
    objective: str | None
    written: written.Claim


@dataclass(frozen=True, eq=False)
class Step:
    turn: int
    when: str | None
    side: str | None
    units: tuple[Unit, ...] | None
    objectives: dict[str, Status]
    sectors: dict[str, Status]
    facts: dict[str, str | int]
    values: dict[str, int]
    positions: dict[str, Point]
    secured_by: str | None
    claims: tuple[Claim, ...]
    choose: str | None
    # Kept for its text and `expect`, and to place the faults that only playing it reveals.
    written: written.Step


@dataclass(frozen=True, eq=False)
class Example:
    title: str
    focus: Objective | Sector | None
    score: dict[str, int]
    steps: tuple[Step, ...]
    written: written.Example
