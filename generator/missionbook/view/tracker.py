"""What a browser needs to keep score: award rows, and tables of results to look up."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from missionbook.engine.awards import Ledger, amounts, gains, is_unknown
from missionbook.engine.board import Board
from missionbook.engine.end_states import StateSpace, counts_in
from missionbook.engine.victory import Result, decide, race
from missionbook.model.mission import Mission
from missionbook.model.scoring import Award, Compares, FactIs, Victory
from missionbook.view.scoring import award_label, extra_turn_words
from missionbook.view.victory import result_words, status_words
from missionbook.view.words import capital

MOST_RESULTS = 6000
STAGES = {"declared": "now", "end of game": "end", "end of own turn": "own"}


def standing(score: list[int]) -> str:
    """The order of the sides: for each, how many it is ahead of."""
    return "".join(str(sum(vp > other for other in score)) for vp in score)


def _choices(mission: Mission, award: Award) -> list[dict[str, Any]]:
    offers = [(vp, "") for vp in amounts(mission, award)]
    if isinstance(award.vp, dict):
        offers = [(vp, case) for case, vp in award.vp.items()]
    if award.bonus:
        offers += [(vp + award.bonus[1], award.bonus[0]) for vp, _ in offers]
    if award.doubled_if:
        offers += [(2 * vp, f"{note} doubled".strip()) for vp, note in offers]
    return [{"vp": vp, "note": note} for vp, note in offers or [(0, "")] * (award.vp is None)]


def most_taps(mission: Mission, award: Award) -> int | None:
    """How often a side can score the row in one turn."""
    count, layout = award.count, mission.layout
    if award.when == "declared" or (count and count.fact and not award.pick_one):
        return None
    if count is None or award.pick_one:
        return 1
    return len(layout.objectives if count.what == "objectives" else layout.sectors)


def _row(mission: Mission, award: Award) -> dict[str, Any]:
    return {
        "key": award.key,
        "label": award_label(award),
        "sides": [mission.layout.sides.index(side) for side in award.sides],
        "stage": STAGES.get(award.when, "turn"),
        "from": award.from_turn,
        "to": award.to_turn,
        "choices": _choices(mission, award),
        "typed": is_unknown(mission, award),
        "needed": award.vp == "unknown",
        "taps": most_taps(mission, award),
        "max": award.max,
        "maxPerGame": award.max_per_game,
        "once": award.once,
        "unless": [
            a.key for a in mission.scoring.awards if award.unless and a.name == award.unless
        ],
        "ends": award.then == "end game",
    }


def follows_from_state(award: Award, space: StateSpace) -> bool:
    """Whether the end state that decides victory decides this award too."""
    if award.when != "end of game" or award.claimed or not isinstance(award.vp, int):
        return False
    if award.unless or award.bonus or award.doubled_if:
        return False
    named = {(axis.what, name) for axis in space.axes if not axis.pooled for name in axis.names}
    covered = {(axis.what, name) for axis in space.axes for name in axis.names}
    counts = [*counts_in(award.conditions), *filter(None, [award.count])]
    return all(
        count.group and all((count.what, n) in covered for n in space.start.status[count.what])
        for count in counts
    ) and all(
        isinstance(c, Compares) or (("facts", c.fact) if isinstance(c, FactIs) else c[:2]) in named
        for c in award.conditions
    )


class _Tables:
    def __init__(self, mission: Mission, victory: Victory) -> None:
        self.mission, self.victory, self.sides = mission, victory, mission.layout.sides
        self.results: dict[str, int] = {}
        scores = product(range(len(self.sides)), repeat=len(self.sides))
        self.standings = {standing(list(score)): score for score in scores}

    def index(self, result: Result | None) -> int | None:
        if result is None:
            return None
        return self.results.setdefault(result_words(result, self.victory), len(self.results))

    def race(self) -> dict[str, Any] | None:
        if (goal := self.victory.exactly) is None:
            return None
        table, reach = {}, len(self.sides)
        for score in product(range(goal - reach, goal + reach + 1), repeat=reach):
            signs = "".join("<=>"[(vp >= goal) + (vp > goal)] for vp in score)
            result = race(self.victory, dict(zip(self.sides, score, strict=True)))
            if result:
                table[signs + standing(list(score))] = self.index(result)
        return {"goal": goal, "table": table}

    def row(self, board: Board, derived: list[Award]) -> list[Any]:
        """VP from the state, then the results in play and at the end, for each standing."""
        ledger = Ledger(self.mission)
        for award in derived:
            for side in award.sides:
                ledger.add(1, side, award, gains(self.mission, award, side, board))
        scores = [dict(zip(self.sides, s, strict=True)) for s in self.standings.values()]
        rules = replace(self.victory, exactly=None)
        results = (
            [self.index(decide(rules, board, score, over=over)) for score in (*scores, None)]
            for over in (False, True)
        )
        return [list(ledger.score.values()), *results]


def _inputs(mission: Mission, space: StateSpace) -> Iterator[dict[str, Any]]:
    victory = mission.scoring.victory
    urgent = [
        c for row in (victory.outcomes if victory else ()) if row.at_once for c in row.conditions
    ]
    for number, axis in enumerate(space.axes):
        is_fact = axis.what == "facts"
        options = [
            str(o) if is_fact else status_words(o, mission.layout.sides) for o in axis.options
        ]
        for name in axis.names:
            yield {
                "name": name,
                "label": capital(name),
                "axis": number,
                "options": [capital(option) for option in options],
                "inPlay": bool(urgent),
            }


def tracker_data(mission: Mission) -> dict[str, Any] | None:
    scoring, length = mission.scoring, mission.scoring.length
    if not scoring.awards and not (scoring.victory and scoring.victory.outcomes):
        return None
    tables = _Tables(mission, scoring.victory or Victory((), None, "loses", None, (), None))
    space = StateSpace(mission)
    tabled = space.size * len(tables.standings) <= MOST_RESULTS
    derived = [award for award in scoring.awards if tabled and follows_from_state(award, space)]
    states = {
        "|".join(
            ",".join(str(axis.options.index(choice)) for choice in choices)
            for axis, choices in zip(space.axes, state, strict=True)
        ): tables.row(space.board(state), derived)
        for state in (space.states() if tabled else ())
    }
    scored = (
        a for a in scoring.awards if a not in derived and (a.vp is not None or a.then == "end game")
    )
    return {
        "mission": f"{mission.game.id}/{mission.id}",
        "sides": mission.layout.sides,
        "turns": length.turns if length and isinstance(length.turns, int) else None,
        "extraTurn": extra_turn_words(length) if length and length.extra else None,
        "rows": [_row(mission, award) for award in scored],
        "inputs": list(_inputs(mission, space)) if tabled else [],
        "standings": list(tables.standings),
        "states": states,
        "race": tables.race(),
        "results": list(tables.results),
    }
