"""Parses authors' Markdown, which may come from strangers: no raw HTML, images or script links."""

import re
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

_SAFE_LINK = re.compile(r"https?:|mailto:|[^:]*([/?#]|$)", re.IGNORECASE)


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return _SAFE_LINK.match(url) is not None


@cache
def markdown() -> MarkdownIt:
    # An image would be a request to another host, and "&copy;" should read as it was typed.
    return _Markdown("commonmark", {"html": False}).enable("table").disable(["image", "entity"])


@lru_cache(maxsize=256)
def tokens(text: str) -> list[Token]:
    found = markdown().parse(text)
    for token in found:
        # An author's heading would upset the outline of the page around it.
        if token.type in ("heading_open", "heading_close"):
            token.tag = "p"
            if token.nesting == 1:
                token.attrSet("class", "mb-lead")
    return found


def plain(text: str) -> str:
    parts = (child for token in tokens(text) for child in (*(token.children or ()), None))
    return " ".join(
        "".join(" " if not c or "break" in c.type else c.content for c in parts).split()
    )
