// The search dialog. Names are matched here, and the text of pages by Pagefind.
import { all, element, root } from "./dom.js";
import { LOOSE, answers, matcher } from "./names.js";

const MOST_NAMES = 8;
const MOST_PAGES = 8;
let started = false;

async function loadPagefind() {
  const pagefind = await import(new URL("pagefind/pagefind.js", root));
  await pagefind.init();
  return pagefind;
}

// Pagefind marks matches in escaped text. Only the text and the marks are kept.
function excerptOf(html) {
  const parsed = new DOMParser().parseFromString(html, "text/html").body;
  return [...parsed.childNodes].map((node) =>
    node.nodeName === "MARK" ? element("mark", {}, node.textContent) : node.textContent,
  );
}

function fromText(data, text, names) {
  const path = data.meta.path.slice(0, -1);
  const page = names.byPath.get(path) ?? { title: data.meta.title, kind: "" };
  const worth = (part) => (part.anchor ? answers(part.title, text) * 1000 : 0) + part.locations.length;
  const best = data.sub_results.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  if (!best.anchor) return { ...page, path, excerpt: best.excerpt };
  return {
    title: best.title,
    path: `${path}#${encodeURIComponent(best.anchor.id)}`,
    kind: [page.title, page.kind === "Page" ? "" : page.kind].filter(Boolean).join(" · "),
    excerpt: best.excerpt,
    named: answers(best.title, text) === 1,
  };
}

function item({ title, path, kind, excerpt }) {
  const parts = [element("strong", {}, title), " ", element("small", {}, kind)];
  if (excerpt) parts.push(" ", element("span", {}, excerptOf(excerpt)));
  return element("li", {}, element("a", { href: new URL(path, root) }, parts));
}

export function start(dialog) {
  if (started) return;
  started = true;
  const [input, list] = [dialog.querySelector("input"), dialog.querySelector("ol")];
  const status = dialog.querySelector("[role=status]");
  const loadingNames = fetch(new URL("pagefind/names.json", root)).then((reply) => reply.json()).then(matcher);
  const loadingText = loadPagefind().catch(() => null);
  let latest = 0;

  async function search() {
    const [text, turn] = [input.value.trim(), (latest += 1)];
    const names = await loadingNames;
    const matches = names.find(text).slice(0, MOST_NAMES);
    const [sure, guessed] = [true, false].map((wanted) =>
      matches.filter(({ rank }) => rank < LOOSE === wanted).map(({ page }) => page),
    );

    function show(inText, done) {
      if (turn !== latest) return;
      const [named, rest] = [true, false].map((wanted) => inText.filter((each) => !!each.named === wanted));
      const found = new Map();
      for (const result of [...sure, ...named, ...guessed, ...rest]) {
        if (!found.has(result.path)) found.set(result.path, result);
      }
      if (found.size || done) list.replaceChildren(...[...found.values()].map(item));
      if (done) status.textContent = text && (found.size ? `${found.size} shown` : "Nothing found");
      list.setAttribute("aria-busy", !done);
    }

    // One letter starts a good part of the index, which is slow to load and tells the reader nothing.
    const words = text.replace(/(^|\s)[a-z]$/i, "");
    show([], !words);
    if (!words) return;
    try {
      const { results } = await (await loadingText).search(words);
      if (turn !== latest) return;
      const pages = await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
      show(pages.map((data) => fromText(data, text, names)), true);
    } catch {
      show([], true);
      if (turn === latest) status.textContent = "Only titles can be searched without a connection.";
    }
  }

  function update() {
    search().catch(() => (status.textContent = "Search needs a connection, or a saved site."));
  }

  input.addEventListener("input", update);
  list.addEventListener("click", (event) => event.target.closest("a") && dialog.close());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("keydown", (event) => {
    const stops = [input, ...all("a", list)];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(document.activeElement) + step]?.focus();
    else if (event.key === "Enter" && event.target === input) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  update();
}
