"""Everything on a site that is not a mission: games, packs, profiles, clubs and events."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from missionbook.reading.faults import AuthorError, Faults, Place, Source, shown_path, suggest
from missionbook.reading.files import read_source
from missionbook.reading.kinds import KINDS, names_a_library_kind
from missionbook.reading.names import fold, slug
from missionbook.reading.parse import parse
from missionbook.reading.values import Mapping, Text
from missionbook.schema.base import Context, validate
from missionbook.schema.community import Club, Event
from missionbook.schema.mission import Pack
from missionbook.schema.system import File, Profile, Profiles, System

BUILT_IN = Path(__file__).parent.parent / "systems"
TELLING_KEYS = {"rounds": "event", "meets": "club", "missions": "club", "profiles": "profiles"}
F = TypeVar("F", bound=File)


@dataclass(frozen=True)
class Entry(Generic[F]):
    id: str
    model: F
    source: Source


def peek(data: Mapping, key: str) -> str | None:
    """A key that is needed before the file can be validated."""
    value = data.find(key)
    return value if isinstance(value, Text) else None


def measure_of(data: Mapping, default: str) -> str:
    given = peek(data, "measure")
    return default if given is None else "cm" if fold(given).startswith("c") else "inches"


def kind_of(data: Mapping) -> str:
    kind = data.find("kind")
    if kind is None:
        for key, likely in TELLING_KEYS.items():
            if data.key(key) and not data.key("table"):
                cause = f'This reads like a file of the kind "{likely}", but does not say so.'
                raise AuthorError.at(data.place, cause, f'Add "kind: {likely}".')
        return "mission"
    if not isinstance(kind, Text) or fold(kind) not in KINDS:
        word = kind if isinstance(kind, Text) else "this"
        raise AuthorError.at(kind.place, f'"{word}" is not a kind of file.', suggest(word, KINDS))
    return fold(kind)


def id_of(model: File, source: Source) -> str:
    if found := model.id or slug(source.path.stem):
        return found
    raise AuthorError.at(
        Place(source), "The file's name cannot be an address.", 'Rename it, or add "id".'
    )


@dataclass
class Library:
    faults: Faults = field(default_factory=Faults)
    packs: dict[tuple[str, str], Entry[Pack]] = field(default_factory=dict)
    profiles: dict[tuple[str, str], Entry[Profiles]] = field(default_factory=dict)
    clubs: dict[str, Entry[Club]] = field(default_factory=dict)
    events: dict[str, Entry[Event]] = field(default_factory=dict)
    own_systems: dict[str, Entry[System]] = field(default_factory=dict)
    # The kinds and ids of files with faults. What depends on them is skipped without a word.
    broken: set[tuple[str, str]] = field(default_factory=set)
    sources: list[Source] = field(default_factory=list)
    _built_in: dict[str, Entry[System]] = field(default_factory=dict)

    @classmethod
    def of(cls, sources: Iterable[Source]) -> "Library":
        """Reads those of the sources that are not missions."""
        library, files = cls(), []
        for source in filter(names_a_library_kind, sources):
            faults = Faults()
            try:
                data = parse(source, faults)
                kind = kind_of(data)
            except AuthorError as error:
                faults.extend(error.faults)
                library.broken |= {(kind, slug(source.path.stem)) for kind in KINDS}
            else:
                if kind == "mission":
                    continue
                files.append((kind, data, source, faults))
            library.sources.append(source)
            library.faults.extend(faults)
        for file in sorted(files, key=lambda file: file[0] != "system"):
            library._add(*file)
        return library

    @property
    def system_ids(self) -> list[str]:
        return sorted({*self.own_systems, *(path.stem for path in BUILT_IN.glob("*.yaml"))})

    def system(self, system_id: str) -> Entry[System] | None:
        found = self.own_systems.get(system_id) or self._built_in.get(system_id)
        if found is None and system_id in self.system_ids:
            source, faults = read_source(BUILT_IN / f"{system_id}.yaml"), Faults()
            model = validate(System, parse(source, faults), Context(faults)).model
            faults.stop_on_error()
            assert model is not None
            found = self._built_in[system_id] = Entry(system_id, model, source)
        return found

    def find_system(self, system_id: str, place: Place, faults: Faults) -> Entry[System] | None:
        if ("system", system_id) in self.broken:
            return None
        found = self.system(system_id)
        if found is None:
            cause = f'There is no game "{system_id}".'
            faults.add(place, cause, suggest(system_id, self.system_ids))
        return found

    def packs_of(self, system_id: str) -> list[Entry[Pack]]:
        return [pack for (system, _), pack in self.packs.items() if system == system_id]

    def profiles_of(self, system_id: str) -> Iterator[Profile]:
        for (system, _), entry in self.profiles.items():
            yield from entry.model.profiles if system == system_id else ()

    def sources_of(self, system_id: str) -> list[Source]:
        """The files that a mission of this game can depend on."""
        scoped: list[tuple[tuple[str, str], Entry[Pack] | Entry[Profiles]]] = [
            *self.packs.items(),
            *self.profiles.items(),
        ]
        own = self.own_systems.get(system_id)
        found = [entry.source for (system, _), entry in scoped if system == system_id]
        return [*found, own.source] if own else found

    def _add(self, kind: str, data: Mapping, source: Source, faults: Faults) -> None:
        system_id = slug(peek(data, "system") or "")
        system = self.system(system_id) if kind in ("pack", "profiles") else None
        context = Context(faults, measure_of(data, system.model.measure if system else "inches"))
        try:
            if kind == "system":
                self._keep(self.own_systems, None, System, data, context)
            elif kind == "pack":
                self._keep(self.packs, system_id, Pack, data, context)
            elif kind == "profiles":
                self._keep(self.profiles, system_id, Profiles, data, context)
            elif kind == "club":
                self._keep(self.clubs, None, Club, data, context)
            else:
                self._keep(self.events, None, Event, data, context)
        except AuthorError as error:
            faults.extend(error.faults)
        if faults.errors or (kind in ("pack", "profiles") and system is None):
            names = (peek(data, "id") or source.path.stem, peek(data, "title") or "")
            self.broken |= {(kind, slug(name)) for name in names}
        self.faults.extend(faults)

    def _keep(
        self,
        shelf: dict[Any, Entry[F]],
        system_id: str | None,
        kind: type[F],
        data: Mapping,
        context: Context,
    ) -> None:
        model, source = validate(kind, data, context).model, data.place.source
        if model is None:
            return
        if system_id is not None:
            self.find_system(system_id, model.place("system"), context.faults)
        entry = Entry(id_of(model, source), model, source)
        key = entry.id if system_id is None else (system_id, entry.id)
        if first := shelf.get(key):
            context.faults.add(
                model.place("id"),
                f'The id "{entry.id}" is already used by {shown_path(first.source.path)}.',
                'Rename one file, or give it another "id".',
            )
        elif not context.faults.errors:
            shelf[key] = entry
