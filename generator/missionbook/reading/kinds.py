"""Tells missions from the other kinds of file, without the cost of parsing them."""

import re
import unicodedata

from missionbook.reading.faults import Source

KINDS = ("mission", "pack", "system", "profiles", "club", "event")
_LIBRARY_KIND = re.compile(rf"kind[\"' ]*:(?:[\s\"']|#.*\n|&\w+)*(?:{'|'.join(KINDS[1:])})\b")


def names_a_library_kind(source: Source) -> bool:
    """False for nearly every mission. Only parsing can confirm a True."""
    return _LIBRARY_KIND.search(unicodedata.normalize("NFKC", source.text).lower()) is not None
