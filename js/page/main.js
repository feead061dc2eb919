/** The site's page: a `<connect-four>` with controls around it, or alone with `?embed`. */

import { getRuntime } from "../runtime/client.js";
import { isSupported } from "../runtime/support.js";
import { startEmbedded } from "./embedded.js";
import { translatePage } from "./language.js";
import { startSite } from "./site.js";

const element = /** @type {HTMLElement} */ (document.querySelector("connect-four"));
// Where a parameter is given twice, the first counts.
const parameters = Object.fromEntries([...new URLSearchParams(location.search)].reverse());

async function start() {
  getRuntime(); // Python and the language come side by side.
  startSite(element, parameters, await translatePage(parameters.lang));
}

if (isSupported()) {
  if ("embed" in parameters) startEmbedded(element, parameters);
  else start();
  document.documentElement.toggleAttribute("data-started", true); // For guard.js.
}
