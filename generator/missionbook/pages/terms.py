"""Lets glossary terms explain themselves in place."""

import re
from typing import NamedTuple

from markupsafe import Markup, escape

from missionbook.reading.names import slug
from missionbook.schema.system import System

_TAG = re.compile(r"(<[^>]*>)")
_OPAQUE = re.compile(r"<(/?)(?:a|button|code|h\d|summary|svg|script|strong|th)\b")


class Term(NamedTuple):
    name: str
    aliases: tuple[str, ...]
    text: str
    anchor: str


def glossary(system_id: str, system: System) -> list[Term]:
    entries = [(term.name, term.aliases, term.text) for term in system.glossary]
    entries += [(keyword.name, (), keyword.text) for keyword in system.keywords if keyword.text]
    terms = {
        slug(name): Term(name, also, text, f"{system_id}-{slug(name)}")
        for name, also, text in entries
    }
    return sorted(terms.values(), key=lambda term: term.name.casefold())


class Explainer:
    """Turns a term's first use in each part of a page into a button for its definition."""

    def __init__(self, terms: list[Term]) -> None:
        self._terms = {
            str(escape(spelling.removesuffix(" (X)"))): term
            for term in terms
            for spelling in (term.name, *term.aliases)
        }
        spellings = "|".join(map(re.escape, sorted(self._terms, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<![\w&#-])(?:{spellings or '(?!)'})(?![\w-])")
        self.used: dict[Term, None] = {}

    def __call__(self, html: str) -> Markup:
        seen: set[Term] = set()

        def button(found: re.Match[str]) -> str:
            term = self._terms[found[0]]
            if term in seen:
                return found[0]
            seen.add(term)
            self.used[term] = None
            return f'<button class="mb-term" popovertarget="term-{term.anchor}">{found[0]}</button>'

        parts, depth = _TAG.split(html), 0
        for index, part in enumerate(parts):
            if index % 2 and (opaque := _OPAQUE.match(part)):
                depth += -1 if opaque[1] else 1
            elif not index % 2 and not depth and part:
                parts[index] = self._pattern.sub(button, part)
        return Markup("".join(parts))
