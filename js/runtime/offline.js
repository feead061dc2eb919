/** Turns on the service worker (js/service-worker.js), and says how far it has got. */

import { getRuntime } from "./client.js";

/**
 * "updated" means that a newer version is stored, and starts at the next reload.
 * @typedef {"saving" | "ready" | "updated" | "failed" | "unavailable"} OfflineStatus
 */

/** @param {(status: OfflineStatus, retry: () => void) => void} onStatus */
export async function enableOffline(onStatus) {
  const runtime = getRuntime();
  const script = new URL("sw.js", location.href).href;
  /** @type {OfflineStatus | undefined} */
  let status;
  /** @param {OfflineStatus} next */
  function report(next) {
    status = next;
    onStatus(next, save);
  }

  async function save() {
    report("saving");
    // A download that fails is a TypeError. Anything else is the browser's refusal.
    const outcome = await navigator.serviceWorker.register(script).catch((error) => error);
    if (outcome instanceof ServiceWorkerRegistration) follow(outcome, report);
    else report(outcome instanceof TypeError ? "failed" : "unavailable");
  }

  runtime.allowStorage();
  /** @type {ServiceWorkerRegistration | undefined} */
  let existing;
  try {
    const workers = navigator.serviceWorker;
    // Another site on this origin may have a worker whose scope takes in ours.
    if (workers.controller?.scriptURL === script) existing = await workers.getRegistration();
  } catch {
    // Plain HTTP has no service workers, and a sandboxed frame may not even ask.
    return report("unavailable");
  }
  if (existing) follow(existing, report);

  // Saving waits for Python and the book, and then copies them from the browser's cache.
  let hasBook = false;
  runtime.subscribe(({ book }) => {
    const hasArrived = book === "ready" && !hasBook;
    hasBook ||= hasArrived;
    // No network is no news: the stored version goes on working.
    if (hasArrived && existing) existing.update().catch(() => {});
    else if (hasArrived) save();
  });
  addEventListener("online", () => status === "failed" && save());
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {(status: OfflineStatus) => void} onStatus
 */
function follow(registration, onStatus) {
  function watchArrival() {
    const { installing, waiting, active } = registration;
    /** @type {Partial<Record<ServiceWorkerState, OfflineStatus>>} */
    const news = active ? { installed: "updated" } : { activated: "ready", redundant: "failed" };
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
