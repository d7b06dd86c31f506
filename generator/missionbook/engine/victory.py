"""Who has won."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from missionbook.engine.board import Board
from missionbook.model.scoring import Outcome, Victory

RANK = {"minor": 1, None: 2, "major": 3}


class Result(NamedTuple):
    """`open` means that the rules give no answer, `unknown` that one exists but is not known."""

    kind: Literal["win", "draw", "open", "unknown"]
    winner: str | None = None
    tier: str | None = None
    # "outcome", "exactly", "bust", "both" or "otherwise", and the word of that ruling.
    basis: str = "outcome"
    ruling: str | None = None
    met: tuple[Outcome, ...] = ()


def outcomes_met(victory: Victory, board: Board, *, over: bool) -> tuple[Outcome, ...]:
    """Each side's best outcome, among those whose conditions hold."""
    best: dict[str, Outcome] = {}
    for row in sorted(victory.outcomes, key=lambda row: -RANK[row.tier]):
        if row.side not in best and (over or row.at_once) and board.meets(row.conditions, row.side):
            best[row.side] = row
    return tuple(best[side] for side in board.sides if side in best)


def decide(
    victory: Victory, board: Board, score: dict[str, int] | None, *, over: bool
) -> Result | None:
    """The result, or None while play goes on. `score` is None if some VP are unknown."""
    if score and (result := race(victory, score)):
        return result
    met = outcomes_met(victory, board, over=False) or outcomes_met(victory, board, over=over)
    if len(met) == 1:
        return Result("win", met[0].side, met[0].tier, met=met)
    if met:
        tiers = {row.side: row.tier for row in met}
        return _settle(victory.both, tiers, score)._replace(basis="both", met=met)
    if not over:
        return None
    tiers = dict.fromkeys(board.sides, "minor" if victory.tiered else None)
    rulings = [victory.otherwise] if victory.otherwise else []
    return _settle(rulings, tiers, score)._replace(basis="otherwise")


def race(victory: Victory, score: dict[str, int]) -> Result | None:
    """The result of a race to an exact total, if it is over."""
    if (goal := victory.exactly) is None:
        return None
    arrived = [s for s, vp in score.items() if vp == goal or (vp > goal and victory.over == "wins")]
    short = [side for side, vp in score.items() if vp < goal]
    if len(arrived) == 1:
        return Result("win", arrived[0], basis="exactly")
    if arrived or not short:
        return _settle(victory.both, dict.fromkeys(arrived or score), score)._replace(basis="both")
    return Result("win", short[0], basis="bust") if len(short) == 1 else None


def _settle(
    rulings: Iterable[str], tiers: dict[str, str | None], score: dict[str, int] | None
) -> Result:
    """Tries each ruling on the sides still in the running."""
    sides, level = list(tiers), False
    for ruling in rulings:
        if ruling == "draw":
            return Result("draw", ruling=ruling)
        if ruling == "unknown" or (ruling == "most vp" and score is None):
            return Result("unknown", ruling=ruling)
        if ruling in ("higher tier", "most vp"):
            ranks = score if ruling == "most vp" and score else {s: RANK[tiers[s]] for s in sides}
            best = max(ranks[side] for side in sides)
            sides, level = [s for s in sides if ranks[s] == best], level or ruling == "most vp"
        elif ruling in sides:
            sides = [ruling]
        if len(sides) == 1:
            return Result("win", sides[0], tiers[sides[0]], ruling=ruling)
    return Result("draw", ruling="most vp") if level else Result("open")
