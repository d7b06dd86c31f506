"""Checks one mission and caches its files. This is what the workers run."""

from missionbook.checking.mission import card_of, check_mission
from missionbook.publish.made import RECORD, SEARCHABLE, Job, Made, game_digest
from missionbook.publish.settings import Settings, digest
from missionbook.publish.store import Store
from missionbook.reading.faults import Fault, Faults
from missionbook.resolve.library import Library


def make(job: Job, settings: Settings, library: Library) -> tuple[Made | None, list[Fault]]:
    faults = Faults()
    checked = check_mission(job.source, library, faults)
    if checked is None:
        return None, list(faults)
    card, files = card_of(checked.mission), dict[str, bytes]()
    if job.render:
        # Imported here so that checking a site loads none of it.
        from missionbook.publish.rendering import render

        card, files = render(job, checked, card, settings, library, faults)
    made = Made(
        job.key,
        card,
        list(faults),
        game_digest(library, card.system),
        {name: len(data) for name, data in files.items() if not name.startswith(".")},
        digest(files.get(SEARCHABLE)),
    )
    if job.render:
        Store(settings.cache).put(job.key, files | {RECORD: made.to_bytes()})
    return made, []
