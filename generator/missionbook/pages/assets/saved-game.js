// A game as the browser stores it: {version, events}. A change of form needs a migration here.
import { stored } from "./dom.js";

const VERSION = 1;

const isEvent = (event) =>
  ["turn", "end", "set"].includes(event?.type) || (event?.type === "score" && Number.isFinite(event.vp));

export function savedGame(mission, onChange) {
  const store = stored(`game:${mission}`);
  const saved = { events: [], unreadable: false, kept: true };

  function load() {
    if (!saved.kept) return;
    const text = store.read();
    try {
      const { version, events } = JSON.parse(text ?? `{"version":${VERSION},"events":[]}`);
      saved.unreadable = version !== VERSION || !events.every(isEvent);
      saved.events = saved.unreadable ? [] : events;
    } catch {
      Object.assign(saved, { events: [], unreadable: true });
    }
  }

  // Reads first, so that a tap made in another tab is not written over.
  saved.change = (edit) => {
    load();
    saved.events = edit(saved.events);
    saved.unreadable = false;
    saved.kept = store.write(JSON.stringify({ version: VERSION, events: saved.events }));
    onChange();
  };

  for (const name of ["storage", "pageshow"]) {
    addEventListener(name, (event) => {
      if (event.key && event.key !== store.key) return;
      load();
      onChange();
    });
  }
  load();
  return saved;
}
