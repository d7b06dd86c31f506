"""Every way that a game can end, and the ones that the victory conditions leave unsettled."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from missionbook.engine.board import Board
from missionbook.engine.victory import decide, outcomes_met
from missionbook.model.mission import Mission
from missionbook.model.scoring import Compares, Condition, Count, FactIs, Outcome, Status, StatusIs

MOST_STATES = 20_000
Choice = Status | int


class Axis(NamedTuple):
    """A fact, a named objective or sector, or all those that are interchangeable."""

    what: str
    names: tuple[str, ...]
    options: tuple[Choice, ...]
    pooled: bool = False

    @property
    def size(self) -> int:
        return math.comb(len(self.names) + len(self.options) - 1, len(self.names))


State = tuple[tuple[Choice, ...], ...]


def counts_in(conditions: Iterable[Condition]) -> list[Count]:
    compared = [c for c in conditions if isinstance(c, Compares)]
    return [side for c in compared for side in (c.subject, c.other) if isinstance(side, Count)]


class StateSpace:
    def __init__(self, mission: Mission) -> None:
        self.start = Board.at_start(mission)
        victory = mission.scoring.victory
        conditions = [c for row in (victory.outcomes if victory else ()) for c in row.conditions]
        self.axes = [*self._things(mission, conditions), *self._facts(mission, conditions)]
        self.size = math.prod(axis.size for axis in self.axes)

    def _things(self, mission: Mission, conditions: list[Condition]) -> Iterator[Axis]:
        for what, things in self.start.status.items():
            states = mission.scoring.states if what == "objectives" else ()
            options = (None, *mission.layout.sides, *states)
            named = {c.name for c in conditions if isinstance(c, StatusIs) and c.what == what}
            yield from (Axis(what, (name,), options) for name in things if name in named)
            rest = tuple(name for name in things if name not in named)
            if rest and any(count.what == what for count in counts_in(conditions)):
                yield Axis(what, rest, options, pooled=True)

    def _facts(self, mission: Mission, conditions: list[Condition]) -> Iterator[Axis]:
        counted = {count.fact for count in counts_in(conditions) if count.fact}
        tested = {c.fact for c in conditions if isinstance(c, FactIs)}
        # Past every number that a count is compared with, higher ones behave alike.
        limits = [
            c.other if isinstance(c.other, int) else max(map(len, self.start.status.values()))
            for c in conditions
            if isinstance(c, Compares) and any(count.fact for count in counts_in([c]))
        ]
        for name, kind in mission.scoring.facts.items():
            if name in counted:
                yield Axis("facts", (name,), tuple(range(max(limits) + len(counted) + 1)))
            elif name in tested:
                yield Axis("facts", (name,), kind if isinstance(kind, tuple) else ("no", "yes"))

    def states(self) -> Iterator[State]:
        return product(*(combinations_with_replacement(a.options, len(a.names)) for a in self.axes))

    def board(self, state: State) -> Board:
        status = {what: dict(things) for what, things in self.start.status.items()}
        facts = dict(self.start.facts)
        for axis, choices in zip(self.axes, state, strict=True):
            for name, choice in zip(axis.names, choices, strict=True):
                if axis.what != "facts":
                    status[axis.what][name] = None if choice is None else str(choice)
                elif choice is not None:
                    facts[name] = choice
        return replace(self.start, status=status, facts=facts)

    def describe(self, state: State) -> dict[str, str | int | dict[str, int]]:
        described: dict[str, str | int | dict[str, int]] = {}
        for axis, choices in zip(self.axes, state, strict=True):
            if axis.pooled:
                tally = Counter(choices)
                options = (*axis.options[1:], None)
                described[axis.what] = {
                    str(option or "nobody"): tally[option] for option in options
                }
            else:
                described[axis.names[0]] = "nobody" if choices[0] is None else choices[0]
        return described


class Finding(NamedTuple):
    state: dict[str, str | int | dict[str, int]]
    met: tuple[Outcome, ...]
    # Whether the author's ruling gives it a result.
    settled: bool


@dataclass(frozen=True)
class VictoryReport:
    states: int = 0
    undecided: tuple[Finding, ...] = ()
    contradictory: tuple[Finding, ...] = ()

    @property
    def checked(self) -> bool:
        return self.states <= MOST_STATES


def check_victory(mission: Mission) -> VictoryReport:
    victory = mission.scoring.victory
    if victory is None or not victory.outcomes:
        return VictoryReport()
    space = StateSpace(mission)
    if space.size > MOST_STATES:
        return VictoryReport(space.size)
    # Without tiers, "otherwise" or a race is the main way to win, not a patch over a gap.
    covered = not victory.tiered and (victory.otherwise or victory.exactly is not None)
    level = dict.fromkeys(mission.layout.sides, 0)
    undecided, contradictory = list[Finding](), list[Finding]()
    for state in space.states():
        board = space.board(state)
        met = outcomes_met(victory, board, over=False) or outcomes_met(victory, board, over=True)
        if len(met) == 1 or (not met and covered):
            continue
        result = decide(victory, board, level, over=True)
        finding = Finding(space.describe(state), met, result is not None and result.kind != "open")
        (contradictory if met else undecided).append(finding)
    return VictoryReport(space.size, tuple(undecided), tuple(contradictory))
