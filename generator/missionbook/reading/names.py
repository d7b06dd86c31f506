"""How names are compared, and how they become addresses."""

import re
import unicodedata
from functools import lru_cache

INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
_SAME = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ`´′", "'")
    | dict.fromkeys("“”„‟″«»", '"')
    | dict.fromkeys("_-‐‑‒–—", " ")
    | dict.fromkeys(INVISIBLE, "")
)
LONGEST_SLUG = 60


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    plain = unicodedata.normalize("NFKC", name.translate(_SAME)).casefold()
    return " ".join(plain.strip("\"' ").removesuffix(".").split())


@lru_cache(maxsize=8192)
def slug(name: str) -> str:
    """A name as part of an address. Latin letters lose their accents; other scripts stay."""
    apart = unicodedata.normalize("NFD", fold(name).replace("'", ""))
    bare = unicodedata.normalize("NFC", re.sub("(?<=[a-z])[\u0300-\u036f]+", "", apart))
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in bare)
    return "-".join(kept.split())[:LONGEST_SLUG].strip("-")


class Anchors:
    """Hands out slugs that are unique within one page."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def take(self, kind: str, name: str) -> str:
        wanted = anchor = f"{kind}-{slug(name)}".strip("-")
        number = 1
        while anchor in self._taken:
            number += 1
            anchor = f"{wanted}-{number}"
        self._taken.add(anchor)
        return anchor
