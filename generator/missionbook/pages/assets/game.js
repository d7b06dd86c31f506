// Replays a game's taps against the engine's rows and tables. It only sums, compares and looks up.

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const standing = (score) => score.map((vp) => score.filter((other) => vp > other).length).join("");

// What a row can still pay this side.
export function room(game, row, side) {
  const earlier = game.entries.filter((entry) => entry.row === row.key && entry.side === side);
  const thisTurn = earlier.filter((entry) => entry.turn === game.turn);
  const voided = game.entries.some((entry) => row.unless.includes(entry.row));
  if (voided || (row.once && earlier.length) || thisTurn.length >= (row.taps ?? Infinity)) return null;
  const left = (cap, entries) => (cap ?? Infinity) - sum(entries.map((entry) => entry.vp));
  return Math.min(left(row.max, thisTurn), left(row.maxPerGame, earlier));
}

function scoreOf(data, entries) {
  return data.sides.map((side) => sum(entries.filter((e) => e.side === side).map((e) => e.vp)));
}

function raceResult(data, entries) {
  if (!data.race) return null;
  const score = scoreOf(data, entries);
  const signs = score.map((vp) => "<=>"[Math.sign(vp - data.race.goal) + 1]).join("");
  return data.race.table[signs + standing(score)] ?? null;
}

function stateOf(data, picks) {
  const axes = [];
  for (const input of data.inputs) {
    (axes[input.axis] ??= []).push(Math.max(0, input.options.indexOf(picks.get(input.name))));
  }
  return data.states[axes.map((axis) => axis.sort((a, b) => a - b).join(",")).join("|")];
}

export function replay(data, events) {
  const game = { turn: 1, ended: false, entries: [], picks: new Map(), raced: null };
  for (const event of events) {
    // A tap keeps its VP even if the mission has since lost or renamed its row.
    const row = data.rows.find((each) => each.key === event.row);
    if (event.type === "set") game.picks.set(event.name, event.option);
    if (event.type === "score") {
      // Once another side scores, a side's own turn is over.
      const earlier = game.entries.filter((entry) => entry.waits === "own" && entry.side !== event.side);
      earlier.forEach((entry) => (entry.waits = false));
      game.raced ??= raceResult(data, game.entries.filter((entry) => !entry.waits));
    }
    if (event.type === "score" && game.raced === null) {
      const vp = Math.min(event.vp, (row && room(game, row, event.side)) ?? Infinity);
      game.entries.push({ ...event, vp, turn: game.turn, waits: ["turn", "own"].includes(row?.stage) && row.stage });
      game.ended ||= !!row?.ends;
    }
    // Whatever scores at the end of a turn does so in one step, when the turn is ended.
    if (event.type === "turn" || event.type === "end") game.entries.forEach((entry) => (entry.waits = false));
    game.raced ??= raceResult(data, game.entries.filter((entry) => !entry.waits));
    if (event.type === "turn" && game.raced === null) game.turn += 1;
    game.ended ||= event.type === "end";
  }
  const [fromState, inPlay, atEnd] = stateOf(data, game.picks) ?? [[], [], []];
  const score = scoreOf(data, game.entries).map((vp, side) => vp + ((game.ended && fromState[side]) || 0));
  const filled = (row, side) => game.entries.some((e) => e.row === row.key && e.side === data.sides[side]);
  const incomplete = data.rows.some((row) => row.needed && !row.sides.every((side) => filled(row, side)));
  const column = incomplete ? data.standings.length : data.standings.indexOf(standing(score));
  const result = game.raced ?? (game.ended ? atEnd : inPlay)[column];
  return { ...game, score, incomplete, fromState, result: data.results[result] ?? null };
}
