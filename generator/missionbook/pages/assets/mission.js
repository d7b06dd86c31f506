// A mission's page: the choice of side, and zooming the maps.
import { all, button, element, showDialog, stored } from "./dom.js";

const MOST_ZOOM = 6;

function chooseSide(page) {
  const picker = page.querySelector("[data-sides]");
  const buttons = all("button", picker);
  const lists = all("[data-by-side]", page).map((list) => [list, [...list.children]]);
  const memory = stored("side");

  function show(side) {
    const index = buttons.findIndex((each) => each.value === side);
    buttons.forEach((each, at) => each.setAttribute("aria-pressed", at === index));
    page.dataset.mine = index < 0 ? "" : index;
    const rank = (item) => (index < 0 || !item.dataset.side ? 1 : item.dataset.side === side ? 0 : 2);
    for (const [list, items] of lists) list.append(...[...items].sort((a, b) => rank(a) - rank(b)));
  }

  for (const each of buttons) {
    each.addEventListener("click", () => {
      const side = each.getAttribute("aria-pressed") === "true" ? "" : each.value;
      memory.write(side);
      show(side);
    });
  }
  picker.hidden = false;
  show(memory.read());
}

function zoom(map) {
  const picture = map.cloneNode(true);
  const pane = element("div", { tabindex: 0, role: "group", "aria-label": "Map" }, picture);
  let size = 1;

  function resize(factor) {
    const next = Math.min(MOST_ZOOM, Math.max(1, size * factor));
    const [x, y] = [pane.scrollLeft + pane.clientWidth / 2, pane.scrollTop + pane.clientHeight / 2];
    picture.style.width = `${next * 100}%`;
    pane.scrollTo((x * next) / size - pane.clientWidth / 2, (y * next) / size - pane.clientHeight / 2);
    size = next;
  }

  const controls = element(
    "p",
    { class: "mb-actions" },
    button("−", () => resize(1 / 1.5), { "aria-label": "Zoom out" }),
    button("+", () => resize(1.5), { "aria-label": "Zoom in" }),
    button("Close", () => dialog.close()),
  );
  const dialog = showDialog("Zoomed map", "mb-zoom", pane, controls);
  resize((map.viewBox.baseVal.width * 1.4) / pane.clientWidth);
}

export function start(page) {
  chooseSide(page);
  for (const link of all("[data-zoom]", page)) {
    const map = link.closest("figure").querySelector("svg");
    map.addEventListener("click", () => zoom(map));
    link.addEventListener("click", (event) => {
      event.preventDefault();
      zoom(map);
    });
  }
}
