"""Reads and checks a whole site, making whatever is not in the cache. It touches no output."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from missionbook.checking.catalog import Catalog
from missionbook.pages.community import community_pages
from missionbook.pages.html import Page
from missionbook.publish import workers
from missionbook.publish.lessons import Lessons
from missionbook.publish.made import RECORD, SHEET, Job, Made, game_digest
from missionbook.publish.settings import Settings, digest
from missionbook.publish.store import Store
from missionbook.reading.faults import Faults, Source
from missionbook.reading.files import read_sources, yaml_files
from missionbook.reading.names import slug
from missionbook.resolve.library import Library


@dataclass
class Site:
    settings: Settings
    store: Store
    catalog: Catalog
    missions: list[Made]
    # How many mission files there are, and how many were not in the cache.
    read: int
    remade: int
    pages: list[Page]
    # The HTML of each example block, by its page's path in the content folder.
    lessons: dict[str, list[str]]
    # The cache key of each event's PDFs, by its address.
    packs: dict[str, str] = field(default_factory=dict)


def gather(
    settings: Settings,
    store: Store,
    faults: Faults,
    markdown: Iterable[Path],
    *,
    render: bool = True,
    remembered: dict[str, Made] | None = None,
) -> Site:
    """`remembered` lets a preview skip the cache's checksums for what it has already seen."""
    sources = read_sources(yaml_files(settings.missions), faults)
    unread = {slug(Path(fault.path).stem) for fault in faults}
    library = Library.of(sources)
    library.broken |= {
        (kind, name) for name in unread for kind in ("pack", "system", "club", "event")
    }
    faults.extend(library.faults)
    shelved = set(library.sources)
    everyone = digest(settings.digest, sorted(library.packs))
    jobs = [
        Job(
            s,
            digest(everyone, str(s.path.relative_to(settings.root)), s.text),
            render and not faults.errors,
        )
        for s in sources
        if s not in shelved
    ]
    made = _cached(jobs, store, library, {} if remembered is None else remembered)
    stale = [job for job in jobs if job.key not in made]
    for job, (done, found) in zip(stale, workers.run(stale, settings, library), strict=True):
        faults.extend(found)
        made |= {job.key: done} if done else {}
    missions = {job.source: made[job.key] for job in jobs if job.key in made}
    faults.extend(warning for each in missions.values() for warning in each.warnings)
    broken = unread | {_likely_id(job.source) for job in jobs if job.key not in made}
    catalog = Catalog(settings.root, library, (m.card for m in missions.values()), broken, faults)
    pages = list(community_pages(catalog))
    if library.packs or library.profiles or library.own_systems:
        # Imported here, since it loads the geometry that a cached build otherwise does without.
        from missionbook.pages.shelves import shelf_pages

        pages[:0] = shelf_pages(catalog, faults)
    lessons = Lessons(settings, store, catalog, missions, faults, render=render).work(markdown)
    site = Site(
        settings, store, catalog, list(missions.values()), len(jobs), len(stale), pages, lessons
    )
    if render and not faults.errors:
        _make_event_packs(site, faults)
    return site


def _likely_id(source: Source) -> str:
    named = (line[3:].partition("#")[0] for line in source.lines if line.lower().startswith("id:"))
    return slug(next(named, source.path.stem))


def _cached(
    jobs: list[Job], store: Store, library: Library, seen: dict[str, Made]
) -> dict[str, Made]:
    games: dict[str, str] = {}
    found: dict[str, Made] = {}
    for job in jobs:
        made = seen.get(job.key) if store.has(job.key) else None
        if made is None and (files := store.get(job.key)):
            made = Made.from_bytes(files[RECORD])
        if made:
            system = made.card.system
            games[system] = games.get(system) or game_digest(library, system)
            found |= {job.key: made} if made.game_digest == games[system] else {}
    seen.clear()
    seen |= found
    return found


def _make_event_packs(site: Site, faults: Faults) -> None:
    if not site.catalog.events:
        return
    from missionbook.maps.coverage import missing_characters
    from missionbook.sheets.event import cover_data
    from missionbook.sheets.pdf import to_pdf

    by_path, fonts = {made.card.path: made for made in site.missions}, site.settings.fonts
    for event in site.catalog.events:
        cover = cover_data(event, site.settings.site_url)
        authors = [host.model.place().source for host in (event, *event.related)]
        faults.extend(missing_characters(cover, authors, fonts))
        rounds = [by_path[path] for path in dict.fromkeys(card.path for card in event.missions)]
        key = site.packs[event.path] = digest(
            site.settings.digest, cover, [(m.key, m.game_digest) for m in rounds]
        )
        if site.store.get(key) is None:
            sheets = [json.loads(site.store.read(made.key, [SHEET])[SHEET]) for made in rounds]
            papers = {"pack.pdf": "a4", "pack-letter.pdf": "letter"}
            site.store.put(
                key, {n: to_pdf(sheets, paper, fonts, cover) for n, paper in papers.items()}
            )
