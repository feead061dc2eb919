/** What every part of the page shares: its elements, its dialog, and one line for passing news. */

import { isCancellation, messageOf } from "../element/python.js";
import { sentence } from "../element/wording.js";

const TOAST_MS = 6000;
let timer = 0;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = sentence(text);
  clearTimeout(timer);
  timer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

/** @param {unknown} error */
export function report(error) {
  if (!isCancellation(error)) toast(messageOf(error));
}
