"""Awards, conditions and victory."""

from dataclasses import dataclass, field
from typing import NamedTuple

from missionbook.schema.scoring import Advance, Amount, FactKind

# Who holds a thing (a side), or its state (such as "destroyed"), or None for nobody.
Status = str | None


@dataclass(frozen=True, eq=False)
class Group:
    """A word such as "held", and the statuses that it covers from each side's point of view."""

    word: str
    members: dict[str, frozenset[Status]]


class Count(NamedTuple):
    """Objectives or sectors in a group, sectors occupied, or a fact that is a number."""

    what: str
    group: Group | None = None
    fact: str = ""


class Compares(NamedTuple):
    subject: Count
    sign: str
    # None is the enemy's own count of the same thing.
    other: int | Count | None


class FactIs(NamedTuple):
    fact: str
    state: str


class StatusIs(NamedTuple):
    what: str
    name: str
    group: Group


Condition = Compares | FactIs | StatusIs


@dataclass(frozen=True, eq=False)
class Award:
    key: str
    name: str | None
    sides: tuple[str, ...]
    when: str
    from_turn: int
    to_turn: int | None
    count: Count | None
    pick_one: bool
    conditions: tuple[Condition, ...]
    vp: Amount | None
    bonus: tuple[str, int] | None
    doubled_if: tuple[Condition, ...]
    max: int | None
    max_per_game: int | None
    once: bool
    unless: str | None
    objective: str | None
    set_value: int | str | None
    then: str | None
    text: str | None
    shared: str | None

    @property
    def claimed(self) -> bool:
        """Players say that it happened, since the engine cannot tell."""
        untested = self.count is None and not self.conditions
        return self.when == "declared" or (untested and self.text is not None)

    def open_in(self, turn: int) -> bool:
        return self.from_turn <= turn <= (self.to_turn or turn)


class Outcome(NamedTuple):
    name: str | None
    side: str
    tier: str | None
    conditions: tuple[Condition, ...]
    at_once: bool


@dataclass(frozen=True)
class Victory:
    outcomes: tuple[Outcome, ...]
    exactly: int | None
    over: str
    otherwise: str | None
    both: tuple[str, ...]
    text: str | None

    @property
    def tiered(self) -> bool:
        return any(outcome.tier for outcome in self.outcomes)


class ExtraTurn(NamedTuple):
    faces: tuple[int, int]
    by: str | None
    optional: bool


class Length(NamedTuple):
    turns: int | str
    extra: ExtraTurn | None
    text: str | None

    @property
    def most_turns(self) -> int | None:
        return self.turns + bool(self.extra) if isinstance(self.turns, int) else None


@dataclass(frozen=True, eq=False)
class Scoring:
    facts: dict[str, FactKind] = field(default_factory=dict)
    states: tuple[str, ...] = ()
    groups: tuple[Group, ...] = ()
    awards: tuple[Award, ...] = ()
    advance: Advance | None = None
    length: Length | None = None
    victory: Victory | None = None

    @property
    def counts_sectors(self) -> bool:
        """Whether any award depends on who holds a sector."""
        return any(
            isinstance(award.vp, dict) or (award.count and award.count.what == "sectors")
            for award in self.awards
        )
