/** The site's page: a `<connect-four>` with controls around it, or alone with `?embed`. */

import { isSupported } from "../runtime/support.js";
import { startEmbedded } from "./embedded.js";
import { startSite } from "./site.js";

const element = /** @type {HTMLElement} */ (document.querySelector("connect-four"));
// Where a parameter is given twice, the first counts.
const parameters = Object.fromEntries([...new URLSearchParams(location.search)].reverse());

if (isSupported()) {
  if ("embed" in parameters) startEmbedded(element, parameters);
  else startSite(element, parameters);
  document.documentElement.toggleAttribute("data-started", true); // For guard.js.
}
