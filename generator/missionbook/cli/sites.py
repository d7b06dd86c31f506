"""Finds the site that a file or the working folder belongs to."""

from pathlib import Path

import click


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
