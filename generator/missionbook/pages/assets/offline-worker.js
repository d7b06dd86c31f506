// Asks the network first, so that rules are current, and falls back to the saved copy.

const root = new URL(self.registration.scope);
const CACHE = `missionbook:${root.pathname}`;
const PATIENCE = 1300;
// After one stall, the files of that page come straight from the cache instead of each waiting.
const STALL_LASTS = 10000;
let stalledAt = -Infinity;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const ours = request.method === "GET" && request.url.startsWith(root.href);
  // "no-store" is a page saving files itself, and must never be answered with an old copy.
  if (ours && request.cache !== "no-store" && !/\/(livereload|missionbook-preview)\//.test(request.url)) {
    event.respondWith(answer(event));
  }
});

async function answer(event) {
  const { request } = event;
  const address = new URL(request.url);
  const key = address.origin + address.pathname.replace(/index\.html$/, "");
  const isPage = request.mode === "navigate";
  const cache = await caches.open(CACHE);
  const saved = await cache.match(key);
  const stalled = !isPage && performance.now() - stalledAt < STALL_LASTS;
  // These files are named after their contents, so a saved one is always right.
  if (saved && (stalled || /\.pf_\w+$/.test(key))) return saved;

  const fresh = download(request, isPage);
  event.waitUntil(fresh.then((reply) => keep(cache, key, reply.clone(), saved)).catch(() => {}));
  if (!saved) return fresh.catch(() => (isPage ? notSaved() : Response.error()));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const reply = await Promise.race([fresh.catch(() => {}), late]);
  if (reply && reply.status < 500) {
    if (isPage) stalledAt = -Infinity;
    return reply;
  }
  stalledAt = performance.now();
  const headers = new Headers(saved.headers);
  headers.set("Server-Timing", "saved-copy");
  return new Response(saved.body, { headers });
}

// Waits for the whole body, since a connection can also stall after its headers.
async function download(request, isPage) {
  const options = isPage ? { cache: "reload", redirect: "manual" } : { cache: "no-cache" };
  const reply = await fetch(request.url, options);
  await reply.clone().blob();
  return reply;
}

async function keep(cache, key, reply, saved) {
  // A saved search index must stay whole, so only saving again replaces its entry.
  if (saved && key.includes("/pagefind/") && !key.endsWith("names.json")) return;
  if (reply.status === 200 && !reply.redirected) await cache.put(key, reply);
  else if (reply.status === 404) await cache.delete(key);
}

function notSaved() {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>No connection</title><main style="font:18px system-ui;margin:2em"><h1>No connection</h1>
<p>This page has not been saved on this device.</p><p><a href="${root}missions/">Missions</a></p></main></html>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
}
