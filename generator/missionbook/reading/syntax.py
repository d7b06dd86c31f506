"""Says in an organiser's words why the YAML parser stopped."""

import re

from yaml import MarkedYAMLError

from missionbook.reading.faults import AuthorError, Place, Source

MOST_DEPTH = 50
QUOTE_IT = "Put the whole value in 'single quotes', doubling any apostrophe inside."


def too_deep(place: Place) -> AuthorError:
    cause = f"The nesting is over the limit of {MOST_DEPTH} levels."
    return AuthorError.at(place, cause, "Flatten it.")


def explain_syntax(source: Source, error: MarkedYAMLError) -> AuthorError:
    problem, context = error.problem or "", error.context or ""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    here, opened = (Place(source, mark.line, mark.column) for mark in (marks[0], marks[-1]))
    if "nesting" in problem or "flow_level" in context:
        return too_deep(here)
    indent = here.text[: len(here.text) - len(here.text.lstrip(" \t-"))]
    if "\t" in indent or "tab character" in problem:
        tab = here._replace(column=max(0, here.text.find("\t")))
        return AuthorError.at(tab, "This line is indented with a tab.", "Indent with spaces only.")
    if "mapping values are not allowed" in problem:
        if ": " in here.text[: here.column]:
            return AuthorError.at(here, "This text has a colon in it but no quotes.", QUOTE_IT)
        return AuthorError.at(
            here,
            "This colon follows text that began on an earlier line.",
            "If this is a key, line it up with its neighbours, and check that the key above has "
            "a colon and a space. If it is text, put it in quotes.",
        )
    if "escape" in problem or "hexdecimal" in problem:
        return AuthorError.at(here, 'A backslash is special inside "double quotes".', QUOTE_IT)
    if "quoted scalar" in context:
        return AuthorError.at(opened, "This quote is never closed.", "Add the closing quote.")
    if "flow" in context:
        return AuthorError.at(
            opened if "sequence" in context or "mapping" in context else here,
            "This bracket is not closed, or a comma inside it is missing.",
            "Close it and separate its values with commas. Put text with brackets in quotes.",
        )
    if "simple key" in context:
        return AuthorError.at(
            opened, "This line has no colon and space after its key.", 'Write it as "key: value".'
        )
    if re.search(r"(:|^\s*-)\s+[\"'*&!%@`\[{|>-]", here.text[: here.column + 1]):
        return AuthorError.at(
            here, "This value starts with, or holds, a quote or sign that YAML reads.", QUOTE_IT
        )
    return AuthorError.at(
        here,
        f"This line does not fit the ones above it ({problem}).",
        "Check its indentation: the keys of one item, and the dashes of one list, line up.",
    )
