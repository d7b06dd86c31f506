"""The state of play that conditions and awards look at."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass, field

import shapely

from missionbook.model.examples import Unit
from missionbook.model.layout import Layout, Objective, Sector
from missionbook.model.mission import Mission
from missionbook.model.scoring import Compares, Condition, Count, FactIs, Status

SIGNS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le, "=": operator.eq}


@dataclass
class Board:
    sides: tuple[str, ...]
    # By "objectives" or "sectors", then by name.
    status: dict[str, dict[str, Status]]
    facts: dict[str, str | int]
    # Those still in play, where they now stand and with their present values.
    objectives: dict[str, Objective] = field(default_factory=dict)
    scoring_units: dict[str, Unit | None] = field(default_factory=dict)
    occupants: list[tuple[Sector, Unit]] = field(default_factory=list)

    @classmethod
    def at_start(cls, mission: Mission) -> "Board":
        layout = mission.layout
        facts: dict[str, str | int] = {
            name: 0 if kind == "count" else "no" if kind == "yes/no" else kind[0]
            for name, kind in mission.scoring.facts.items()
        }
        status: dict[str, dict[str, Status]] = {
            "objectives": dict.fromkeys(item.name for item in layout.objectives),
            "sectors": dict.fromkeys(item.name for item in layout.sectors),
        }
        return cls(layout.sides, status, facts, {item.name: item for item in layout.objectives})

    def counted(self, count: Count, side: str) -> list[str]:
        """The names of the objectives or sectors that the count covers."""
        if count.group is None:
            return list(dict.fromkeys(s.name for s, unit in self.occupants if unit.side == side))
        members = count.group.members[side]
        return [name for name, status in self.status[count.what].items() if status in members]

    def number(self, count: Count, side: str) -> int:
        return int(self.facts[count.fact]) if count.fact else len(self.counted(count, side))

    def meets(self, conditions: Iterable[Condition], side: str) -> bool:
        return all(self._meets(condition, side) for condition in conditions)

    def _meets(self, condition: Condition, side: str) -> bool:
        if isinstance(condition, FactIs):
            return self.facts[condition.fact] == condition.state
        if not isinstance(condition, Compares):
            return self.status[condition.what].get(condition.name) in condition.group.members[side]
        count, sign, other = condition
        if other is None:
            other = max(self.number(count, enemy) for enemy in self.sides if enemy != side)
        elif isinstance(other, Count):
            other = self.number(other, side)
        return bool(SIGNS[sign](self.number(count, side), other))


def sector_of(layout: Layout, objective: Objective) -> Sector | None:
    """The first listed sector that holds the objective's centre."""
    centre = shapely.Point(objective.shape.centre)
    return next((s for s in layout.sectors if s.shape.outline.covers(centre)), None)
