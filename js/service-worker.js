/**
 * Keeps one whole version of the site for offline use.
 *
 * Each version has a cache of its own, filled and checked before it becomes the current one.
 * Files in assets/ are named after their contents, so a tab that is still on an older version
 * goes on finding its own.
 *
 * There is no skipWaiting(): a page that is loading while one worker replaces another can lose
 * requests, or hang. The worker in charge serves the current version, even one newer than itself.
 */

/** @typedef {typeof SITE} Version */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;

const STALL_MS = 240_000;
const LAB_PAGE = "lab.html";

// Other sites share this origin and its caches, so ours carry the scope in their names.
const CACHE_PREFIX = `connect4 ${SCOPE} `;

// Older workers read this note too, so its format's number is part of its name.
const NOTE = `${SCOPE}current-1.json`;
const NOTE_CACHE = `connect4-current ${SCOPE}`;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length) || "index.html";
  if (!Object.hasOwn(SITE.files, path) && !isAsset(path) && path !== LAB_PAGE) return;
  const answer = stored(path).then((response) => response ?? fetch(event.request));
  const excuse = async () => (await stored("offline.html")) ?? Response.error();
  event.respondWith(path === LAB_PAGE ? answer.catch(excuse) : answer);
  if (event.request.mode === "navigate") {
    // Filling again, because another site on this origin may have emptied our cache.
    const refill = currentVersion().then(fillCache);
    event.waitUntil(refill.catch(() => {}));
  }
});

// The lab's page asks for this, so only those who open it keep its files.
worker.addEventListener("message", (event) => {
  if (event.data === "keep-lab") event.waitUntil(currentVersion().then(keepLab));
});

/** @param {Version} version */
function keepLab(version) {
  return fillCache({ ...version, files: version.lab ?? {} });
}

/** If this fails, the old version stays the current one. */
async function install() {
  await fillCache(SITE);
  if (await stored(LAB_PAGE)) await keepLab(SITE);
  await (await caches.open(NOTE_CACHE)).put(NOTE, new Response(JSON.stringify(SITE)));
}

/** The browser waits with this until the last worker's tabs have closed. */
async function activate() {
  const current = cacheOf(await currentVersion());
  const unused = (await ownCaches()).filter((name) => name !== current);
  // A version that is arriving now has a cache among them, and will tidy up in its turn.
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await Promise.all(unused.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @returns {Promise<Version>} */
async function currentVersion() {
  const note = await caches.match(NOTE, { cacheName: NOTE_CACHE });
  return note ? note.json() : SITE;
}

/** @param {Version} version */
function cacheOf({ version }) {
  return CACHE_PREFIX + version;
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** @param {string} path */
function isAsset(path) {
  return path.startsWith("assets/");
}

/** @param {string} path */
async function stored(path) {
  /** @param {string} cacheName */
  const find = (cacheName) => caches.match(SCOPE + path, { cacheName, ignoreVary: true });
  if (!isAsset(path)) return find(cacheOf(await currentVersion()));
  return (
    (await find(cacheOf(SITE))) ?? (await Promise.all((await ownCaches()).map(find))).find(Boolean)
  );
}

/**
 * Stores the files that are not stored yet, so a second try keeps what the first one got.
 * @param {Version} version
 */
async function fillCache(version) {
  const cache = await caches.open(cacheOf(version));
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(version.files).filter(([path]) => !present.has(SCOPE + path));
  await Promise.all(
    missing.map(async ([path, integrity]) => {
      const unchanged = isAsset(path) ? await stored(path) : undefined;
      await cache.put(SCOPE + path, unchanged ?? (await download(path, integrity)));
    }),
  );
}

/**
 * The hash refuses a damaged file, and one that belongs to another version.
 * @param {string} path
 * @param {string} integrity
 */
async function download(path, integrity) {
  const signal = AbortSignal.timeout(STALL_MS);
  const response = await fetch(SCOPE + path, { integrity, signal }).catch(() =>
    fetch(SCOPE + path, { integrity, signal, cache: "reload" }),
  );
  // Some hosts redirect index.html, and a browser will not show a redirected copy.
  return response.redirected ? new Response(response.body, response) : response;
}
