"""Writes the format reference and the manual's pictures from their sources: make docs."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.browser import chromium, served
from missionbook.checking.mission import check_mission
from missionbook.maps.svg import to_svg
from missionbook.reading.faults import Faults, Source
from missionbook.resolve.library import Library
from missionbook.schema.json_schema import FILES, definitions
from missionbook.schema.mission import ExampleBlock
from missionbook.view.mission import mission_view

DOCS = Path(__file__).parent
README = DOCS.parent / "README.md"
SAMPLE = re.compile(r"(?ms)^```yaml\n(.*?)^```$")
PICTURE = re.compile(r"images/([\w-]+?(-example)?\.svg)")
# A table lists only the keys that its parents do not.
PARENTS = {
    "Pack": ["MissionFile"],
    "Example": ["Step"],
    "ExampleBlock": ["Example"],
    **{name: ["Shape"] for name in ("Zone", "Sector", "Terrain", "Prop")},
}
TITLES = {"MissionFile": "Mission", "Figure": "Model"}


def _link(name: str) -> str:
    return f"[{_title(name).lower()}](#{_title(name).lower().replace(' ', '-')})"


def _title(name: str) -> str:
    return TITLES.get(name) or re.sub("(?<=.)([A-Z])", r" \1", name).capitalize()


def _value(form: dict[str, Any]) -> str:
    if "x-kind" in form:
        return str(form["x-kind"])
    if "$ref" in form:
        return _link(form["$ref"].rpartition("/")[2])
    if "anyOf" in form:
        return " or ".join(_value(each) for each in form["anyOf"] if each.get("type") != "null")
    if "enum" in form:
        return ", ".join(f"`{word}`" for word in form["enum"])
    if "items" in form:
        return f"list of {_value(form['items'])}"
    return f"map to {_value(form['additionalProperties'])}"


def _rows(name: str, models: dict[str, Any]) -> Iterator[str]:
    model = models[name]
    inherited = {key for parent in PARENTS.get(name, ()) for key in models[parent]["properties"]}
    for key, form in model["properties"].items():
        if key in inherited:
            continue
        default = form.get("default")
        note = " Required." if key in model.get("required", ()) else ""
        if default and not isinstance(default, bool):
            note = f" Default: `{', '.join(default) if isinstance(default, list) else default}`."
        yield f"| `{key}` | {_value(form)} | {form['description']}{note} |"


def reference() -> str:
    models = definitions(ExampleBlock)
    order = [model.__name__ for model in FILES.values()]
    parts = [
        "# Format reference\n\n<!-- Generated from the schema by `make docs`. -->\n\n"
        "Every key of every kind of file. [Writing missions](missions.md) explains how they work "
        "together. A space in a key may be written as `_` or `-`, "
        "and a single item may stand for a list."
    ]
    for name in [*order, *sorted(models.keys() - order, key=_title)]:
        more = "".join(f" It also takes every key of {_link(p)}." for p in PARENTS.get(name, ()))
        table = "\n".join(["| Key | Value | Meaning |", "|---|---|---|", *_rows(name, models)])
        parts.append(f"## {_title(name)}\n\n{models[name]['description']}{more}\n\n{table}")
    return "\n\n".join(parts) + "\n"


def pictures() -> Iterator[tuple[Path, str]]:
    """Each SVG that a page shows is drawn from the last sample before it."""
    for page in (README, *sorted(DOCS.glob("*.md"))):
        text = page.read_text("utf-8")
        for picture in PICTURE.finditer(text):
            sample, faults = SAMPLE.findall(text[: picture.start()])[-1], Faults()
            checked = check_mission(Source(page, sample), Library.of([]), faults)
            faults.stop_on_error()
            assert checked is not None
            view = mission_view(checked.mission, checked.examples, checked.victory)
            scene = view.examples[0].pictures[0] if picture[2] == "-example" else view.maps.main
            assert scene is not None
            yield DOCS / "images" / picture[1], to_svg(scene)


def generated() -> dict[Path, str]:
    return {DOCS / "reference.md": reference(), **dict(pictures())}


def screenshot() -> None:
    """The README's sample on a phone. Browsers differ, so no test compares this one."""
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        site, command = Path(scratch, "club"), [sys.executable, "-m", "missionbook"]
        subprocess.run([*command, "new", site], check=True)
        (site / "missions/sample.yaml").write_text(SAMPLE.findall(README.read_text("utf-8"))[0])
        subprocess.run([*command, "build"], cwd=site, check=True)
        with served(site / "site") as address:
            page = browser.new_page(viewport={"width": 360, "height": 760})
            page.goto(f"{address}missions/wh40k-11e/sample/", wait_until="networkidle")
            page.screenshot(path=DOCS / "images/phone.png")


if __name__ == "__main__":
    for path, content in generated().items():
        path.write_text(content, "utf-8")
    screenshot()
