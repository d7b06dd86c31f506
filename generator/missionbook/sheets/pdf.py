"""Sets sheets and packs with Typst."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import typst

from missionbook.maps.fonts import font_file

TEMPLATE = Path(__file__).with_name("document.typ")
PAPERS = {"a4": "a4", "letter": "us-letter"}


def _faces(fonts: tuple[Path, ...]) -> list[Path]:
    own = [
        font_file(bold=bold, italic=italic) for bold in (False, True) for italic in (False, True)
    ]
    return [*own, *fonts]


@cache
def _compiler(fonts: tuple[Path, ...]) -> typst.Compiler:
    book = typst.Fonts(False, False, [str(face) for face in _faces(fonts)])
    return typst.Compiler(str(TEMPLATE), font_paths=book)


def to_pdf(
    sheets: Sequence[dict[str, Any]],
    paper: str,
    fonts: tuple[Path, ...] = (),
    cover: dict[str, Any] | None = None,
) -> bytes:
    inputs = {"paper": PAPERS[paper], "data": json.dumps({"sheets": sheets, "cover": cover})}
    pdf = _compiler(fonts).compile(sys_inputs=inputs, format="pdf")
    assert isinstance(pdf, bytes)
    return pdf
