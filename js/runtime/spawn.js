/** Starts the worker, from this site's own page or from anybody else's. */

import { scriptUrl } from "./addresses.js";

/** @param {import("./protocol.js").Occasion} occasion */
export function spawnWorker(occasion) {
  const script = scriptUrl(WORKER_PATH, occasion === "retry");
  /** @type {WorkerOptions} */
  const options = { type: "module", name: occasion };
  if (script.origin === self.origin) return new Worker(script, options);

  // A worker's script must be of the page's origin, but may import from any other.
  const stub = `import ${JSON.stringify(script.href)};`;
  if (self.origin === "null") {
    // A sandboxed frame has no origin, and cannot load its own blobs as modules.
    return new Worker(`data:text/javascript,${encodeURIComponent(stub)}`, options);
  }
  return new Worker(URL.createObjectURL(new Blob([stub], { type: "text/javascript" })), options);
}
