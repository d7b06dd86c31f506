"""What an award pays, and the running score with its caps."""

from dataclasses import dataclass, field
from typing import NamedTuple

from missionbook.engine.board import Board, sector_of
from missionbook.model.examples import Unit
from missionbook.model.layout import Sector
from missionbook.model.mission import Mission
from missionbook.model.scoring import Award
from missionbook.schema.scoring import DICE


class Gain(NamedTuple):
    """What one objective, sector or claim is worth. None is unknown."""

    source: str | None
    vp: int | None
    # Keywords or the sector case that made it so.
    because: tuple[str, ...] = ()


class Entry(NamedTuple):
    turn: int
    side: str
    award: Award
    gains: tuple[Gain, ...]
    doubled: bool
    asked: int | None
    vp: int | None


def gains(mission: Mission, award: Award, side: str, board: Board) -> list[Gain]:
    """Everything that an unclaimed award could pay for now."""
    count = award.count
    if not board.meets(award.conditions, side):
        return []
    if count is None:
        return [Gain(None, _flat(award))]
    if count.fact:
        times, each = board.number(count, side), _flat(award)
        times = min(times, 1) if award.pick_one else times
        return [Gain(f"{times} × {award.vp} =", each and each * times)] if times else []
    if count.what == "objectives":
        found = [objective_gain(mission, award, side, board, n) for n in board.counted(count, side)]
        return [gain for gain in found if gain]
    names, best = board.counted(count, side), []
    for sector in (sector for sector in mission.layout.sectors if sector.name in names):
        units: list[Unit | None] = [
            unit for where, unit in board.occupants if where is sector and unit.side == side
        ]
        options = [_sector_gain(award, sector, unit) for unit in units or [None]]
        best.append(max(options, key=lambda gain: gain.vp or 0))
    return best


def _flat(award: Award) -> int | None:
    """A die that nobody has rolled is as unknown as a missing value."""
    return 0 if award.vp is None else award.vp if isinstance(award.vp, int) else None


def _with_bonus(award: Award, gain: Gain, unit: Unit | None) -> Gain:
    if gain.vp is None or not (award.bonus and unit and award.bonus[0] in unit.keywords):
        return gain
    return Gain(gain.source, gain.vp + award.bonus[1], (*gain.because, award.bonus[0]))


def _sector_gain(award: Award, sector: Sector, unit: Unit | None) -> Gain:
    vp = sector.number if award.vp == "sector number" else _flat(award)
    return _with_bonus(award, Gain(sector.name, vp), unit)


def objective_gain(
    mission: Mission, award: Award, side: str, board: Board, name: str
) -> Gain | None:
    """None for an objective that has no number yet."""
    objective, vp = board.objectives[name], _flat(award)
    because: list[str] = []
    if award.vp == "value":
        if objective.value is None:
            return None
        vp = objective.value if isinstance(objective.value, int) else None
    elif award.vp == "sector number":
        sector = sector_of(mission.layout, objective)
        vp = sector.number if sector else None
    elif isinstance(award.vp, dict):
        sector = sector_of(mission.layout, objective)
        owner = board.status["sectors"][sector.name] if sector else None
        because = [f"{'own' if owner == side else 'enemy' if owner else 'unheld'} sector"]
        vp = award.vp[because[0]]
    unit = board.scoring_units.get(name)
    if vp is None or unit is None or unit.side != side or award.claimed:
        return Gain(name, vp, tuple(because))
    for effect in ("adds vp", "scores 1 vp", "caps vp"):
        for keyword, x in unit.keywords.items():
            if effect in mission.game.effects[keyword]:
                vp = {"adds vp": vp + (x or 0), "scores 1 vp": 1, "caps vp": min(vp, x or 0)}[
                    effect
                ]
                because.append(keyword if x is None else f"{keyword} ({x})")
    return _with_bonus(award, Gain(name, vp, tuple(because)), unit)


def amounts(mission: Mission, award: Award) -> list[int]:
    """Every amount that one objective, sector or claim can pay, before keywords and doubling."""
    layout, scoring = mission.layout, mission.scoring
    if isinstance(award.vp, dict):
        return sorted(set(award.vp.values()))
    if award.vp == "sector number":
        return sorted({sector.number for sector in layout.sectors if sector.number is not None})
    if award.vp != "value":
        return _faces(award.vp)
    values = {item.value for item in layout.objectives if isinstance(item.value, int)}
    values |= {face for other in scoring.awards for face in _faces(other.set_value)}
    if (advance := scoring.advance) and advance.add:
        values |= {v for start in values for v in range(start, advance.max, advance.add)[:20]}
        values.add(advance.max)
    return sorted(values)


def _faces(amount: int | str | None) -> list[int]:
    return [amount] if isinstance(amount, int) else list(range(1, DICE.get(amount or "", 0) + 1))


def is_unknown(mission: Mission, award: Award) -> bool:
    by_value = award.vp == "value" and any(o.value == "unknown" for o in mission.layout.objectives)
    return award.vp == "unknown" or by_value


@dataclass
class Ledger:
    mission: Mission
    start: dict[str, int] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)

    def add(
        self, turn: int, side: str, award: Award, found: list[Gain], *, doubled: bool = False
    ) -> Entry:
        known = [gain.vp for gain in found if gain.vp is not None]
        asked = sum(known) * (2 if doubled else 1) if len(known) == len(found) else None
        vp = None if asked is None else min([asked, *self._room(turn, side, award)])
        self.entries.append(Entry(turn, side, award, tuple(found), doubled, asked, vp))
        return self.entries[-1]

    def _room(self, turn: int, side: str, award: Award) -> list[int]:
        earlier = [entry for entry in self.entries if entry.award is award and entry.side == side]
        voided = award.unless and any(entry.award.name == award.unless for entry in self.entries)
        room = [0] if voided or (award.once and earlier) else []
        if award.max is not None:
            room.append(award.max - sum(e.vp or 0 for e in earlier if e.turn == turn))
        if award.max_per_game is not None:
            room.append(award.max_per_game - sum(entry.vp or 0 for entry in earlier))
        return room

    @property
    def score(self) -> dict[str, int]:
        """The known VP. See `incomplete`."""
        return {
            side: self.start.get(side, 0) + sum(e.vp or 0 for e in self.entries if e.side == side)
            for side in self.mission.layout.sides
        }

    @property
    def incomplete(self) -> bool:
        """Some VP were scored at an unknown rate, or an unknown row was never filled in."""
        filled = {(entry.award, entry.side) for entry in self.entries}
        return any(entry.vp is None for entry in self.entries) or any(
            award.vp == "unknown" and (award, side) not in filled
            for award in self.mission.scoring.awards
            for side in award.sides
        )
