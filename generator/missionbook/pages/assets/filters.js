// The list of missions: filters, and rolling for one.
import { all, dataOf, element, root } from "./dom.js";

const random = (count) => Math.floor(Math.random() * count);

export function start(form) {
  const cards = all(".mb-cards > li");
  const selects = all("select", form);
  const status = form.querySelector("[role=status]");
  const tables = dataOf(form);
  const shown = () => cards.filter((card) => !card.hidden);

  function apply() {
    const chosen = selects.filter((select) => select.value);
    for (const card of cards) {
      card.hidden = !chosen.every(({ name, value }) => card.dataset[name].split("\n").includes(value));
    }
    for (const section of all("[data-game-section]")) {
      section.hidden = !section.querySelector(".mb-cards > li:not([hidden])");
    }
    status.textContent = `${shown().length} of ${cards.length} missions`;
    return new URLSearchParams(chosen.map(({ name, value }) => [name, value])).toString();
  }

  // A pack with a table of its own is rolled on; otherwise every mission shown is as likely.
  function roll() {
    const table = tables[form.elements.pack?.value];
    let link = shown()[random(shown().length)]?.querySelector("a");
    let said = "Rolled: ";
    if (table) {
      const faces = [1, 2, 3, 4, 5, 6].flatMap((face) =>
        table.filter(([low, high]) => low <= face && face <= high).map((row) => [face, row[2]]),
      );
      const [face, path] = faces[random(faces.length)];
      link = all(".mb-cards a").find((each) => each.href === new URL(path, root).href);
      said = `Rolled ${face} on the pack's table: `;
    }
    if (link) status.replaceChildren(said, element("a", { href: link.href }, link.textContent));
  }

  const asked = new URLSearchParams(location.search);
  for (const select of selects) {
    const value = asked.get(select.name);
    if ([...select.options].some((option) => option.value === value)) select.value = value;
  }
  form.addEventListener("change", () => history.replaceState(null, "", `?${apply()}`));
  form.querySelector("[data-roll]").addEventListener("click", roll);
  form.hidden = false;
  apply();
}
