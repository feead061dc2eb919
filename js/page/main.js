/** The site's page: a `<connect-four>` with controls around it, or alone with `?embed`. */

import { startEmbedded } from "./embedded.js";
import { startSite } from "./site.js";

const element = /** @type {HTMLElement} */ (document.querySelector("connect-four"));
// Where a parameter is given twice, the first counts.
const parameters = Object.fromEntries([...new URLSearchParams(location.search)].reverse());

if ("embed" in parameters) startEmbedded(element, parameters);
else startSite(element, parameters);
