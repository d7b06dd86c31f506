"""From a mission's YAML to the resolved mission."""

from collections.abc import Iterator

from missionbook.geometry.shapes import Table
from missionbook.model.layout import Layout
from missionbook.model.mission import Mission, PackRef, Setup
from missionbook.reading.faults import Faults, suggest
from missionbook.reading.names import fold, slug
from missionbook.reading.values import Mapping, mapping_at
from missionbook.resolve.conditions import Vocabulary
from missionbook.resolve.examples import ExampleReader
from missionbook.resolve.game import resolve_game, with_changes
from missionbook.resolve.layout import resolve_layout
from missionbook.resolve.library import Entry, Library, id_of, measure_of, peek
from missionbook.resolve.references import Names, Scope, first_of_each, words
from missionbook.resolve.rules import Shared, check_marks, marks_of
from missionbook.resolve.scoring import ScoringReader
from missionbook.resolve.units import UnitReader
from missionbook.schema.base import Context, Model, validate
from missionbook.schema.mission import MissionFile, Pack
from missionbook.schema.system import Profile

NOT_INHERITED = {"origin", "kind", "id", "former_ids", "pack", "provenance"}
APPENDED = ("rules", "scoring")
STARTERS = ("roll-off winner", "roll-off loser", "unknown")
RESERVED_SIDES = ("nobody", "draw", "unknown", "enemy")
TABLE_INCHES = (12, 600)


def read_mission(data: Mapping, library: Library, faults: Faults) -> Mission | None:
    """The mission, or as much of it as is sound. Its faults go to `faults`."""
    scope = Scope(faults)
    pack = _find_pack(data, library, scope)
    system_id = slug(peek(data, "system") or "") or (pack.model.system if pack else "")
    system = library.system(system_id)
    inherited = (pack and pack.model.measure) or (system.model.measure if system else "inches")
    measure = measure_of(data, inherited)
    read = validate(MissionFile, data, Context(faults, measure))
    if (
        read.model is None
        or "pack" in scope.dropped | read.dropped
        or (read.model.pack and not pack)
    ):
        return None
    scope.dropped |= read.dropped
    file = _with_defaults(read.model, pack.model) if pack else read.model
    return resolve_mission(scope, file, id_of(file, data.place.source), measure, library, pack)


def _find_pack(data: Mapping, library: Library, scope: Scope) -> Entry[Pack] | None:
    name, system = data.find("pack"), slug(peek(data, "system") or "")
    if not isinstance(name, str):
        return None
    packs = [p for (game, _), p in library.packs.items() if system in (game, "")]
    found = [pack for pack in packs if slug(name) in (pack.id, slug(pack.model.title))]
    if len(found) == 1:
        return found[0]
    scope.dropped.add("pack")
    if found:
        scope.faults.add(name.place, f'Several packs are called "{name}".', 'Add "system".')
    elif ("pack", slug(name)) not in library.broken:
        remedy = suggest(name, [p.id for p in packs], "Put the pack's file under missions/.")
        game = f" for {system}" if system else ""
        scope.faults.add(name.place, f'There is no pack "{name}"{game}.', remedy)
    return None


def _with_defaults(own: MissionFile, pack: Pack) -> MissionFile:
    offered = pack.model_fields_set & MissionFile.model_fields.keys() - NOT_INHERITED
    update = {key: getattr(pack, key) for key in offered - own.model_fields_set}
    update |= {key: getattr(pack, key) + getattr(own, key) for key in APPENDED}
    # Faults in an inherited key belong to the pack's file.
    places = mapping_at(own.origin.place, own.origin)
    places |= {key: value for key, value in pack.origin.items() if own.origin.key(key) is None}
    offers = {fold(name) for name, _ in pack.offers}
    marks = {name: mark for name, mark in pack.provenance.items() if fold(name) not in offers}
    return own.model_copy(update=update | {"origin": places, "provenance": marks | own.provenance})


def _bare_table(scope: Scope, file: MissionFile, measure: str) -> Layout | None:
    missing = [key for key in ("title", "system", "table") if getattr(file, key) is None]
    if unsaid := [f'"{key}"' for key in missing if key not in scope.dropped]:
        scope.faults.add(
            file.place(),
            f"This mission is missing {' and '.join(unsaid)}.",
            'Each has a "title", a "system" such as wh40k-11e, and a "table" such as 60 x 44.',
        )
    named = ((side, file.place("sides", i), side) for i, side in enumerate(file.sides))
    sides = tuple(first_of_each(scope, "side", named))
    if not 2 <= len(file.sides) <= 4 or any(slug(side) in RESERVED_SIDES for side in sides):
        scope.faults.add(
            file.place("sides"),
            f"A mission has two to four sides, none called {', '.join(RESERVED_SIDES)}.",
            "Write it like [Attacker, Defender].",
        )
        return None
    if file.table is None:
        return None
    if not all(TABLE_INCHES[0] <= side <= TABLE_INCHES[1] for side in file.table):
        scope.faults.add(
            file.place("table"),
            "A table's sides must be from {} to {} inches.".format(*TABLE_INCHES),
            "Check the unit: for feet, write 6 x 4 ft.",
        )
        return None
    return Layout(Table(*file.table), measure, sides)


def resolve_mission(
    scope: Scope,
    file: MissionFile,
    mission_id: str,
    measure: str,
    library: Library,
    pack: Entry[Pack] | None = None,
) -> Mission | None:
    bare = _bare_table(scope, file, measure)
    system = file.system and library.find_system(file.system, file.place("system"), scope.faults)
    if bare is None or not system:
        return None
    sides = words(scope, "side", bare.sides, "sides")
    game = resolve_game(scope, system.id, system.model)
    if file.control:
        game = with_changes(scope, game, file.control, sides)
    layout = resolve_layout(scope, file, game, bare)
    shared, vocabulary = Shared(scope, library, game.id), Vocabulary(scope, file, layout)
    named = (shared.add_ons.find(n, file.place("add ons", i)) for i, n in enumerate(file.add_ons))
    add_ons = list({add_on.id: add_on for add_on in named if add_on}.values())
    rows = file.scoring + tuple(row for add_on in add_ons for row in add_on.model.scoring)
    scoring = ScoringReader(scope, file, game, layout, vocabulary).resolve(rows, shared.awards)
    units = UnitReader(scope, game, layout, profile_names(scope, library, game.id))
    reader = ExampleReader(units, scoring, vocabulary)
    titled = first_of_each(
        scope, "example", ((e.title, e.place("title"), e) for e in file.examples)
    )
    marks = marks_of(file)
    mission = Mission(
        id=mission_id,
        title=file.title or "",
        game=game,
        layout=layout,
        scoring=scoring,
        examples=tuple(done for example in titled.values() if (done := reader.resolve(example))),
        rules=shared.resolve(file.rules, sides, marks),
        sequence=shared.resolve(file.sequence, sides, marks),
        setup=_setup(scope, file, sides),
        armies=_by_side(sides, file, "armies", file.armies),
        pack=PackRef(pack.id, pack.model.title) if pack else None,
        add_ons=tuple(shared.add_on(add_on, sides) for add_on in add_ons),
        marks=shared.marks | marks,
        written=file,
    )
    check_marks(scope, file, _names(mission))
    # With no fault of its own to show for what it lacks, it must not pass for whole.
    return None if scope.dropped and not scope.faults.errors else mission


def profile_names(scope: Scope, library: Library, system_id: str) -> Names[Profile]:
    named = (
        (name, profile.place("name"), profile)
        for profile in library.profiles_of(system_id)
        for name in (profile.name, *profile.aliases)
    )
    if any(kind == "profiles" for kind, _ in library.broken):
        scope.unsure.add("profiles")
    return Names(scope, "unit profile", first_of_each(scope, "profile", named), "profiles")


def _by_side(sides: Names[str], model: Model, key: str, texts: dict[str, str]) -> dict[str, str]:
    return {
        side: text
        for name, text in texts.items()
        if (side := sides.find(name, model.place(key, name, key=True)))
    }


def _setup(scope: Scope, file: MissionFile, sides: Names[str]) -> Setup:
    if (setup := file.setup) is None:
        return Setup(None, None, None, {})
    deployers = words(scope, "side or word", [*sides.names, *STARTERS], "sides")
    starters = words(scope, "side or word", [*deployers.names, "first to deploy"], "sides")
    return Setup(
        deployers.find(setup.deploys_first, setup.place("deploys first")),
        starters.find(setup.goes_first, setup.place("goes first")),
        setup.text,
        _by_side(sides, setup, "sides", setup.sides),
    )


def _names(mission: Mission) -> Iterator[str]:
    layout, victory = mission.layout, mission.scoring.victory
    for item in (*layout.zones, *layout.sectors, *layout.terrain, *layout.objectives):
        yield item.name
    yield from (item.name for item in layout.props)
    yield from (rule.name for rule in layout.placements)
    yield from (rule.shared or rule.name for rule in (*mission.rules, *mission.sequence))
    yield from (award.name for award in mission.scoring.awards if award.name)
    yield from (example.title for example in mission.written.examples)
    yield from (row.name for row in (victory.outcomes if victory else ()) if row.name)
    yield from mission.scoring.facts
