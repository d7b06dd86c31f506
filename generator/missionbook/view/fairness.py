"""The fairness report in words."""

from typing import NamedTuple

from missionbook.engine.fairness import Fairness
from missionbook.geometry.shapes import SYMMETRIES
from missionbook.geometry.tape import tape


class Report(NamedTuple):
    sentences: list[str]
    heads: list[str]
    rows: list[list[str]]


def fairness_report(found: Fairness, measure: str) -> Report:
    scale, unit = (2.54**2, "cm²") if measure == "cm" else (1, "square inches")
    lines = [
        f"The layout is symmetric: it is the same {SYMMETRIES[found.symmetry]}."
        if found.symmetry
        else "The layout is not symmetric."
    ]
    lines += [
        f"{side} deploys in {area * scale:,.0f} {unit}." for side, area in found.areas.items()
    ]
    if found.gap is not None:
        lines.append(f"The shortest gap between the sides' zones is {tape(found.gap, measure)}.")
    rows = [
        [name, *(tape(distance, measure) for distance in distances.values())]
        for name, distances in found.distances.items()
        if distances
    ]
    return Report(lines, ["Objective", *(f"From {side}'s zone" for side in found.areas)], rows)
