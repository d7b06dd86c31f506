"""The three kinds of YAML value, each with its place. Scalars stay as they were typed."""

from typing import TypeAlias

from missionbook.reading.faults import Place
from missionbook.reading.names import fold


class Text(str):
    __slots__ = ("end", "place")
    place: Place
    # The line and column after it, if it has no quotes.
    end: tuple[int, int] | None


class Items(list["Value"]):
    __slots__ = ("place",)
    place: Place


class Mapping(dict[Text, "Value | None"]):
    __slots__ = ("place",)
    place: Place

    def key(self, name: str) -> Text | None:
        wanted = fold(name)
        return next((key for key in self if fold(key) == wanted), None)

    def find(self, name: str) -> "Value | None":
        key = self.key(name)
        return None if key is None else self[key]


Value: TypeAlias = Text | Items | Mapping


def text_at(place: Place, words: str, end: tuple[int, int] | None = None) -> Text:
    text = Text(words)
    text.place, text.end = place, end
    return text


def items_at(place: Place, values: list[Value]) -> Items:
    items = Items(values)
    items.place = place
    return items


def mapping_at(place: Place, pairs: dict[Text, Value | None]) -> Mapping:
    mapping = Mapping(pairs)
    mapping.place = place
    return mapping
