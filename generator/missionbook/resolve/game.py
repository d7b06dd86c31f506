"""Resolves a rule set, and a mission's changes to it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from missionbook.model.mission import Game
from missionbook.resolve.references import Names, Scope, first_of_each, words
from missionbook.schema.base import Model
from missionbook.schema.system import ControlChanges, ControlRule, System

NUMBERED = re.compile(r"\s*\(x\)$", re.IGNORECASE)
GAME_MARKS = ("objectives", "sectors", "ties", "units", "touching", "marker size", "level vp")


def takes_number(system: System, keyword: str) -> bool:
    return any(k.name != keyword == NUMBERED.sub("", k.name) for k in system.keywords)


def resolve_game(scope: Scope, game_id: str, system: System) -> Game:
    named = ((NUMBERED.sub("", k.name), k.place("name"), k.effects) for k in system.keywords)
    effects: dict[str, tuple[str, ...]] = dict(first_of_each(scope, "keyword", named))
    for keyword in system.keywords:
        if set(keyword.effects) - {"scores 1 vp", "takes no room"} and not NUMBERED.search(
            keyword.name
        ):
            scope.faults.add(
                keyword.place("name"), "This effect needs a number.", 'End the name with "(X)".'
            )
    keywords = words(scope, "keyword", effects, "keywords")
    markable = words(scope, "fact to mark called", GAME_MARKS)
    for name in system.provenance:
        markable.find(name, system.place("provenance", name, key=True))
    if not (system.objectives.marker or system.objectives.area):
        scope.faults.add(
            system.place("objectives"), "Nothing is ever in range.", 'Add "marker" or "area".'
        )

    def spelt(rule: ControlRule) -> ControlRule:
        lists = {k: _keywords(keywords, rule, getattr(rule, k), k) for k in ("barred", "only")}
        return rule.model_copy(update=lists)

    sectors = spelt(system.sectors) if system.sectors else None
    return Game(game_id, system, spelt(system.objectives), sectors, effects, {})


def with_changes(scope: Scope, game: Game, changes: ControlChanges, sides: Names[str]) -> Game:
    keywords = words(scope, f"{game.system.title} keyword", game.effects)
    rule = game.objectives
    if changes.units:
        rule = rule.model_copy(update={"units": changes.units})
    if changes.barred is not None:
        barred = _keywords(keywords, changes, changes.barred, "barred")
        rule = rule.model_copy(update={"barred": barred})
    loses = {
        side: _keywords(keywords, changes, lost, "loses", name)
        for name, lost in changes.loses.items()
        if (side := sides.find(name, changes.place("loses", name, key=True)))
    }
    return replace(game, objectives=rule, loses=loses)


def _keywords(known: Names[str], model: Model, names: Sequence[str], *path: str) -> tuple[str, ...]:
    found = (known.find(NUMBERED.sub("", n), model.place(*path, i)) for i, n in enumerate(names))
    return tuple(keyword for keyword in found if keyword)
