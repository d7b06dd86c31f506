// Lets a worked example's models be moved. The engine has said where each counts, and for how much.
import { all, button, dataOf, element } from "./dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FINGER_PIXELS = 22;

function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function count(data, counting) {
  const units = data.units.map(() => 0);
  data.models.forEach((model, index) => (units[model.unit] += counting[index] ? model.weight : 0));
  const totals = data.sides.map((_, side) => {
    const own = units.filter((_, unit) => data.units[unit] === side);
    return data.largestOnly ? Math.max(0, ...own) : own.reduce((a, b) => a + b, 0);
  });
  const least = data.alone ? 1 : Math.max(1, ...totals);
  const rivals = [...totals.keys()].filter((side) => totals[side] >= least);
  const kept = !rivals.length || rivals.includes(data.keeper) ? data.keeper : null;
  return { totals, holder: rivals.length === 1 ? rivals[0] : kept };
}

export function start(step) {
  const data = dataOf(step);
  const picture = step.querySelector("svg");
  const models = all(".model", picture);
  const regions = data.regions.map((d) => svgElement("path", { d, visibility: "hidden" }));
  const spots = data.models.map((model) => [...model.at]);
  const counting = data.models.map((model) => model.counts);
  const status = element("p", { class: "mb-live", role: "status" });
  const reset = button("Reset", restore, { disabled: true });
  const hint = "Drag a model, or select it and tap where it goes.";
  let selected = null;

  function paint(index) {
    const [x, y] = spots[index].map((value, axis) => (value - data.models[index].at[axis]) * data.scale);
    models[index].setAttribute("transform", `translate(${x} ${y})`);
    for (const part of models[index].children) {
      const state = part.getAttribute("class").replace(/^o(n|ff)/, counting[index] ? "on" : "off");
      part.setAttribute("class", state);
    }
    const said = `${data.models[index].name}, ${counting[index] ? "counts" : "does not count"}`;
    models[index].setAttribute("aria-label", said);
  }

  function move(index, to) {
    const [left, top, right, bottom] = data.bounds;
    spots[index] = [Math.min(right, Math.max(left, to[0])), Math.min(bottom, Math.max(top, to[1]))];
    const point = Object.assign(picture.createSVGPoint(), { x: spots[index][0], y: spots[index][1] });
    counting[index] = regions[data.models[index].region]?.isPointInFill(point) ?? false;
    paint(index);
    const { totals, holder } = count(data, counting);
    const amounts = totals.map((total) => data.amounts[total === 1 ? 0 : 1].replace("{}", total));
    const sums = data.sides.map((side, at) => `${side} ${amounts[at]}`).join(", ");
    status.textContent = `${data.headlines[holder ?? data.sides.length]}: ${sums}.`;
    step.classList.add("mb-moved");
    reset.disabled = false;
  }

  function select(index) {
    selected = index;
    models.forEach((model, at) => model.classList.toggle("mb-selected", at === index));
  }

  function restore() {
    data.models.forEach((model, index) => {
      [spots[index], counting[index]] = [[...model.at], model.counts];
      paint(index);
    });
    select(null);
    step.classList.remove("mb-moved");
    status.textContent = hint;
    reset.disabled = true;
  }

  function onTable({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
    return [x, y].map((value, axis) => (value - data.origin[axis]) / data.scale);
  }

  // A small base is easier to miss than to hit, so anything within a fingertip takes the nearest.
  function under(pointer) {
    const direct = models.indexOf(pointer.target.closest(".model"));
    if (direct >= 0) return direct;
    const [x, y] = onTable(pointer);
    const gaps = spots.map((spot) => Math.hypot(spot[0] - x, spot[1] - y));
    const nearest = Math.min(...gaps);
    return nearest * data.scale * picture.getScreenCTM().a <= FINGER_PIXELS ? gaps.indexOf(nearest) : null;
  }

  let held = null;
  picture.addEventListener("pointerdown", (event) => {
    const [index, from] = [under(event), onTable(event)];
    held = { index, from, start: spots[index], pixel: [event.clientX, event.clientY], dragged: false };
    if (index !== null) picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener("pointermove", (event) => {
    if (!held || held.index === null) return;
    held.dragged ||= Math.hypot(event.clientX - held.pixel[0], event.clientY - held.pixel[1]) > 2;
    if (held.dragged) move(held.index, onTable(event).map((v, axis) => held.start[axis] + v - held.from[axis]));
  });
  picture.addEventListener("pointerup", (event) => {
    if (!held) return;
    if (held.index === null && selected !== null) move(selected, onTable(event));
    select(held.dragged || held.index === selected ? null : held.index);
    held = null;
  });
  picture.addEventListener("pointercancel", () => (held = null));
  // The page still scrolls from the empty parts of the picture.
  picture.addEventListener("touchstart", (event) => under(event.touches[0]) !== null && event.preventDefault(), { passive: false });

  models.forEach((model, index) => {
    model.setAttribute("role", "button");
    model.setAttribute("aria-description", "Arrow keys move it");
    model.tabIndex = 0;
    model.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      const far = data.step * (event.shiftKey ? 4 : 1);
      move(index, spots[index].map((value, axis) => value + ARROWS[event.key][axis] * far));
    });
  });
  picture.setAttribute("role", "group");
  picture.append(...regions);
  picture.after(element("figcaption", {}, status, reset));
  restore();
}
