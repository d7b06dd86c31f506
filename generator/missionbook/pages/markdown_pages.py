"""What the site's own Markdown pages gain: computed examples in place of their blocks."""

import re

from missionbook.reading.blocks import example_blocks

_SLOT = re.compile(r"(?:<p>)?MB_EXAMPLE_(\d+)_(?:</p>)?")


def with_slots(markdown: str) -> str:
    lines = markdown.splitlines()
    for number, block in reversed(list(enumerate(example_blocks(markdown)))):
        lines[block.start : block.end] = ["", f"{block.indent}MB_EXAMPLE_{number}_", ""]
    return "\n".join(lines)


def with_examples(html: str, examples: list[str]) -> str:
    return _SLOT.sub(lambda slot: "".join(examples[int(slot[1]) :][:1]), html)
