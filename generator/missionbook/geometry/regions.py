"""Regions that follow from distances: where a base's centre or a placed thing may be."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from missionbook.geometry import Point
from missionbook.geometry.bases import Base
from missionbook.geometry.shapes import CURVE_ERROR, Shape, paths, quarter_segments

# Two of these add up to well under the 0.02" to which dragged examples are held.
REGION_ERROR = 0.003


def grown(shape: Shape, by: float, error: float = CURVE_ERROR) -> BaseGeometry:
    """Everything within `by` of the shape."""
    if shape.disc:
        radius = shape.disc.radius + by
        return shapely.Point(shape.disc.at).buffer(radius, quarter_segments(radius, error))
    return shape.outline.buffer(by, quarter_segments(by, error))


def centres_reaching(shape: Shape, base: Base, reach: float = 0.0) -> BaseGeometry:
    """Where the base's centre can be with some of the base within `reach` of the shape."""
    if base.is_round:
        return grown(shape, reach + base.length / 2, REGION_ERROR)
    if shape.disc:
        around = Shape(shapely.Polygon(base.rim(REGION_ERROR) + shape.disc.at))
        return grown(around, reach + shape.disc.radius, REGION_ERROR)
    swept = shape.outline.union(_swept(shape.outline, base))
    return grown(Shape(swept), reach, REGION_ERROR) if reach else swept


def centres_inside(shape: Shape, base: Base) -> BaseGeometry:
    """Where the base's centre can be with all of the base inside the shape."""
    if base.is_round:
        radius = base.length / 2
        return shape.outline.buffer(-radius, quarter_segments(radius, REGION_ERROR))
    return shape.outline.difference(_swept(shape.outline, base))


def _swept(outline: BaseGeometry, base: Base) -> BaseGeometry:
    """The band that the base covers as its centre runs along the outline."""
    rim = base.rim(REGION_ERROR)
    hulls: list[BaseGeometry] = []
    for path in paths(outline.simplify(REGION_ERROR)):
        stamps = np.array(path)[:, None, :] + rim
        ends = np.concatenate([stamps[:-1], stamps[1:]], axis=1)
        hulls += np.atleast_1d(np.array(shapely.convex_hull(shapely.linestrings(ends)))).tolist()
    return shapely.union_all(hulls)


def can_hold(region: BaseGeometry, count: int, apart: float) -> bool | None:
    """Whether `count` points fit in the region, `apart` from each other. None if in doubt."""
    if region.is_empty or count < 2 or not apart:
        return not region.is_empty
    hull = region.convex_hull
    corners = shapely.get_coordinates(hull.simplify(CURVE_ERROR))
    widest = max(float(np.hypot(*(corners - corner).T).max()) for corner in corners)
    # Oler's inequality bounds the points at unit spacing in a convex set.
    most = 2 / math.sqrt(3) * hull.area / apart**2 + hull.length / apart / 2 + 1
    if widest < apart or count > most:
        return False
    if count == 2:
        return True
    directions = [(math.cos(a), math.sin(a)) for a in np.linspace(0.001, math.tau, 16)]
    return any(_packs(region, count, apart, way) for way in directions) or None


def _packs(region: BaseGeometry, count: int, apart: float, direction: Sequence[float]) -> bool:
    """Places each point as far as it can go in one direction."""
    for _ in range(count):
        if region.is_empty:
            return False
        corners = shapely.get_coordinates(region)
        spot: Point = corners[(corners @ direction).argmax()]
        region = region.difference(shapely.Point(spot).buffer(apart, 32))
    return True
