"""Finds the site that a file or the working folder belongs to, and reads missions in it."""

from collections.abc import Sequence
from pathlib import Path

import click

from missionbook.checking.mission import Checked, check_mission
from missionbook.reading.faults import Faults, Source
from missionbook.reading.files import read_sources, yaml_files
from missionbook.resolve.library import Library


def config_above(path: Path) -> Path | None:
    whole = path.resolve()
    files = (
        folder / name
        for folder in (whole, *whole.parents)
        for name in ("mkdocs.yml", "mkdocs.yaml")
    )
    return next((file for file in files if file.is_file()), None)


def config_here() -> Path:
    if (found := config_above(Path.cwd())) is None:
        raise click.UsageError(
            'There is no mkdocs.yml here. Make a site with "missionbook new DIR".'
        )
    return found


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
