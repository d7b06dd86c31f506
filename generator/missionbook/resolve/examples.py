"""Resolves worked examples and their steps."""

from collections.abc import Iterator

from missionbook.model.examples import SCORING_MOMENTS, Claim, Example, Step
from missionbook.model.layout import Objective, Sector
from missionbook.model.scoring import Award, Scoring, Status
from missionbook.reading.names import fold
from missionbook.resolve.conditions import KEYS, Vocabulary
from missionbook.resolve.references import Names, words
from missionbook.resolve.units import UnitReader
from missionbook.schema import examples as written
from missionbook.schema.system import ControlRule

STEP_KEYS = [key for key in written.Step.model_fields if key not in ("origin", "text", "expect")]


class ExampleReader:
    def __init__(self, units: UnitReader, scoring: Scoring, vocabulary: Vocabulary) -> None:
        self.units, self.scoring, self.vocabulary = units, scoring, vocabulary
        self.scope, self.game, self.layout = units.scope, units.game, units.layout
        self.sides, scope, layout = units.sides, units.scope, units.layout
        self.objectives = Names(
            scope, "objective", {item.name: item for item in layout.objectives}, "objectives"
        )
        self.sectors = Names(scope, "sector", {s.name: s for s in layout.sectors}, "sectors")
        self.awards = words(scope, "award", [a.name for a in scoring.awards if a.name], "scoring")

    def resolve(self, example: written.Example) -> Example | None:
        """None if it has a fault, or rests on a part that has one."""
        errors = self.scope.faults.errors
        focus = self._focus(example)
        score = {
            side: vp
            for name, vp in example.score.items()
            if (side := self.sides.find(name, example.place("score", name, key=True)))
        }
        if example.steps and (strays := example.given(*STEP_KEYS)):
            self.scope.faults.add(
                example.place(strays[0], key=True),
                f'An example with steps cannot have its own "{strays[0]}".',
                "Move it into the first step.",
            )
        if not example.steps and not example.given("units", "facts", "claims", "score"):
            self.scope.faults.add(
                example.place(), "This example shows nothing.", 'Add "units", "facts" or "steps".'
            )
        about = example.objective or example.sector
        if example.units and not about and not example.given("when", "facts", "claims"):
            self.scope.faults.add(
                example.place(),
                "This example does not say what is in question.",
                'Add "objective: NAME" or "sector: NAME"; or "when", to show a score.',
            )
        steps: list[Step] = []
        for step in example.steps or (example,):
            turn = step.turn or (steps[-1].turn if steps else 1)
            if steps and turn < steps[-1].turn:
                cause = f"This step goes back from turn {steps[-1].turn}."
                self.scope.faults.add(step.place("turn"), cause, "Put the steps in order.")
            when = step.when or (None if about or example.steps else "end of game")
            steps.append(self._step(step, turn, when, focus))
        if self.scope.faults.errors > errors or self.scope.dropped:
            return None
        return Example(example.title, focus, score, tuple(steps), example)

    def _focus(self, example: written.Example) -> Objective | Sector | None:
        objective = self.objectives.find(example.objective, example.place("objective"))
        sector = self.sectors.find(example.sector, example.place("sector"))
        title = self.game.system.title
        if objective and sector:
            self.scope.faults.add(
                example.place("sector"), "This has both an objective and a sector.", "Keep one."
            )
        elif sector and not (self.game.sectors and self.game.sectors.area):
            cause = f"{title} has no rule for holding a sector."
            self.scope.faults.add(example.place("sector"), cause, "Use an objective.")
        elif objective and objective.terrain and not self.game.objectives.area:
            cause = f"{title} has no rule for holding terrain."
            self.scope.faults.add(example.place("objective"), cause, "Make the objective a marker.")
        return objective or sector

    def _rules(self, focus: Objective | Sector | None, when: str | None) -> Iterator[ControlRule]:
        scores = when in SCORING_MOMENTS
        if isinstance(focus, Objective) or (scores and self.layout.objectives):
            yield self.game.objectives
        if self.game.sectors and (
            isinstance(focus, Sector) or (scores and self.scoring.counts_sectors)
        ):
            yield self.game.sectors

    def _step(
        self, step: written.Step, turn: int, when: str | None, focus: Objective | Sector | None
    ) -> Step:
        faults, length = self.scope.faults, self.scoring.length
        side = self.sides.find(step.side, step.place("side"))
        if when == "end of own turn" and step.side is None:
            faults.add(step.place("when"), "This does not say whose turn ends.", 'Add "side".')
        if length and turn > (length.most_turns or turn):
            cause = f"This game has at most {length.most_turns} turns."
            faults.add(step.place("turn"), cause, "Use an earlier turn.")
        if step.secured_by and not (isinstance(focus, Objective) and self.game.objectives.secured):
            faults.add(
                step.place("secured by"),
                "Nothing here can be secured.",
                'It needs an "objective", in a game whose rule set has "secured: yes".',
            )
        statuses, facts = self._facts(step)
        pickable = words(self.scope, "objective or sector", self.vocabulary.things, *KEYS)
        rules = list(self._rules(focus, when))
        return Step(
            turn=turn,
            when=when,
            side=side,
            units=None if step.units is None else self.units.resolve(step.units, rules),
            objectives=statuses["objectives"],
            sectors=statuses["sectors"],
            facts=facts,
            values={
                found.name: value
                for name, value in step.values.items()
                if (found := self.objectives.find(name, step.place("values", name, key=True)))
            },
            positions=dict(self._positions(step)),
            secured_by=self.sides.find(step.secured_by, step.place("secured by")),
            claims=tuple(c for claim in step.claims if (c := self._claim(claim, side, focus))),
            choose=pickable.find(step.choose, step.place("choose")),
            written=step,
        )

    def _positions(self, step: written.Step) -> Iterator[tuple[str, tuple[float, float]]]:
        for name, at in step.positions.items():
            found = self.objectives.find(name, step.place("positions", name, key=True))
            if found and (found.terrain or self.layout.table.overhang(at * 2)[0] > 0):
                cause = f'"{found.name}" cannot move there.'
                self.scope.faults.add(
                    step.place("positions", name), cause, "Only markers move, and on the table."
                )
            elif found:
                yield found.name, at

    def _facts(
        self, step: written.Step
    ) -> tuple[dict[str, dict[str, Status]], dict[str, str | int]]:
        known = self.vocabulary
        statuses: dict[str, dict[str, Status]] = {"objectives": {}, "sectors": {}}
        facts: dict[str, str | int] = {}
        for typed, text in step.facts.items():
            name = known.named.find(typed, step.place("facts", typed, key=True))
            place = step.place("facts", typed)
            if name is None or not known.is_clear(name, step.place("facts", typed, key=True)):
                continue
            if name not in known.facts:
                states = known.states if known.things[name] == "objectives" else ()
                options = [*self.layout.sides, "nobody", *states]
                status = words(self.scope, "side or state", options, *KEYS).find(text, place)
                statuses[known.things[name]][name] = None if status == "nobody" else status
            elif known.facts[name] != "count":
                facts[name] = known.fact_state(name, text, place) or ""
            elif text.isdecimal() and len(text) < 5:
                facts[name] = int(text)
            else:
                self.scope.faults.add(place, f'"{name}" is a count.', "Write 0 to 9999.")
        return statuses, facts

    def _claim(
        self, claim: written.Claim, turn_of: str | None, focus: Objective | Sector | None
    ) -> Claim | None:
        name = self.awards.find(claim.award, claim.place("award"))
        side = self.sides.find(claim.side, claim.place("side"))
        objective = self.objectives.find(claim.objective, claim.place("objective"))
        if name is None or (claim.side and not side):
            return None
        rows: list[Award] = [a for a in self.scoring.awards if fold(a.name or "") == fold(name)]
        owners = {owner for award in rows for owner in award.sides}
        side = side or (next(iter(owners)) if len(owners) == 1 else turn_of)
        award = next((award for award in rows if side in award.sides), None)
        if side is None:
            self.scope.faults.add(
                claim.place(), f"This does not say who claims {name}.", 'Add "side".'
            )
        elif award is None:
            cause = f"{side} cannot score {name}."
            self.scope.faults.add(claim.place("side"), cause, "Check the side.")
        elif not award.claimed:
            cause = f"The engine works {name} out, so it is not claimed."
            self.scope.faults.add(claim.place("award"), cause, 'Give "facts" or "units" instead.')
        else:
            at = objective or (focus if isinstance(focus, Objective) else None)
            return Claim(award, side, at.name if at else None, claim)
        return None
