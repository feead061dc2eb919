/** Starts the worker, from this site's own page or from anybody else's. */

// This code is in assets/, or in connect-four.js in the site's root.
export const SITE_ROOT = new URL(import.meta.url.replace(/(assets\/)?[^/]*$/, ""));

/** @param {string} name */
export function spawnWorker(name) {
  const script = new URL(WORKER_PATH, SITE_ROOT);
  /** @type {WorkerOptions} */
  const options = { type: "module", name };
  if (script.origin === self.origin) return new Worker(script, options);

  // A worker's script must be of the page's origin, but may import from any other.
  const stub = `import ${JSON.stringify(script.href)};`;
  if (self.origin === "null") {
    // A sandboxed frame has no origin, and cannot load its own blobs as modules.
    return new Worker(`data:text/javascript,${encodeURIComponent(stub)}`, options);
  }
  stubUrl ??= URL.createObjectURL(new Blob([stub], { type: "text/javascript" }));
  return new Worker(stubUrl, options);
}

/** @type {string | undefined} */
let stubUrl;
