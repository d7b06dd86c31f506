"""The small parts that sentences are made of."""

from collections.abc import Iterable
from dataclasses import dataclass

from missionbook.schema.system import Mark

# Readers see a mark on these; stated and recovered facts are only credited.
FLAGGED = ("house ruling", "illustrative", "unknown")


@dataclass(frozen=True)
class Line:
    """One fact for a reader: generated `text`, then the author's Markdown `prose`."""

    label: str | None = None
    text: str = ""
    prose: str | None = None
    flag: str | None = None
    side: str | None = None
    anchor: str | None = None
    # The name of the shared rule that it comes from.
    shared: str | None = None


def flag(*marks: Mark | None) -> str | None:
    mark = next(filter(None, marks), None)
    return mark.status if mark and mark.status in FLAGGED else None


def listed(items: Iterable[object], joiner: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) + ("" if text.endswith((".", "?", "!")) else ".")


def keyword_words(keywords: dict[str, int | None]) -> list[str]:
    return [name if x is None else f"{name} ({x})" for name, x in keywords.items()]
