"""`missionbook new`."""

import json
from pathlib import Path

import click

from missionbook.schema.json_schema import schema_text

STARTER = Path(__file__).parent.parent / "starter"


def make_site(folder: Path) -> None:
    # Packaging tools skip hidden files, so the starter spells their dots out.
    files = {
        folder / path.relative_to(STARTER).as_posix().replace("dot-", "."): path.read_text("utf-8")
        for path in sorted(STARTER.rglob("*"))
        if path.is_file()
    }
    name = folder.resolve().name.replace("-", " ").replace("_", " ").title()
    config = folder / "mkdocs.yml"
    files[config] = files[config].replace(
        "SITE_NAME", json.dumps(f"{name} missions", ensure_ascii=False)
    )
    files[folder / "missionbook.schema.json"] = schema_text() + "\n"
    if config.exists():
        raise click.ClickException(
            f"{folder} already holds a site, and nothing was changed. Name a new folder."
        )
    for path, text in files.items():
        if path.exists():
            click.echo(f"Kept your {path}.")
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
    click.echo(f'Made a site in {folder}. Go into it and run "missionbook serve".')
