"""Plays an example through, step by step."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from missionbook.engine.awards import Entry, Gain, Ledger, gains, objective_gain
from missionbook.engine.board import Board, sector_of
from missionbook.engine.control import IN_RANGE, Verdict, judge, locate, rule_for
from missionbook.engine.victory import Result, decide
from missionbook.geometry import Point, shapes
from missionbook.model.examples import SCORING_MOMENTS, Claim, Example, Step, Unit
from missionbook.model.layout import Objective, Sector
from missionbook.model.mission import Mission
from missionbook.model.scoring import Award
from missionbook.reading.faults import AuthorError
from missionbook.schema.scoring import DICE

MOST_TIMES = 100


class Change(NamedTuple):
    """An objective before and after it was numbered, advanced or removed."""

    side: str
    award: Award
    before: Objective
    after: Objective | None


@dataclass
class Played:
    step: Step
    # The objectives as the step found them.
    objectives: tuple[Objective, ...] = ()
    verdict: Verdict | None = None
    events: list[Entry | Change] = field(default_factory=list)
    # What a "for one" award could have been paid for.
    options: dict[Award, list[Gain]] = field(default_factory=dict)
    score: dict[str, int] = field(default_factory=dict)
    incomplete: bool = False
    result: Result | None = None


def play(mission: Mission, example: Example) -> tuple[Played, ...]:
    """Raises AuthorError at a step that the rules do not allow."""
    game = _Game(mission, example)
    return tuple(game.take(step) for step in example.steps)


def _moved(objective: Objective, at: Point) -> Objective:
    disc = objective.shape.disc
    return replace(objective, shape=shapes.circle(at, disc.radius)) if disc else objective


class _Game:
    def __init__(self, mission: Mission, example: Example) -> None:
        self.mission, self.focus = mission, example.focus
        self.board, self.ledger = Board.at_start(mission), Ledger(mission, example.score)
        self.units: tuple[Unit, ...] | None = None
        self.secured_by: str | None = None
        self.result: Result | None = None
        self.stopped = False

    def take(self, step: Step) -> Played:
        if self.result:
            raise AuthorError.at(
                step.written.place(), "The game has ended before this step.", "Remove the step."
            )
        played = Played(step)
        self._arrange(step, played)
        for claim in step.claims:
            for _ in range(claim.written.times):
                self._claim(claim, played)
                self._decide(over=False)
        over = step.when == "end of game" or self.stopped
        moments = {step.when, "end of game" if over else None}
        for award in self.mission.scoring.awards if self.result is None else ():
            for side in award.sides:
                own_turn = award.when != "end of own turn" or side == step.side
                timely = award.when == "end of game" or award.open_in(step.turn)
                if award.when in moments and own_turn and timely and not award.claimed:
                    self._award(award, side, played)
        self._decide(over=over)
        played.score, played.incomplete = self.ledger.score, self.ledger.incomplete
        played.result = self.result
        return played

    def _decide(self, *, over: bool) -> None:
        if (victory := self.mission.scoring.victory) and self.result is None:
            score = None if self.ledger.incomplete else self.ledger.score
            self.result = decide(victory, self.board, score, over=over)

    def _arrange(self, step: Step, played: Played) -> None:
        board = self.board
        for name, objective in board.objectives.items():
            objective = replace(objective, value=step.values.get(name, objective.value))
            moved = name in step.positions
            board.objectives[name] = _moved(objective, step.positions[name]) if moved else objective
        played.objectives = tuple(board.objectives.values())
        self.secured_by = step.secured_by or self.secured_by
        if step.units is not None:
            self.units = step.units
        if self.units is not None:
            played.verdict = self._judge_all(self.units, step)
        elif step.secured_by and self.focus and self.focus.name in board.objectives:
            board.status["objectives"][self.focus.name] = step.secured_by
        board.status["objectives"] |= {
            name: status for name, status in step.objectives.items() if name in board.objectives
        }
        for name in step.objectives:
            board.scoring_units[name] = None
        board.status["sectors"] |= step.sectors
        board.facts |= step.facts

    def _judge_all(self, units: tuple[Unit, ...], step: Step) -> Verdict | None:
        board, game, found = self.board, self.mission.game, None
        targets: list[Objective | Sector] = [
            *board.objectives.values(),
            *self.mission.layout.sectors,
        ]
        scores = step.when in SCORING_MOMENTS
        for target in targets:
            in_focus = type(target) is type(self.focus) and self.focus.name == target.name
            status = board.status["sectors" if isinstance(target, Sector) else "objectives"]
            declared = step.sectors if isinstance(target, Sector) else step.objectives
            settled = target.name in declared or status[target.name] in self.mission.scoring.states
            if not (in_focus or scores) or settled or rule_for(game, target) is None:
                continue
            verdict = judge(game, board.sides, target, units, self.secured_by if in_focus else None)
            status[target.name] = verdict.holder
            if isinstance(target, Objective):
                board.scoring_units[target.name] = verdict.scoring_unit
            if in_focus:
                found = verdict
                self.secured_by = self.secured_by if verdict.holder == self.secured_by else None
        board.occupants = [
            (sector, unit)
            for sector in (self.mission.layout.sectors if scores else ())
            for unit in units
            if unit.figures
            and all(f.base.margin_in(sector.shape) is not None for f in unit.figures)
        ]
        return found

    def _enter(self, award: Award, side: str, found: list[Gain], played: Played) -> None:
        doubled = bool(award.doubled_if) and self.board.meets(award.doubled_if, side)
        played.events.append(self.ledger.add(played.step.turn, side, award, found, doubled=doubled))
        self.stopped |= award.then == "end game"

    def _award(self, award: Award, side: str, played: Played) -> None:
        options = found = gains(self.mission, award, side, self.board)
        if award.pick_one and options:
            choice, played.options[award] = played.step.choose, options
            found = [gain for gain in options if choice in (gain.source, None)]
            if not found:
                raise AuthorError.at(
                    played.step.written.place("choose"),
                    f'{side} cannot choose "{choice}" here.',
                    f"Choose one of: {', '.join(str(gain.source) for gain in options)}.",
                )
            found = [max(found, key=lambda gain: gain.vp or 0)]
        if found:
            self._enter(award, side, found, played)
        if award.then == "advance others":
            for gain in options:
                if gain.source and gain.source != found[0].source:
                    before = self.board.objectives[gain.source]
                    self._change(Change(side, award, before, self._advanced(before)), played)

    def _advanced(self, objective: Objective) -> Objective:
        advance, layout = self.mission.scoring.advance, self.mission.layout
        assert advance is not None
        if isinstance(objective.value, int):
            objective = replace(objective, value=min(advance.max, objective.value + advance.add))
        if (sector := sector_of(layout, objective)) is None or objective.terrain:
            return objective
        left, top, right, bottom = sector.shape.bounds
        (x, y), (across, down) = objective.shape.centre, shapes.OUTWARD[advance.towards]
        ahead = _moved(objective, (x + across * (right - left), y + down * (bottom - top)))
        return ahead if sector_of(layout, ahead) else objective

    def _change(self, change: Change, played: Played) -> None:
        played.events.append(change)
        if change.after:
            self.board.objectives[change.before.name] = change.after
        else:
            del self.board.objectives[change.before.name]
            del self.board.status["objectives"][change.before.name]

    def _claim(self, claim: Claim, played: Played) -> None:
        award, side, roll = claim.award, claim.side, claim.written.roll
        if refusal := self._refusal(claim, played.step):
            raise AuthorError.at(claim.written.place(), *refusal)
        objective = self.board.objectives.get(claim.objective or "")
        if award.vp is not None:
            vp = award.vp if isinstance(award.vp, int) else roll
            gain = Gain(None, vp)
            if objective and award.vp == "value":
                gain = objective_gain(self.mission, award, side, self.board, objective.name) or gain
            if claim.written.bonus and award.bonus and gain.vp is not None:
                gain = Gain(gain.source, gain.vp + award.bonus[1], award.bonus[:1])
            self._enter(award, side, [gain], played)
        self.stopped |= award.then == "end game"
        if objective and award.set_value is not None:
            value = award.set_value if isinstance(award.set_value, int) else roll
            self._change(Change(side, award, objective, replace(objective, value=value)), played)
        if objective and award.then == "remove":
            self._change(Change(side, award, objective, None), played)

    def _refusal(self, claim: Claim, step: Step) -> tuple[str, str] | None:
        award, name, roll = claim.award, claim.award.name, claim.written.roll
        die = DICE.get(str(award.vp)) or DICE.get(str(award.set_value))
        if self.result:
            return "The game has ended before this claim.", "Remove it."
        if claim.written.times > MOST_TIMES:
            return f"This is over the limit of {MOST_TIMES} times.", "Lower it."
        if award.when == "end of game" and step.when != "end of game" and not self.stopped:
            return f"{name} scores at the end of the game.", 'Add "when: end of game".'
        if step.when != "end of game" and not award.open_in(step.turn):
            return f"{name} cannot be used in turn {step.turn}.", 'Change the step\'s "turn".'
        if not self.board.meets(award.conditions, claim.side):
            return f"The conditions of {name} do not hold.", "Change the facts."
        if die and not 1 <= (roll or 0) <= die:
            return f"{name} needs the result of a D{die}.", f'Add "roll", from 1 to {die}.'
        on_objective = award.vp == "value" or award.then == "remove" or award.objective
        return self._objective_refusal(claim) if on_objective or award.set_value else None

    def _objective_refusal(self, claim: Claim) -> tuple[str, str] | None:
        award, name = claim.award, claim.award.name
        if claim.objective is None:
            return f"{name} is used at an objective.", 'Add "objective".'
        if (objective := self.board.objectives.get(claim.objective)) is None:
            return f'"{claim.objective}" has been removed.', "Use another objective."
        if objective.value is not None and award.objective == "unnumbered":
            return f'"{objective.name}" already has a number.', f"{name} needs one without."
        if objective.value is None and (award.objective == "numbered" or award.vp == "value"):
            return f'"{objective.name}" has no number yet.', f"Number it before {name}."
        rule = rule_for(self.mission.game, objective)
        if rule is None or self.units is None:
            return None
        own = [figure for unit in self.units if unit.side == claim.side for figure in unit.figures]
        if all(locate(rule, objective, f)[0] not in IN_RANGE for f in own):
            return f'{claim.side} has no model in range of "{objective.name}".', "Move one closer."
        return None
