// Keeps visited pages for offline use, and saves a pack, an event or the site on request.
import { all, element, root } from "./dom.js";

const CACHE = `missionbook:${root.pathname}`;
const AT_ONCE = 6;
// Pagefind's entry names the rest of its index, so it is stored last, once they are all there.
const ENTRY = "pagefind-entry.json";

const megabytes = (bytes) => `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;

async function fetched(path) {
  const reply = await fetch(new URL(path, root), { cache: "no-store" });
  if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
  return reply;
}

// The first page of a visit loads before the worker can see it.
async function keepThisPage() {
  const cache = await caches.open(CACHE);
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  const addresses = [location.origin + location.pathname.replace(/index\.html$/, ""), ...loaded];
  await Promise.allSettled(addresses.filter((each) => each.startsWith(root)).map((each) => cache.add(each)));
}

async function save(bundle, progress) {
  const paths = await (await fetched(`${bundle}offline.json`)).json();
  const cache = await caches.open(CACHE);
  const keep = async (path) => cache.put(new URL(path, root), await fetched(path));
  const queue = paths.filter((path) => !path.endsWith(ENTRY));
  Object.assign(progress, { max: queue.length, value: 0, hidden: false });
  async function drain() {
    while (queue.length) {
      await keep(queue.pop());
      progress.value += 1;
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, drain));
  await Promise.all(paths.filter((path) => path.endsWith(ENTRY)).map(keep));
  // Parts of older indexes would otherwise pile up with every rebuild.
  const current = new Set(paths.map((path) => new URL(path, root).href));
  for (const request of await cache.keys()) {
    if (request.url.startsWith(`${root}pagefind/`) && !current.has(request.url)) await cache.delete(request);
  }
  await navigator.serviceWorker.ready;
  navigator.storage?.persist?.();
}

async function offerSaving(place) {
  const [start, progress, status] = place.children;
  const sizes = await (await fetch(new URL("offline-sizes.json", root))).json();
  const size = megabytes(sizes[place.dataset.save]);
  start.append(` (${size})`);
  start.addEventListener("click", async () => {
    start.disabled = true;
    status.textContent = "Saving…";
    try {
      await save(place.dataset.save, progress);
      status.textContent = `Saved ${size}. It now opens with no signal.`;
    } catch (error) {
      const cause = error.name === "QuotaExceededError" ? "The device is out of space." : "Check the connection.";
      status.textContent = `Not everything was saved. ${cause}`;
    }
    [start.disabled, progress.hidden] = [false, true];
  });
  place.hidden = false;
}

export async function enableOffline() {
  if (!("serviceWorker" in navigator) || document.querySelector("[data-preview]")) return;
  const [visit] = performance.getEntriesByType("navigation");
  if (visit?.serverTiming?.some((timing) => timing.name === "saved-copy")) {
    const note = "No connection: this is the copy saved on this device.";
    document.querySelector("article")?.prepend(element("p", { class: "mb-notice" }, note));
  }
  try {
    const watched = navigator.serviceWorker.controller;
    await navigator.serviceWorker.register(new URL("offline-worker.js", root));
    await Promise.all([watched || keepThisPage(), ...all("[data-save]").map(offerSaving)]);
  } catch {
    // Private windows refuse workers and caches, and the site works without them.
  }
}
