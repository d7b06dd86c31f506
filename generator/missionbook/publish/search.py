"""The search index: Pagefind for the text, and a list of names to match loosely beside it."""

import json
import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from missionbook.pages.html import Page
from missionbook.pages.listings import games
from missionbook.publish.gather import Site
from missionbook.publish.made import SEARCHABLE
from missionbook.publish.settings import digest

FOLDER = "pagefind/"
NAMES = f"{FOLDER}names.json"
UNUSED = re.compile(r"-ui\.|highlight|wasm\.unknown")
_PICTURES = re.compile(
    r"<(svg|script|details class=\"mb-aside\")\b.*?</(svg|script|details)>", re.DOTALL
)


def text_of(html: str) -> str:
    return _PICTURES.sub("", html)


def names_json(site: Site, written: Sequence[Page], glossary: str) -> bytes:
    """Rows of title, address, kind and aliases. On equal matches the earlier row wins."""
    rows = [[page.title, page.path, page.kind, *page.aliases] for page in written]
    rows += [[card.title, card.path, card.game, *card.aliases] for card in site.catalog.cards]
    rows += [[page.title, page.path, page.kind, *page.aliases] for page in site.pages]
    rows += [
        [term.name, f"{glossary}#{term.anchor}", f"Glossary · {game}", *term.aliases]
        for game, terms in games(site.catalog).values()
        for term in terms
    ]
    for row in rows:
        row[1] = quote(row[1], safe="/#")
    return json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode()


def index_files(site: Site, written: Sequence[Page]) -> dict[str, bytes]:
    pages = [page for page in (*written, *site.pages) if page.searchable]
    key = digest(
        site.settings.digest,
        [(page.path, page.searchable) for page in pages],
        [(made.card.path, made.search_digest) for made in site.missions],
    )
    if (files := site.store.get(key)) is None:
        files = _run_pagefind(site, pages)
        site.store.put(key, files)
    return files


def _run_pagefind(site: Site, pages: Sequence[Page]) -> dict[str, bytes]:
    from pagefind_bin import get_executable

    with tempfile.TemporaryDirectory(prefix="missionbook-") as scratch:
        folder = Path(scratch)

        def write(path: str, text: bytes) -> None:
            # One flat folder is quicker to write than the site's tree.
            head = f'<html lang="en"><body><i data-pagefind-meta="path:{quote(path)}."></i>'
            (folder / f"{digest(path)}.html").write_bytes(head.encode() + text + b"</body></html>")

        for page in pages:
            write(page.path, page.searchable.encode())
        for made in site.missions:
            write(made.card.path, site.store.read(made.key, [SEARCHABLE])[SEARCHABLE])
        if not pages and not site.missions:
            return {}
        command = [str(get_executable()), "--site", ".", "--silent"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode:
            raise OSError(f"the search index could not be made: {done.stderr.strip()[-300:]}")
        return {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted((folder / FOLDER).rglob("*"))
            if path.is_file() and not UNUSED.search(path.name)
        }
