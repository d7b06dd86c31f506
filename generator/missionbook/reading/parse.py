"""Builds values from the C parser's events.

PyYAML's composer recurses and expands nothing, so it can neither stop at a depth nor weigh an
alias. Reading events does both in one pass.
"""

from dataclasses import dataclass, field

import yaml

from missionbook.reading.faults import CONTROL, AuthorError, Faults, Place, Source
from missionbook.reading.names import fold
from missionbook.reading.syntax import MOST_DEPTH, QUOTE_IT, explain_syntax, too_deep
from missionbook.reading.values import Items, Mapping, Text, Value, items_at, mapping_at, text_at

MOST_VALUES = 150_000
MOST_CHARACTERS = 4_000_000
EMPTY = ("", "~", "null")


@dataclass
class _Node:
    """A value with its weight once every alias in it is written out."""

    value: Value | None
    values: int = 1
    characters: int = 0
    depth: int = 0


@dataclass
class _Open:
    node: _Node
    anchor: str | None
    key: Text | None = None
    keys: dict[str, Text] = field(default_factory=dict)
    merged: list[Mapping] = field(default_factory=list)


def parse(source: Source, faults: Faults, text: str | None = None) -> Mapping:
    """The file's one document. `text` stands in for a part of a file, blanked around it."""
    builder = _Builder(source, faults)
    try:
        for event in yaml.parse(source.text if text is None else text, yaml.CBaseLoader):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise explain_syntax(source, error) from None
    except yaml.YAMLError:
        raise AuthorError.at(
            Place(source), "The file holds an invisible control character.", "Delete it."
        ) from None
    if builder.root is None:
        raise AuthorError.at(
            Place(source, len(text or "") - len((text or "").lstrip("\n"))),
            "The file is empty." if text is None else "The example is empty.",
            "Fill it in, or delete it.",
        )
    if not isinstance(builder.root, Mapping):
        raise AuthorError.at(
            builder.root.place,
            "The file does not start with keys and values.",
            'Begin with a line such as "title: My mission", with a space after the colon.',
        )
    return builder.root


class _Builder:
    def __init__(self, source: Source, faults: Faults) -> None:
        self.source, self.faults = source, faults
        self.root: Value | None = None
        self.stack: list[_Open] = []
        self.anchors: dict[str, _Node] = {}
        self.values = self.characters = 0

    def take(self, event: yaml.Event) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            self._close()
        if not isinstance(event, yaml.NodeEvent) or event.start_mark is None:
            return
        place = Place(self.source, event.start_mark.line, event.start_mark.column)
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise AuthorError.at(place, 'A value that starts with "!" is a YAML tag.', QUOTE_IT)
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event, place)
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event.anchor or "", place)
        else:
            is_map = isinstance(event, yaml.MappingStartEvent)
            node = _Node(mapping_at(place, {}) if is_map else items_at(place, []), depth=1)
            self._weigh(node, place)
            self.stack.append(_Open(node, event.anchor))

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> None:
        if event.style == '"' and CONTROL.search(event.value):
            self.faults.add(place, "A backslash here makes a control character.", QUOTE_IT)
        empty = not event.style and event.value in EMPTY
        mark = None if event.style else event.end_mark
        text = (
            None
            if empty
            else text_at(place, event.value, (mark.line, mark.column) if mark else None)
        )
        node = _Node(text, characters=len(event.value))
        self._weigh(node, place)
        self._attach(node, event.anchor, place)

    def _alias(self, name: str, place: Place) -> None:
        if name not in self.anchors:
            raise AuthorError.at(
                place,
                f'"*{name}" is an alias, but no finished value above is marked "&{name}".',
                f"Add the anchor. If this is text: {QUOTE_IT}",
            )
        self._weigh(self.anchors[name], place)
        self._attach(self.anchors[name], None, place)

    def _weigh(self, node: _Node, place: Place) -> None:
        self.values += node.values
        self.characters += node.characters
        if len(self.stack) + node.depth > MOST_DEPTH:
            raise too_deep(place)
        if self.values > MOST_VALUES or self.characters > MOST_CHARACTERS:
            raise AuthorError.at(
                place,
                f"With its aliases written out, the file is over the limit of {MOST_VALUES:,} "
                f"values or {MOST_CHARACTERS:,} characters.",
                "Use fewer aliases, or split the file.",
            )

    def _close(self) -> None:
        done = self.stack.pop()
        value = done.node.value
        assert value is not None
        for other in done.merged:
            assert isinstance(value, Mapping)
            for key, item in other.items():
                if fold(key) not in done.keys:
                    done.keys[fold(key)], value[key] = key, item
        self._attach(done.node, done.anchor, value.place)

    def _attach(self, node: _Node, anchor: str | None, place: Place) -> None:
        if anchor:
            self.anchors[anchor] = node
        if not self.stack:
            if self.root is not None and node.value is not None:
                raise AuthorError.at(
                    place,
                    'The file holds several documents, split by "---".',
                    "Give each one a file of its own.",
                )
            self.root = self.root if node.value is None else node.value
            return
        parent = self.stack[-1]
        parent.node.values += node.values
        parent.node.characters += node.characters
        parent.node.depth = max(parent.node.depth, node.depth + 1)
        if isinstance(parent.node.value, Items):
            if node.value is not None:
                parent.node.value.append(node.value)
        elif parent.key is not None:
            self._pair(parent, parent.key, node.value)
            parent.key = None
        elif isinstance(node.value, Text):
            parent.key = node.value
        else:
            raise AuthorError.at(place, "A key must be a word, and this is not one.", QUOTE_IT)

    def _pair(self, parent: _Open, key: Text, value: Value | None) -> None:
        assert isinstance(parent.node.value, Mapping)
        if key == "<<":
            others = value if isinstance(value, Items) else [value]
            for other in others:
                if not isinstance(other, Mapping):
                    raise AuthorError.at(
                        key.place, '"<<" can only merge keys and values.', 'Write "<<: *name".'
                    )
                parent.merged.append(other)
        elif (first := parent.keys.get(fold(key))) is not None:
            self.faults.add(
                key.place,
                f'The key "{key}" is repeated: it is on line {first.place.line + 1} '
                f"and on line {key.place.line + 1}.",
                'Keep one. If this starts a new item, put "- " before it.',
            )
        else:
            parent.keys[fold(key)], parent.node.value[key] = key, value
