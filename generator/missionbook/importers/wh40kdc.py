"""Tournament layouts from the optional wh40kdc package."""

from collections import Counter
from typing import Any

import shapely
import yaml
from wh40kdc import Dataset

from missionbook.geometry.shapes import paths

Data = dict[str, Any]
# With rounding to hundredths, outlines stay within 0.05" of their source.
THINNING = 0.035
# Its licence requires this wording and this link on any public page built from it.
CREDITS = [
    {"text": "Powered by 40kdc-data", "url": "https://40kdc.alpacasoft.dev"},
    {
        "text": "Layout data by Alpaca Software and contributors, CC BY 4.0, outlines simplified",
        "url": "https://creativecommons.org/licenses/by/4.0/",
    },
]


def _number(value: float, digits: int = 2) -> float:
    rounded = round(value, digits) + 0
    return int(rounded) if rounded == int(rounded) else rounded


def _point(vertex: Data, offset: Data | None = None, digits: int = 2) -> list[float]:
    return [_number(vertex[axis] + (offset[axis] if offset else 0), digits) for axis in "xy"]


def _numbered(names: list[str]) -> list[str]:
    totals, seen = Counter(names), Counter[str]()
    numbered = []
    for name in names:
        seen[name] += 1
        number = f"({seen[name]})" if name[-1].isdigit() else seen[name]
        numbered.append(f"{name} {number}" if totals[name] > 1 else name)
    return numbered


def _outline(vertices: list[Data]) -> Data:
    polygon = shapely.Polygon([(v["x"], v["y"]) for v in vertices]).simplify(THINNING)
    corners = [[_number(x), _number(y)] for x, y in paths(polygon)[0][:-1]]
    if len(corners) == 4 and all(len({corner[axis] for corner in corners}) == 2 for axis in (0, 1)):
        return {"rect": {"from": min(corners), "to": max(corners)}}
    return {"polygon": corners}


def _zone(zone: Data) -> Data:
    side, shape, at = zone["player"].title(), zone["shape"], zone["position"]
    if shape["type"] == "rectangle":
        corner = {"x": shape["width"], "y": shape["height"]}
        outline: Data = {"rect": {"from": _point(at), "to": _point(corner, at)}}
    else:
        outline = {"polygon": [_point(point, at) for point in shape["points"]]}
    return {"name": f"{side}'s zone", "side": side, **outline}


class _Writer(yaml.CSafeDumper):
    """Writes each outline on one line, as a person would."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_points(self, items: list[Any]) -> yaml.Node:
        inline = not any(isinstance(item, dict) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=inline)


_Writer.add_representer(list, _Writer.represent_points)


class Layouts:
    def __init__(self) -> None:
        self._data = Dataset.embedded()
        self._layouts = {layout["id"]: layout for layout in self._data.terrain_layouts}
        self._patterns = {pattern["id"]: pattern for pattern in self._data.deployment_patterns}
        self.ids = list(self._layouts)

    def mission_yaml(self, layout_id: str) -> str:
        layout = self._layouts[layout_id]
        pattern = self._patterns[layout["deployment_pattern_id"]]
        board = layout.get("board") or {"width": 60, "height": 44}
        pieces = {piece["id"]: piece for piece in layout["pieces"]}
        placed = [
            piece
            for piece in self._data.resolve_terrain(layout)
            if pieces.get(piece["id"], {}).get("terrain", True)
        ]
        names = dict(
            zip((p["id"] for p in placed), _numbered([p["name"] for p in placed]), strict=True)
        )
        zones = sorted(map(_zone, pattern["zones"]), key=lambda zone: zone["side"])
        mission = {
            "title": layout["name"],
            "system": "wh40k-11e",
            "summary": f"A tournament terrain layout on {pattern['name']} deployment.",
            "tags": ["40kdc layout", pattern["name"]],
            "table": f"{board['width']} x {board['height']}",
            "zones": zones,
            "terrain": [_terrain(piece, pieces, names) for piece in placed],
            "objectives": _objectives(layout["pieces"], names),
            "dimensions": [
                {
                    "of": names[p["id"]],
                    "at": _point(p["vertices"][k["ref"]["index"]], digits=4),
                    "from": k["edge"],
                }
                for p in placed
                for k in pieces.get(p["id"], {}).get("keystones", ())
            ],
            "provenance": {
                "map": {
                    "status": "recovered",
                    "source": f"40kdc-data, {layout_id}. {layout['description']}",
                }
            },
            "credits": CREDITS,
        }
        return yaml.dump(mission, Dumper=_Writer, sort_keys=False, allow_unicode=True, width=100)


def _terrain(piece: Data, pieces: dict[str, Data], names: dict[str, str]) -> Data:
    own = pieces.get(piece["id"])
    parent = own.get("parent_area_id", "") if own else piece["id"].partition("--")[0]
    category = piece.get("terrain_category")
    entry = {
        "name": names[piece["id"]],
        "kind": f"{category} {piece['piece_type']}" if category else piece["piece_type"],
        "part of": names.get(parent),
        **_outline(piece["vertices"]),
        "walls": [[_point(point) for point in wall["points"]] for wall in piece.get("walls", ())],
    }
    return {key: value for key, value in entry.items() if value}


def _objectives(pieces: list[Data], names: dict[str, str]) -> list[Data]:
    groups: dict[str, list[Data]] = {}
    for piece in pieces:
        if piece.get("is_objective"):
            groups.setdefault(piece.get("link_group") or piece["id"], []).append(piece)
    roles = [
        group[0]["objective_role"].replace("center", "centre").title() for group in groups.values()
    ]
    return [
        {"name": name, "terrain": [names[piece["id"]] for piece in group]}
        if group[0].get("terrain", True)
        else {"name": name, "marker": _point(group[0]["position"])}
        for name, group in zip(_numbered(roles), groups.values(), strict=True)
    ]
