"""What is kept of each mission between builds."""

import json
from dataclasses import asdict, dataclass

from missionbook.publish.settings import digest
from missionbook.reading.faults import Fault, Source
from missionbook.resolve.library import Library
from missionbook.view.card import Card

# Files of a cache entry that are not published as they are.
RECORD, PAGE, SEARCHABLE, SHEET = ".record", ".page", ".searchable", ".sheet"


def game_digest(library: Library, system: str) -> str:
    """Of everything in the library that a mission of this game can depend on."""
    return digest(*(source.text for source in library.sources_of(system)))


@dataclass(frozen=True)
class Made:
    key: str
    card: Card
    warnings: list[Fault]
    game_digest: str
    # The published files, with their sizes.
    files: dict[str, int]
    search_digest: str

    def to_bytes(self) -> bytes:
        return json.dumps(asdict(self)).encode()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Made":
        found = json.loads(data)
        places = {key: Fault(**found["card"][key]) for key in ("id_place", "former_place")}
        warnings = [Fault(**warning) for warning in found["warnings"]]
        return cls(**found | {"card": Card(**found["card"] | places), "warnings": warnings})


@dataclass(frozen=True)
class Job:
    source: Source
    key: str
    # False to check the mission and make nothing.
    render: bool
