// The score tracker's controls.
import { button, dataOf, element } from "./dom.js";
import { replay, room } from "./game.js";
import { savedGame } from "./saved-game.js";

const OTHER = { key: "other", label: "Other VP" };
const UNREADABLE = "The game stored here is damaged, or from a newer version of this site. It has been left as it is.";
const NOT_KEPT = "This browser will not store the game. It will be lost if you close or reload the page.";

export function start(fold) {
  const data = dataOf(fold);
  const saved = savedGame(data.mission, draw);
  const status = element("div", { class: "mb-score", role: "status" });
  const body = element("div");
  const add = (event) => saved.change((events) => [...events, event]);
  const score = (side, row, vp) => add({ type: "score", side, row: row.key, label: row.label, vp });

  function rowControls(game, row, side) {
    const early = !game.ended && game.turn < row.from;
    const spent = early || game.raced !== null || !(room(game, row, side) > 0);
    const attributes = (id, said) => ({ disabled: spent, "data-id": `${side}/${row.key}/${id}`, "aria-label": `${said}: ${row.label}, ${side}` });
    const controls = row.choices.map(({ vp, note }, index) => {
      const text = `+${vp} ${note}`.trim();
      return button(text, () => score(side, row, vp), attributes(index, text));
    });
    if (row.typed) {
      const input = element("input", { type: "number", min: 0, max: 999, inputmode: "numeric", ...attributes("typed", "VP") });
      const enter = () => input.value !== "" && input.reportValidity() && score(side, row, input.valueAsNumber);
      controls.push(input, button("Add", enter, attributes("add", "Add")));
    }
    const own = game.entries.filter((e) => e.row === row.key && e.side === side && e.turn === game.turn);
    const tally = own.length > 0 && element("small", {}, `${own.reduce((vp, e) => vp + e.vp, 0)} VP this turn`);
    return element("li", {}, element("span", {}, row.label, tally, early && element("small", {}, `From turn ${row.from}`)), controls);
  }

  function sideControls(game, side, index) {
    const inTurn = (row) => game.turn <= (row.to ?? Infinity);
    const open = data.rows.filter(
      (row) => row.sides.includes(index) && (game.ended ? row.stage === "end" || (row.stage === "now" && !row.ends && inTurn(row)) : row.stage !== "end" && inTurn(row)),
    );
    const adjust = [-1, 1].map((vp) => {
      const text = vp < 0 ? "−1" : "+1";
      const attributes = { disabled: game.raced !== null, "data-id": `${side}/other/${vp}`, "aria-label": `${text}: ${OTHER.label}, ${side}` };
      return button(text, () => score(side, OTHER, vp), attributes);
    });
    const derived = game.ended && game.fromState[index] > 0 && element("li", {}, `From how it ended: ${game.fromState[index]} VP`);
    const rows = [...open.map((row) => rowControls(game, row, side)), derived, element("li", {}, element("span", {}, OTHER.label), adjust)];
    return element("section", { "data-index": index }, element("h3", {}, side), element("ul", {}, rows));
  }

  function stateControl(game, { name, label, options }) {
    const onchange = (event) => add({ type: "set", name, option: event.target.value });
    const choices = options.map((option) => element("option", { selected: game.picks.get(name) === option, value: option }, option));
    return element("label", {}, label, element("select", { onchange, "data-id": `state/${name}` }, choices));
  }

  function turnControls(game) {
    if (game.ended || game.result) return [];
    const next = (text) => button(text, () => add({ type: "turn" }), { "data-id": "turn", class: "mb-button mb-main" });
    const last = game.turn >= (data.turns ?? Infinity);
    const end = button("End the game", () => add({ type: "end" }), { "data-id": "end", class: `mb-button ${last ? "mb-main" : ""}` });
    if (!last) return [next(`End turn ${game.turn}`), end];
    const mayExtend = data.extraTurn && game.turn === data.turns;
    return mayExtend ? [element("small", {}, data.extraTurn), next("Play the extra turn"), end] : [end];
  }

  function discard() {
    if (confirm("Discard this game's score and start again?")) saved.change(() => []);
  }

  function draw() {
    const game = replay(data, saved.events);
    const focused = body.contains(document.activeElement) && document.activeElement.dataset.id;
    const moment = game.ended || game.result ? "Game over" : `Turn ${game.turn}${game.turn <= data.turns ? ` of ${data.turns}` : ""}`;
    const unsettled = game.ended && "Read the result from the victory conditions.";
    status.replaceChildren(
      element("small", {}, moment, game.incomplete && ", known VP only"),
      ...(data.rows.length ? data.sides : []).map((side, index) => element("span", {}, `${side} `, element("strong", {}, game.score[index]))),
      element("p", { "data-result": true }, game.result ?? unsettled),
    );
    const last = saved.events.at(-1);
    const undone = last?.type === "score" ? `Undo ${last.label}` : "Undo";
    const inputs = data.inputs.filter((input) => game.ended || input.inPlay);
    const playing = saved.unreadable
      ? []
      : [
          element("div", { class: "mb-filters" }, inputs.map((input) => stateControl(game, input))),
          element("div", { class: "mb-taps" }, (data.rows.length ? data.sides : []).map((side, index) => sideControls(game, side, index))),
          element("p", { class: "mb-actions" }, turnControls(game)),
        ];
    const warning = (saved.unreadable && UNREADABLE) || (!saved.kept && NOT_KEPT);
    body.replaceChildren(
      ...(warning ? [element("p", { class: "mb-notice", role: "alert" }, warning)] : []),
      ...playing,
      element(
        "p",
        { class: "mb-actions" },
        button(undone, () => saved.change((events) => events.slice(0, -1)), { disabled: !last, "data-id": "undo" }),
        button("New game", discard, { disabled: !last && !saved.unreadable, "data-id": "new" }),
      ),
    );
    if (focused) body.querySelector(`[data-id="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  }

  fold.append(status, body);
  fold.hidden = false;
  fold.open ||= saved.events.length > 0;
  draw();
}
