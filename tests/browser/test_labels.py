"""Labels as a real browser sets them."""

import pytest

from benchmarks.missions import write_missions
from missionbook.maps.deployment import draw_maps
from missionbook.maps.svg import to_svg
from support import checked

PROBLEMS = """() => [...document.querySelectorAll("svg.mb-scene")].flatMap((picture) => {
  const frame = picture.getBoundingClientRect();
  const boxes = (selector) => [...picture.querySelectorAll(selector)].map((e) => [e, e.getBoundingClientRect()]);
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const texts = boxes("text:not(.model *)");
  if (!texts.length) return ["no labels"];
  return texts.flatMap(([text, box], index) => {
    const clipped = box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom;
    const covered = [...texts.slice(index + 1), ...boxes("[class^=marker]")].filter(([, other]) => meet(box, other));
    return [...(clipped ? ["the edge"] : []), ...covered.map(([other]) => other.textContent || "a marker")]
      .map((what) => `${picture.ariaLabel ?? picture.firstChild.textContent}: ${text.textContent} meets ${what}`);
  });
})"""
SMALLEST = """() => Math.min(...[...document.querySelector(".mb-map svg").querySelectorAll("text")]
  .map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))"""


def problems(page, svgs):
    assert svgs
    page.set_content("".join(svgs))
    return page.evaluate(PROBLEMS)


def test_bundled_pages_on_a_phone(phone, site, bundled):
    page = phone(site)
    for path in bundled.glob("missions/*/*/index.html"):
        page.goto(site + path.relative_to(bundled).as_posix())
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        assert page.evaluate(PROBLEMS) == []
        assert page.evaluate(SMALLEST) >= 10
        assert "set-up table has the rest" not in page.content()


@pytest.mark.parametrize("width", [360, 1280])
def test_imported_layouts(phone, imported, width):
    svgs = [path.read_text("utf-8") for path in imported.glob("site/missions/*/*/map*.svg")]
    assert problems(phone("about:blank", viewport={"width": width, "height": 740}), svgs) == []


def test_generated_missions(phone, tmp_path):
    drawn = [draw_maps(checked(path).mission) for path in write_missions(tmp_path, 200, seed=9041)]
    svgs = [to_svg(scene) for maps in drawn for scene in (maps.main, maps.terrain) if scene]
    assert problems(phone("about:blank"), svgs) == []


def test_long_names_and_a_crowded_table(phone, tmp_path):
    markers = [
        f"{{name: '{'Wide ' * (n % 9)}W{'m' * (n % 5) * 20} {n}', marker: [{n % 12 * 5}, {n // 12 * 4}]}}"
        for n in range(144)
    ]
    (tmp_path / "m.yaml").write_text(
        f"title: T\nsystem: wh40k-11e\ntable: 60 x 44\nobjectives: [{', '.join(markers)}]"
    )
    assert (
        problems(
            phone("about:blank"), [to_svg(draw_maps(checked(tmp_path / "m.yaml").mission).main)]
        )
        == []
    )
