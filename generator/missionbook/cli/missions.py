"""Reads the missions named on the command line, each with its own site's packs."""

from collections.abc import Sequence
from pathlib import Path

import click

from missionbook.checking.mission import Checked, check_mission
from missionbook.cli.sites import config_above
from missionbook.reading.faults import Faults, Source
from missionbook.reading.files import read_sources, yaml_files
from missionbook.resolve.library import Library


def library_for(config: Path | None, also: Sequence[Source] = ()) -> Library:
    """The site's library. Its faults matter only to a mission that cannot be read without them."""
    unread = Faults()
    sources = read_sources(yaml_files(config.parent / "missions") if config else [], unread)
    library = Library.of([*sources, *also])
    library.faults.extend(unread)
    return library


def read_missions(files: Sequence[Path], faults: Faults) -> list[tuple[Source, Checked]]:
    libraries: dict[Path | None, Library] = {}
    found = []
    for source in read_sources(files, faults):
        config = config_above(source.path)
        library = libraries[config] = libraries.get(config) or library_for(config)
        if checked := check_mission(source, library, faults):
            found.append((source, checked))
        elif library.broken:
            faults.extend(library.faults)
    return found


def sound_missions(files: Sequence[Path]) -> list[tuple[Source, Checked]]:
    """Stops on a fault, and shows any warnings."""
    faults = Faults()
    found = read_missions(files, faults)
    faults.stop_on_error()
    for warning in faults:
        click.echo(warning, err=True)
    return found
