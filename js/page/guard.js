/**
 * Says so if a page's script does not arrive, or cannot run. The build puts this inside each page,
 * in syntax that browsers far older than the site's can read.
 */

import { isSupported } from "../runtime/support.js";

const STALL_MS = 15_000;

const root = document.documentElement;
const hasStarted = () => root.hasAttribute("data-started");

/** @param {string} cause The id of the paragraph that names it. */
function fail(cause) {
  if (hasStarted() || root.hasAttribute("data-fault")) return;
  root.setAttribute("data-fault", cause);
  const message = document.getElementById(cause)?.textContent;
  if (parent !== window)
    parent.postMessage({ connectFour: 1, event: "error", detail: { message } }, "*");
}

function retry() {
  const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]"));
  const reload = () => location.reload();
  // The cache may hold a bad copy. A connection that has stalled may never answer.
  fetch(script.src, { cache: "reload" })
    .then((response) => response.text())
    .then(reload, reload);
  setTimeout(reload, 3000);
}

document.getElementById("fault-retry")?.addEventListener("click", retry);
if (!isSupported()) fail("fault-old");
// Module scripts have run, or failed to, by this time.
document.addEventListener("DOMContentLoaded", () => fail("fault-script"));
setTimeout(() => fail("fault-script"), STALL_MS);
