"""The little that the rest of a site needs to know about a mission, and where things live."""

from dataclasses import dataclass

from missionbook.reading.faults import Fault
from missionbook.reading.names import slug


def mission_path(system: str, mission_id: str) -> str:
    return f"missions/{system}/{mission_id}/"


def pack_path(system: str, pack_id: str) -> str:
    return f"packs/{system}/{pack_id}/"


def rule_path(system: str, name: str) -> str:
    return f"rules/{system}/{slug(name)}/"


def profiles_path(system: str) -> str:
    return f"units/{system}/"


@dataclass(frozen=True)
class Card:
    id: str
    system: str
    game: str
    title: str
    summary: str
    table: str
    proportions: list[float]
    pack: str | None
    add_ons: list[str]
    shared: list[str]
    tags: list[str]
    aliases: list[str]
    former_ids: list[str]
    credits: list[list[str]]
    # Where its id and its former ids were written, for a fault that only the whole site reveals.
    id_place: Fault
    former_place: Fault
    revision: str = ""

    @property
    def path(self) -> str:
        return mission_path(self.system, self.id)
