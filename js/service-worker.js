/**
 * Keeps one whole version of the site for offline use.
 *
 * Each version has a cache of its own, filled and checked before it takes over. Files in
 * assets/ are named after their contents, so a tab that is still on an older version goes
 * on finding its own, and an older cache is deleted only when its last tab has closed.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;

// Other sites share this origin and its caches, so ours carry the scope in their names.
const CACHE_PREFIX = `connect4 ${SCOPE} `;
const CACHE = CACHE_PREFIX + SITE.version;

/** A note in the cache: the caches and the tabs that were there when this version took over. */
const PREDECESSORS = `${SCOPE}predecessors.json`;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length) || "index.html";
  if (!Object.hasOwn(SITE.files, path) && !isAsset(path)) return;
  event.respondWith(stored(path).then((response) => response ?? fetch(event.request)));
  if (event.request.mode === "navigate") {
    // Filling again, because another site on this origin may have emptied our cache.
    event.waitUntil(Promise.allSettled([deleteUnusedCaches(), fillCache()]));
  }
});

/** @param {string} path */
function isAsset(path) {
  return path.startsWith("assets/");
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** @param {string} path */
async function stored(path) {
  /** @param {string} cacheName */
  const find = (cacheName) => caches.match(SCOPE + path, { cacheName, ignoreVary: true });
  const current = await find(CACHE);
  if (current || !isAsset(path)) return current;
  return (await Promise.all((await ownCaches()).map(find))).find(Boolean);
}

/**
 * The hash refuses a damaged file, and one that belongs to another version.
 * @param {string} path
 */
async function download(path) {
  const integrity = SITE.files[path];
  const response = await fetch(SCOPE + path, { integrity }).catch(() =>
    fetch(SCOPE + path, { integrity, cache: "reload" }),
  );
  // Some hosts redirect index.html, and a browser will not show a redirected copy.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Stores the files that are not stored yet, so a second try keeps what the first one got. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(SITE.files).filter((path) => !present.has(SCOPE + path));
  await Promise.all(
    missing.map(async (path) => {
      await cache.put(SCOPE + path, (await stored(path)) ?? (await download(path)));
    }),
  );
}

/** If this fails, the old version stays in charge. */
async function install() {
  await fillCache();
  await worker.skipWaiting();
}

async function openTabs() {
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  return clients.filter(({ url }) => url.startsWith(SCOPE)).map(({ id }) => id);
}

async function takeOver() {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  const note = JSON.stringify({ caches: older, tabs: await openTabs() });
  await (await caches.open(CACHE)).put(PREDECESSORS, new Response(note));
  await worker.clients.claim();
  await deleteUnusedCaches();
}

async function deleteUnusedCaches() {
  const note = await caches.match(PREDECESSORS, { cacheName: CACHE });
  if (!note) return;
  /** @type {{caches: string[], tabs: string[]}} */
  const predecessors = await note.json();
  if ((await openTabs()).some((id) => predecessors.tabs.includes(id))) return;
  await Promise.all(predecessors.caches.map((name) => caches.delete(name)));
  await (await caches.open(CACHE)).delete(PREDECESSORS);
}
