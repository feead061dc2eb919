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
    const script = new URL("sw.js", location.href).href;
    // Another site on this origin may have a worker whose scope takes in ours.
    const isStored = workers.controller?.scriptURL === script;
    const existing = isStored ? await workers.getRegistration() : undefined;
    if (existing) follow(existing, onStatus);

    await downloadsDone();
    // No network is no news: the stored version goes on working.
    if (existing) await existing.update().catch(() => {});
    else follow(await workers.register(script), onStatus);
  } catch {
    // Plain HTTP has no service workers, and a sandboxed frame may not even ask.
    onStatus("unavailable");
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {(status: OfflineStatus) => void} onStatus
 */
function follow(registration, onStatus) {
  function watchArrival() {
    const { installing, waiting, active } = registration;
    /** @type {Partial<Record<ServiceWorkerState, OfflineStatus>>} */
    const news = active
      ? { installed: "updated" }
      : { activated: "ready", redundant: "unavailable" };
    const arriving = installing ?? waiting;
    if (!arriving) return;
    arriving.onstatechange = () => {
      const status = news[arriving.state];
      if (!status) return;
      arriving.onstatechange = null;
      onStatus(status);
    };
  }
  onStatus(registration.active ? "ready" : "saving");
  watchArrival();
  registration.addEventListener("updatefound", watchArrival);
}

/** Saving waits for Python and the book: it then copies them from the browser's cache. */
function downloadsDone() {
  return new Promise((resolve) => {
    getRuntime().subscribe(({ book }) => book !== "loading" && resolve(undefined));
  });
}
