"""Reads the phrases of the scoring vocabulary, such as "objectives held: 2+"."""

import re
from collections import Counter

from missionbook.model.layout import Layout
from missionbook.model.scoring import Compares, Condition, Count, FactIs, Group, Status, StatusIs
from missionbook.reading.faults import Place, suggest
from missionbook.reading.names import fold
from missionbook.resolve.references import Names, Scope, first_of_each, words
from missionbook.schema.base import Model
from missionbook.schema.mission import MissionFile

KEYS = ("facts", "objective states", "objective groups", "objectives", "sectors", "sides")
BEFORE = {"more than": ">", "at least": ">=", "fewer than": "<", "less than": "<"}
BEFORE |= {"at most": "<=", "as many as": "=", "exactly": "=", "": "="}
AFTER = {"+": ">=", " or more": ">=", " or fewer": "<=", " or less": "<="}
YES_NO = {"yes": "yes", "no": "no", "true": "yes", "false": "no"}


def _holding_groups(sides: tuple[str, ...], states: tuple[str, ...]) -> list[Group]:
    everything: frozenset[Status] = frozenset([*sides, *states, None])
    own: dict[str, frozenset[Status]] = {side: frozenset([side]) for side in sides}
    groups = [
        Group("held", own),
        Group("held by enemy", {side: frozenset(sides) - own[side] for side in sides}),
        Group("unheld", dict.fromkeys(sides, frozenset([None]))),
        *(Group(f"held by {side}", dict.fromkeys(sides, own[side])) for side in sides),
        *(Group(state, dict.fromkeys(sides, frozenset([state]))) for state in states),
    ]
    return groups + [
        Group(f"not {group.word}", {side: everything - group.members[side] for side in sides})
        for group in groups
        if group.word != "unheld"
    ]


class Vocabulary:
    """The words that one mission's conditions may use."""

    def __init__(self, scope: Scope, file: MissionFile, layout: Layout) -> None:
        self.scope, self.facts, self.sides = scope, file.facts, layout.sides
        taken = [(side, file.place("sides"), side) for side in (*layout.sides, "nobody")]
        named = [
            (s, file.place("objective states", i), s) for i, s in enumerate(file.objective_states)
        ]
        self.states = tuple(first_of_each(scope, "state", taken + named))[len(taken) :]
        basic = {group.word: group for group in _holding_groups(layout.sides, self.states)}
        self.own_groups = self._own_groups(file, Names(scope, "state", basic, *KEYS))
        groups = {
            "objectives": basic | {group.word: group for group in self.own_groups},
            "sectors": {group.word: group for group in _holding_groups(layout.sides, ())},
        }
        self.groups = {what: Names(scope, "state", known, *KEYS) for what, known in groups.items()}
        counts = {
            f"{noun} {word}": Count(what, group)
            for what, known in groups.items()
            for word, group in known.items()
            for noun in (what, what[:-1])
        }
        counts |= dict.fromkeys(("sector occupied", "sectors occupied"), Count("occupied"))
        counts |= {n: Count("fact", fact=n) for n, kind in self.facts.items() if kind == "count"}
        self.counts = Names(scope, "count", counts, *KEYS)
        self.things = {item.name: "sectors" for item in layout.sectors}
        self.things |= {item.name: "objectives" for item in layout.objectives}
        items = (item.name for item in (*layout.sectors, *layout.objectives))
        self._uses = Counter(map(fold, (*items, *self.facts)))
        self.named = words(scope, "fact, objective or sector", [*self.things, *self.facts], *KEYS)
        subjects = [*self.things, *self.facts, *counts]
        self.subjects = words(scope, "fact, objective or count", subjects, *KEYS)

    def is_clear(self, name: str, place: Place) -> bool:
        """Reports a name that could mean two things."""
        if self._uses[fold(name)] > 1:
            cause = f'"{name}" names more than one of: an objective, a sector, a fact.'
            self.scope.faults.add(place, cause, "Rename one of them.")
        return self._uses[fold(name)] < 2

    def _own_groups(self, file: MissionFile, basic: Names[Group]) -> tuple[Group, ...]:
        groups = []
        for word, parts in file.objective_groups.items():
            found = [
                basic.find(part, file.place("objective groups", word, index))
                for index, part in enumerate(parts)
            ]
            members = {
                side: frozenset(s for group in found if group for s in group.members[side])
                for side in self.sides
            }
            groups.append(Group(word, members))
        return tuple(groups)

    def conditions(self, model: Model, key: str, given: dict[str, str]) -> tuple[Condition, ...]:
        found = (
            self._condition(subject, text, model.place(key, name))
            for name, text in given.items()
            if (subject := self.subjects.find(name, model.place(key, name, key=True)))
            and self.is_clear(name, model.place(key, name, key=True))
        )
        return tuple(condition for condition in found if condition)

    def fact_state(self, fact: str, text: str, place: Place) -> str | None:
        kind = self.facts[fact]
        states = {state: state for state in kind} if isinstance(kind, tuple) else YES_NO
        return Names(self.scope, f'state of "{fact}" called', states).find(text, place)

    def _condition(self, subject: str, text: str, place: Place) -> Condition | None:
        if count := self.counts.get(subject):
            return self._comparison(count, text, place)
        if subject in self.facts:
            state = self.fact_state(subject, text, place)
            return FactIs(subject, state) if state else None
        group = self.groups[self.things[subject]].find(text, place)
        return StatusIs(self.things[subject], subject, group) if group else None

    def _comparison(self, count: Count, text: str, place: Place) -> Condition | None:
        phrase = fold(text) if not text.startswith("-") else text
        for ending, sign in AFTER.items():
            if re.fullmatch(rf"\d{{1,4}}{re.escape(ending)}", phrase):
                return Compares(count, sign, int(phrase.removesuffix(ending)))
        start = next(start for start in BEFORE if phrase.startswith(start))
        rest = phrase.removeprefix(start).strip()
        if re.fullmatch(r"\d{1,4}", rest):
            return Compares(count, BEFORE[start], int(rest))
        if start and rest in ("enemy", "the enemy") and count.what != "fact":
            return Compares(count, BEFORE[start], None)
        if start and (other := self.counts.get(rest)):
            return Compares(count, BEFORE[start], other)
        if not self.scope.was_dropped(KEYS, rest):
            forms = ["2", "2+", "at most 2", "more than enemy", "at least objectives unheld"]
            self.scope.faults.add(place, f'"{text}" is not a comparison.', suggest(text, forms))
        return None
