"""Builds beside the output folder and swaps, so that the last good site is never half replaced."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from missionbook.publish.settings import Settings

AT_FDCWD, EXCHANGE = -100, 2
# Marks a folder as output. It is hidden, so it outlasts MkDocs' cleaning and a killed build.
STAMP = ".missionbook"


def site_lock(settings: Settings) -> FileLock:
    """Held while a build uses the cache or the output. A killed process releases it."""
    settings.cache.mkdir(parents=True, exist_ok=True)
    ignore = settings.cache / ".gitignore"
    if not ignore.exists():
        ignore.write_text("*\n")
    return FileLock(settings.cache / "lock", is_singleton=True)


def claim_output(output: Path) -> None:
    output.mkdir(parents=True, exist_ok=True)
    (output / STAMP).write_text("Every build replaces this folder.\n")


def unsafe_output(output: Path, sources: Iterable[Path]) -> str | None:
    """Why emptying this folder would lose someone's files, if it would."""
    folder = output.resolve()
    for source in (path.resolve() for path in sources):
        if source.is_relative_to(folder):
            return f"it holds {source.name}"
        if folder.is_relative_to(source):
            return f"it is inside {source.name}"
    if folder.is_file():
        return "it is a file"
    is_built = any((folder / name).exists() for name in (STAMP, "sitemap.xml.gz"))
    own = [path.name for path in folder.glob("[!.]*") if path.name != "CNAME"]
    if own and not is_built:
        return f"it holds {min(own)}, and is not a built site"
    return None


@contextmanager
def staged(output: Path) -> Iterator[Path]:
    """A folder that replaces `output` if the block succeeds. Needs the site's lock."""
    folder = output.resolve()
    new, old = (folder.with_name(f".{folder.name}.{age}") for age in ("new", "old"))
    if old.exists() and not folder.exists():
        old.rename(folder)
    for leftover in (new, old):
        shutil.rmtree(leftover, ignore_errors=True)
    new.mkdir(parents=True)
    try:
        yield new
        # MkDocs keeps hidden files, such as the .git of a site that is published from its folder.
        for hidden in folder.glob(".*"):
            if hidden.is_dir():
                shutil.copytree(hidden, new / hidden.name, symlinks=True, dirs_exist_ok=True)
            elif not (new / hidden.name).exists():
                shutil.copy2(hidden, new)
        if not folder.exists():
            new.rename(folder)
        elif not _exchange(new, folder):
            folder.rename(old)
            try:
                new.rename(folder)
            except BaseException:
                old.rename(folder)
                raise
            shutil.rmtree(old, ignore_errors=True)
    finally:
        shutil.rmtree(new, ignore_errors=True)


def _exchange(first: Path, second: Path) -> bool:
    """Swaps two folders in one step, where the system can."""
    if sys.platform == "win32":
        return False
    system, a, b = ctypes.CDLL(None), os.fsencode(first), os.fsencode(second)
    if hasattr(system, "renameat2"):
        return bool(system.renameat2(AT_FDCWD, a, AT_FDCWD, b, EXCHANGE) == 0)
    return hasattr(system, "renamex_np") and system.renamex_np(a, b, EXCHANGE) == 0
