/** `?embed`: the board alone, for an iframe. It keeps nothing. */

import { ATTRIBUTES } from "../element/attributes.js";
import { defineElement } from "../element/element.js";
import { bridgeToParent } from "../runtime/bridge.js";
import { chooseLanguage } from "../runtime/languages.js";

/**
 * @param {HTMLElement} element
 * @param {Record<string, string>} parameters Named like the element's attributes.
 */
export function startEmbedded(element, parameters) {
  document.body.classList.add("embedded");
  document.documentElement.dataset.theme = parameters.theme ?? "auto";
  document.documentElement.lang = chooseLanguage(parameters.lang);
  element.removeAttribute("bare");
  /** @type {Record<string, string | undefined>} */
  const given = { moves: parameters.pos, ...parameters, remember: undefined };
  for (const name of ATTRIBUTES) {
    if (given[name] !== undefined) element.setAttribute(name, given[name]);
  }
  defineElement();
  bridgeToParent(element);
}
