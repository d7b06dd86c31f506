"""Finds the fenced `example` blocks of a Markdown page."""

import re
from typing import NamedTuple

MAYBE = re.compile(r"(```|~~~)\s*example", re.IGNORECASE)
COMMENT = re.compile(r"^ *<!--.*?-->", re.DOTALL | re.MULTILINE)


class Block(NamedTuple):
    # The fence's first line, the line after its last, and what stands before it on its line.
    start: int
    end: int
    indent: str
    # The YAML, padded so that its lines and columns are those of the page.
    text: str


def example_blocks(markdown: str) -> list[Block]:
    if not MAYBE.search(markdown):
        return []
    from markdown_it import MarkdownIt

    lines, found = markdown.splitlines(), []
    # With these rules off, a fence inside an admonition or an HTML element is found too.
    parser = MarkdownIt("commonmark").disable(["code", "html_block", "inline"])
    for token in parser.parse(COMMENT.sub(lambda c: "\n" * c[0].count("\n"), "\n".join(lines))):
        if token.type == "fence" and token.info.strip().lower() == "example" and token.map:
            start, end = token.map
            indent = lines[start][: lines[start].index(token.markup)]
            body = "".join(" " * len(indent) + line for line in token.content.splitlines(True))
            found.append(Block(start, end, indent, "\n" * (start + 1) + body))
    return found
