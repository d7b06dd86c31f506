"""Works the `example` blocks of a Markdown page."""

from collections.abc import Callable
from dataclasses import replace

from missionbook.checking.mission import Worked, work_examples
from missionbook.model.mission import Mission
from missionbook.reading.blocks import Block
from missionbook.reading.faults import AuthorError, Faults, Place, Source
from missionbook.reading.parse import parse
from missionbook.resolve.library import Library, measure_of
from missionbook.resolve.mission import read_mission, resolve_mission
from missionbook.resolve.references import Scope
from missionbook.schema.base import Context, validate
from missionbook.schema.mission import Board, ExampleBlock, MissionFile

BOARD_KEYS = Board.model_fields.keys() - {"origin"}
USUAL_TABLE = (60.0, 44.0)
FindMission = Callable[[str, Place], Source | None]


def check_block(
    source: Source, block: Block, library: Library, find: FindMission, faults: Faults
) -> tuple[Mission, Worked] | None:
    own = Faults()
    try:
        mission = _mission(source, block, library, find, own)
        worked = work_examples(mission, own) if mission else {}
    except AuthorError as error:
        own.extend(error.faults)
    faults.extend(own)
    return (mission, worked) if not own.errors and mission and worked else None


def _mission(
    source: Source, block: Block, library: Library, find: FindMission, faults: Faults
) -> Mission | None:
    """The block as a mission with one example."""
    data, lender = parse(source, faults, block.text), None
    if isinstance(name := data.find("mission"), str):
        lent = find(name, name.place)
        lender = lent and read_mission(parse(lent, Faults()), library, Faults())
        if lender is None:
            return None
    measure = measure_of(data, lender.layout.measure if lender else "inches")
    read = validate(ExampleBlock, data, Context(faults, measure))
    if (example := read.model) is None:
        return None
    if lender:
        file = lender.written
    else:
        file = MissionFile.model_construct(origin=data, title=example.title, table=USUAL_TABLE)
    if len(example.objectives) == 1 and not (example.objective or example.sector):
        example = example.model_copy(update={"objective": example.objectives[0].name})
    changes = {key: getattr(example, key) for key in BOARD_KEYS & example.model_fields_set}
    file = file.model_copy(update=changes | {"examples": (example,), "provenance": {}})
    mission = resolve_mission(Scope(faults, read.dropped), file, "example", measure, library)
    return replace(mission, marks=lender.marks) if mission and lender else mission
