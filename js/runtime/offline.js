/** Turns on the service worker (js/service-worker.js), and says how far it has got. */

import { getRuntime } from "./client.js";

/**
 * "updated" means that a newer version is stored, and starts at the next reload.
 * @typedef {"saving" | "ready" | "updated" | "unavailable"} OfflineStatus
 */

/** @param {(status: OfflineStatus) => void} onStatus */
export async function enableOffline(onStatus) {
  getRuntime().allowStorage();
  try {
    const workers = navigator.serviceWorker;
    let stored = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      onStatus(stored ? "updated" : "ready");
      stored = true;
    });
    if (stored) onStatus("ready");

    await downloadsDone();
    const registration = await workers.register("sw.js");
    if (stored) {
      // No network is no news: the stored version goes on working.
      await registration.update().catch(() => {});
    } else if (registration.active?.state === "activated") {
      onStatus("ready"); // A forced reload, which goes round the service worker.
    } else {
      onStatus("saving");
      const { installing } = registration;
      installing?.addEventListener("statechange", () => {
        if (installing.state === "redundant" && !stored) onStatus("unavailable");
      });
    }
  } catch {
    if (!isControlled()) onStatus("unavailable");
  }
}

/** Plain HTTP has no service workers, and a sandboxed frame may not even ask. */
function isControlled() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** Saving waits for Python and the book: it then copies them from the browser's cache. */
function downloadsDone() {
  return new Promise((resolve) => {
    getRuntime().subscribe(({ book }) => book !== "loading" && resolve(undefined));
  });
}
