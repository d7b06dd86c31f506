"""Places labels so that none covers another, a marker or the picture's edge."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from missionbook.geometry import Point
from missionbook.maps.fonts import text_width
from missionbook.maps.scene import Box, Dot, Lines, Mark, Words, outline_of
from missionbook.maps.styles import STYLES

LINE_HEIGHT, BASELINE, PADDING = 17.5, 13.5, 2.0
ROW = 2
AROUND = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
RINGS = [
    (radius * math.cos(step * math.tau / 12), radius * math.sin(step * math.tau / 12))
    for radius in (22, 34, 48, 64, 84)
    for step in range(12)
]


class Occupancy:
    """Which parts of the picture are taken: a row of bits for each band of it."""

    def __init__(self, height: float) -> None:
        self.rows = [0] * (int(height) // ROW + 2)

    def _cells(self, box: Box) -> tuple[int, slice]:
        left, right = max(0, int(box[0])), max(0, int(box[2]) + 1)
        rows = slice(max(0, int(box[1]) // ROW), max(0, int(box[3]) // ROW + 1))
        return ((1 << right - left) - 1) << left, rows

    def take(self, box: Box) -> None:
        mask, rows = self._cells(box)
        self.rows[rows] = [row | mask for row in self.rows[rows]]

    def take_line(self, start: Point, end: Point) -> None:
        upright = min(abs(start[0] - end[0]), abs(start[1] - end[1])) < 1
        pieces = 1 if upright else int(math.dist(start, end) / 6) + 1
        ends = [along(start, end, step / pieces) for step in range(pieces + 1)]
        for (x, y), (to_x, to_y) in itertools.pairwise(ends):
            self.take((min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y)))

    def is_free(self, box: Box) -> bool:
        mask, rows = self._cells(box)
        return not any(row & mask for row in self.rows[rows])


class Label(NamedTuple):
    lines: Sequence[str]
    style: str
    width: float
    height: float
    backing: str = "plate"

    @classmethod
    def of(cls, lines: Sequence[str], style: str) -> "Label":
        widest = max(text_width(line, bold=STYLES[style].bold) for line in lines)
        return cls(lines, style, widest + 2 * PADDING, LINE_HEIGHT * len(lines))

    def box(self, centre: Point) -> Box:
        x, y = centre
        return x - self.width / 2, y - self.height / 2, x + self.width / 2, y + self.height / 2

    def gap(self, centre: Point, point: Point) -> float:
        """From the label, centred there, to a point."""
        across = max(0, abs(point[0] - centre[0]) - self.width / 2)
        return math.hypot(across, max(0, abs(point[1] - centre[1]) - self.height / 2))

    def around(self, box: Box, gap: float = 3.0) -> list[Point]:
        """The centres at which the label just clears each side and corner of a box."""
        x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        across = (box[2] - box[0] + self.width) / 2 + gap
        down = (box[3] - box[1] + self.height) / 2 + gap
        return [(x + across * dx, y + down * dy) for dx, dy in AROUND]


def along(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def square(centre: Point, half: float) -> Box:
    return centre[0] - half, centre[1] - half, centre[0] + half, centre[1] + half


class Labels:
    """Greedy and in a fixed order, so that the same input gives the same layout."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        # Labels never go on `taken`, and go on `lined` or `busy` only if they must.
        self.taken, self.lined, self.busy = (Occupancy(height) for _ in range(3))
        self._leaders: list[list[Point]] = []
        self._backings: dict[str, list[list[Point]]] = {"plate": [], "badge": []}
        self._pins: list[Dot] = []
        self._words: list[Words] = []

    def marks(self) -> list[Mark]:
        under = [Lines("leader", self._leaders), *(Lines(*each) for each in self._backings.items())]
        return [*(lines for lines in under if lines.paths), *self._pins, *self._words]

    def place(self, label: Label, centres: Iterable[Point], *avoid: Occupancy) -> Point | None:
        """Puts the label at the first centre where it is clear of what is taken and of `avoid`."""
        for centre in centres:
            box = left, top, right, bottom = label.box(centre)
            inside = (
                left >= 1 and top >= 1 and right <= self.width - 1 and bottom <= self.height - 1
            )
            if inside and all(layer.is_free(box) for layer in (self.taken, *avoid)):
                self.taken.take(box)
                self._backings[label.backing].append(
                    outline_of((left + 3, top + 4.5, right - 3, bottom - 4))
                )
                self._words += [
                    Words(label.style, (centre[0], top + BASELINE + LINE_HEIGHT * row), line)
                    for row, line in enumerate(label.lines)
                ]
                return centre
        return None

    def place_best(self, label: Label, centres: Sequence[Point], *avoid: Occupancy) -> bool:
        """As `place`, giving up on what to avoid from the last to the first."""
        return any(self.place(label, centres, *avoid[:n]) for n in range(len(avoid), -1, -1))

    def place_with_leader(self, label: Label, anchor: Point, *, strict: bool = False) -> bool:
        """`strict` gives up unless there is a clear spot close by."""
        rings = RINGS[:24] if strict else RINGS

        def centres() -> Iterator[Point]:
            return ((anchor[0] + x * (1 + label.width / 90), anchor[1] + y) for x, y in rings)

        layers = [(self.lined, self.busy)] if strict else [(self.lined,), ()]
        centre = next(
            filter(None, (self.place(label, centres(), *avoid) for avoid in layers)), None
        )
        if centre:
            left, top, right, bottom = label.box(centre)
            nearest = min(max(anchor[0], left), right), min(max(anchor[1], top), bottom)
            self._leaders.append([anchor, nearest])
            self._pins.append(Dot("tip", anchor, 1.8))
            self.lined.take_line(anchor, nearest)
        return centre is not None
