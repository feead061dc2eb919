/** Where the site's files are, and how to get past a bad or stale copy of one. */

// This code is in assets/, or in connect-four.js in the site's root.
const SITE_ROOT = new URL(import.meta.url.replace(/[?#].*/, "").replace(/(assets\/)?[^/]*$/, ""));
const PATIENCE_MS = 5000;

/**
 * A script cannot be imported past the cache, and a page remembers one that failed. So a retry
 * asks under a new address, and mends the cached copy for the next visit.
 * @param {string} path From the root of the site.
 */
export function scriptUrl(path, isRetry = false) {
  const url = new URL(path, SITE_ROOT);
  if (!isRetry) return url;
  refetch(url.href);
  url.searchParams.set("retry", String(Date.now()));
  return url;
}

/**
 * Whether a deployment has taken this file away. sw.js lists the files of the newest one.
 * @param {string} path
 */
export async function isWithdrawn(path) {
  const list = await refetch(new URL("sw.js", SITE_ROOT).href);
  return list.includes('"connect-four.js"') && !list.includes(path);
}

/** A reload alone would take connect-four.js from the cache again. */
export async function reloadNewVersion() {
  await refetch(new URL("connect-four.js", SITE_ROOT).href);
  location.reload();
}

/** @param {string} url */
function refetch(url) {
  return fetch(url, { cache: "reload", signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.text())
    .catch(() => "");
}
