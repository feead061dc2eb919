/** `?embed`: the board alone, for an iframe. It keeps nothing. */

import { ConnectFour } from "../element/element.js";
import { bridgeToParent } from "../runtime/bridge.js";
import { linkedMoves } from "./links.js";

/**
 * @param {HTMLElement} element
 * @param {URLSearchParams} parameters Named like the element's attributes.
 */
export function startEmbedded(element, parameters) {
  document.body.classList.add("embedded");
  document.documentElement.dataset.theme = parameters.get("theme") ?? "auto";
  element.toggleAttribute("bare", parameters.has("bare"));
  for (const name of ConnectFour.observedAttributes) {
    const value = name === "moves" ? linkedMoves(parameters) : parameters.get(name);
    if (value !== null && name !== "remember") element.setAttribute(name, value);
  }
  bridgeToParent(/** @type {import("../connect-four.js").ConnectFourElement} */ (element));
}
