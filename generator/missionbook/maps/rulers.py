"""Chooses the measurements that a map draws, and draws them."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from missionbook.engine.fairness import counterparts
from missionbook.geometry import Point
from missionbook.geometry.shapes import SYMMETRIES
from missionbook.geometry.tape import tape
from missionbook.maps.dimensions import ON_EDGE, Fix
from missionbook.maps.labels import Label, Labels, along, square
from missionbook.maps.scene import Frame, Lines, Mark, arrowhead
from missionbook.model.layout import Layout, Objective, Sector, Terrain, Zone

MOST_RULERS = 150


class Ruler(NamedTuple):
    start: Point
    tip: Point
    text: str
    to_marker: bool = False


def rulers(layout: Layout, fixes: Iterable[Fix]) -> list[Ruler]:
    table, found = layout.table, {}
    for fix in (fix for fix in fixes if not fix.hidden):
        # A zone's side, or a line between sectors, is measured once however many corners it has.
        scope = "sectors" if isinstance(fix.item, Sector) else fix.item
        offsets = [(edge, spot.at) for spot in fix.spots for edge in spot.drawn]
        if fix.strip:
            edge, depth = fix.strip
            far = {"left": (depth, 0), "right": (table.width - depth, table.depth)}
            far |= {"top": (0, depth), "bottom": (table.width, table.depth - depth)}
            offsets = [(edge, far[edge])]
        for edge, at in sorted(offsets, key=lambda offset: -table.overhang(offset[1] * 2)[0]):
            distance = table.from_edge(edge, at)
            level = round(at[edge in ("top", "bottom")], 2)
            shared = isinstance(fix.item, Zone | Sector) and not fix.pinned
            key = (scope, edge in ("top", "bottom"), level) if shared else (None, edge, at)
            if distance > ON_EDGE and key not in found:
                text, to_marker = tape(distance, layout.measure), isinstance(fix.item, Objective)
                found[key] = Ruler(table.foot(edge, at), at, text, to_marker)
        for arc in fix.arcs if not isinstance(fix.item, Terrain) and fix.item else ():
            if arc.circle.radius > 2.5:
                text = f"r {tape(arc.circle.radius, layout.measure)}"
                found[None, "radius", arc.through] = Ruler(arc.circle.at, arc.through, text)
        if fix.between:
            start, end = fix.between
            found[None, str(start), end] = Ruler(
                start, end, tape(math.dist(start, end), layout.measure)
            )
    return list({ruler[:2]: ruler for ruler in found.values()}.values())


def without_repeats(layout: Layout, fixes: Sequence[Fix]) -> tuple[list[Fix], str | None]:
    """The terrain's fixes less those that a symmetry repeats, and the name of that symmetry."""
    for name in SYMMETRIES if not any(fix.hidden for fix in fixes) else ():
        pairs = counterparts(layout.pieces, layout.table.motion(name))
        if pairs is None:
            continue
        order = {piece: index for index, piece in enumerate(layout.pieces)}
        kept = [
            fix
            for fix in fixes
            if fix.pinned or fix.item not in pairs or order[fix.item] <= order[pairs[fix.item]]  # type: ignore[index]
        ]
        if len(kept) < len(fixes):
            return kept, name
    return list(fixes), None


def draw_rulers(
    found: Sequence[Ruler], frame: Frame, labels: Labels, marker_radius: float
) -> tuple[list[Mark], bool]:
    """The marks, and whether there was room for every ruler."""
    spans = []
    for ruler in found[:MOST_RULERS]:
        start, tip = frame.point(ruler.start), frame.point(ruler.tip)
        if ruler.to_marker and math.dist(start, tip) > 2 * marker_radius:
            tip = along(tip, start, marker_radius / math.dist(start, tip))
        spans.append((start, tip, ruler.text))
        labels.taken.take(square(tip, 3))
    drawn = []
    spans.sort(key=lambda span: round(math.dist(span[0], span[1]), 3))
    for index, (start, tip, text) in enumerate(spans):
        # On its own line a label is clear; on another's it would seem to belong to that one.
        others = [span for span in spans[:index] + spans[index + 1 :] if _near(span, start, tip)]
        label = Label.of([text], "text")
        spots = _spots(label, start, tip)
        clear = (s for s in spots if not any(_crosses(label, s, *other[:2]) for other in others))
        middle = along(start, tip, 0.5)
        if (
            labels.place(label, clear)
            or labels.place(label, spots)
            or labels.place_with_leader(label, middle)
        ):
            drawn.append((start, tip))
    for start, tip in drawn:
        labels.lined.take_line(start, tip)
    heads = [arrowhead(tip, start, min(6, math.dist(tip, start))) for start, tip in drawn]
    marks: list[Mark] = [Lines("rule", drawn), Lines("tip", heads)] if drawn else []
    return marks, len(drawn) == len(found)


def _near(span: tuple[Point, Point, str], start: Point, tip: Point) -> bool:
    return all(
        min(span[0][axis], span[1][axis]) < max(start[axis], tip[axis]) + 50
        and max(span[0][axis], span[1][axis]) > min(start[axis], tip[axis]) - 50
        for axis in (0, 1)
    )


def _crosses(label: Label, centre: Point, start: Point, tip: Point) -> bool:
    left, top, right, bottom = label.box(centre)
    (x, to_x), (y, to_y) = sorted((start[0], tip[0])), sorted((start[1], tip[1]))
    return x < right and to_x > left and y < bottom and to_y > top


def _spots(label: Label, start: Point, tip: Point) -> list[Point]:
    """On the line, nearest its arrow first; then beside it; then beyond its start."""
    length = math.dist(start, tip) or 1
    level = abs(start[0] - tip[0]) > abs(start[1] - tip[1])
    lengthwise, sideways = (label.width, label.height) if level else (label.height, label.width)
    first = min(length / 2, lengthwise / 2 + 16)
    steps = [first + 9 * n for n in range(min(14, int((length - first - lengthwise / 2) / 9) + 1))]
    on_line = [along(tip, start, step / length) for step in steps or [length / 2]]
    shift = sideways / 2 + 4
    beside = [
        (x, y + way * shift) if level else (x + way * shift, y)
        for x, y in on_line
        for way in (-1, 1)
    ]
    beyond = along(tip, start, 1 + (lengthwise / 2 + 2) / length)
    return [*on_line, *beside, beyond] if length >= lengthwise + 8 else [beyond, *beside]
