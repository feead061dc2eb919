/** A control that goes away must not take the keyboard's place in the page with it. */

import { byId } from "../dom.js";

/** @param {HTMLElement} board */
export function keepFocus(board) {
  /** @type {Element | null} */
  let focused = null;
  document.addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  // Browsers do not agree on any event for this.
  new MutationObserver(() => {
    const isGone = focused?.getClientRects().length === 0;
    if (!isGone || ![focused, document.body].includes(document.activeElement)) return;
    focused = null;
    const panel = document.body.dataset.panel ? byId("panels") : null;
    const dialog = [...document.querySelectorAll("dialog")].at(-1);
    (dialog ?? panel ?? board).focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}
