/** The site's page: a `<connect-four>` with controls around it, or alone with `?embed`. */

import { startEmbedded } from "./embedded.js";
import { startSite } from "./site.js";

const element = /** @type {HTMLElement} */ (document.querySelector("connect-four"));
const parameters = new URLSearchParams(location.search);

if (parameters.has("embed")) startEmbedded(element, parameters);
else startSite(element, parameters);
