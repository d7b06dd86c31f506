"""Checks the plugin's settings, and places faults in mkdocs.yml."""

import re
from collections.abc import Container, Mapping
from pathlib import Path

from yaml import MarkedYAMLError

from missionbook.reading.faults import AuthorError, Faults, Place, Source, suggest
from missionbook.reading.syntax import explain_syntax

OPTIONS = ("fonts", "workers", "enabled")
FONT_TYPES = (".ttf", ".otf", ".ttc")


def place_in(config_file: Path, word: str) -> Place:
    """The host keeps no positions, so this finds the word's first use outside a comment."""
    source = Source(config_file, config_file.read_text("utf-8-sig", "replace"))
    pattern = re.compile(rf"^[^#]*?(?<![\w/])({re.escape(word)})(?!\w)")
    found = (
        Place(source, n, m.start(1))
        for n, line in enumerate(source.lines)
        if (m := pattern.match(line))
    )
    return next(found, Place(source))


def read_options(
    options: Mapping[str, object], config_file: Path, faults: Faults
) -> tuple[tuple[Path, ...], int | None]:
    """The fonts and the number of workers."""
    for key in options.keys() - OPTIONS:
        faults.add(
            place_in(config_file, str(key)), f'Unknown setting "{key}".', suggest(str(key), OPTIONS)
        )
    workers = options.get("workers")
    if workers is not None and (type(workers) is not int or workers < 1):
        faults.add(
            place_in(config_file, "workers"),
            '"workers" is not a whole number above 0.',
            "Write one, such as 2.",
        )
    named = options.get("fonts") or []
    fonts = [
        config_file.parent / str(name) for name in (named if isinstance(named, list) else [named])
    ]
    for font in fonts:
        if not _is_font(font):
            faults.add(
                place_in(config_file, "fonts"),
                f'"{font.name}" is not a font file.',
                f"Give the path, from this file, of a {' or '.join(FONT_TYPES)} file.",
            )
    return tuple(fonts), workers if isinstance(workers, int) else None


def _is_font(path: Path) -> bool:
    from PIL import ImageFont

    try:
        ImageFont.FreeTypeFont(path)
    except OSError:
        return False
    return path.suffix.lower() in FONT_TYPES


def unloadable(config_file: Path, messages: list[str], cause: BaseException | None) -> AuthorError:
    """The host's complaint about its configuration, as a located fault."""
    if isinstance(cause, MarkedYAMLError):
        return explain_syntax(place_in(config_file, "").source, cause)
    setting = re.search(r"Config value '(\w+)'", messages[0])
    place = place_in(config_file, setting[1] if setting else "")
    return AuthorError.at(place, messages[0], "Mend this in mkdocs.yml.")


def refuse_clashes(own: Mapping[str, str], generated: Container[str]) -> None:
    """`own` maps the address of each of the site's files to its source."""
    faults = Faults()
    for address, path in own.items():
        if address in generated:
            cause = f"This file and a generated one would both be {address}."
            faults.add(Place(Source(Path(path))), cause, "Rename or move this file.")
    faults.stop_on_error()
