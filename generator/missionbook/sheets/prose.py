"""Authors' Markdown as a tree of plain values, so that no text of theirs is ever Typst source."""

from typing import Any

from markdown_it.tree import SyntaxTreeNode

from missionbook.view.prose import tokens

LEAVES = {"softbreak": " ", "hardbreak": "\n"}


def blocks(text: str) -> list[Any]:
    return [_node(child) for child in SyntaxTreeNode(tokens(text)).children] if text else []


def _node(node: SyntaxTreeNode) -> Any:
    """A string, or a list of the node's type, its one attribute and its children."""
    if node.type == "table":
        rows = [row for part in node.children for row in part.children]
        return [
            "table",
            len(rows[0].children),
            [_node(cell) for row in rows for cell in row.children],
        ]
    if not node.children:
        return LEAVES.get(node.type) or node.content
    attribute = node.attrs.get("href") or node.attrs.get("start")
    return [node.type, attribute, [_node(child) for child in node.children]]
