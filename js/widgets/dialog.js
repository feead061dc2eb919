/** The page's dialogs, and its line for passing news. */

import { button, byId, make, write } from "../dom.js";
import { say } from "../words.js";

const TOAST_MS = 6000;

/**
 * @param {string} title
 * @param {import("../dom.js").Child[]} content
 * @returns {AbortSignal} Aborted when it closes.
 */
export function showDialog(title, ...content) {
  closeDialog();
  return stackDialog(title, ...content);
}

/**
 * The same, over any that is open.
 * @type {typeof showDialog}
 */
export function stackDialog(title, ...content) {
  const close = button("✕", () => dialog.close(), { class: "close", "aria-label": say("close") });
  const heading = make("div", { class: "heading" }, make("h2", {}, title), close);
  const body = make("div", { class: "stack" }, heading, ...content);
  // A stray tap beside a dialog must not throw away what has been entered in it.
  const takesInput = body.querySelector(".editor, :is([type=text], textarea):not([readonly])");
  const dialog = make("dialog", { "aria-label": title }, body);
  // Not `closedby`, which acts before a click, and so on the second half of a double tap.
  if (!takesInput)
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  const closing = new AbortController();
  dialog.addEventListener("close", () => {
    dialog.remove();
    closing.abort();
  });
  // A complaint is about what was last done.
  for (const type of ["click", "input", "keydown"])
    dialog.addEventListener(type, () => clear(dialog), true);
  document.body.append(dialog);
  dialog.showModal();
  return closing.signal;
}

/** Its `close` event would come too late for a dialog that takes its place. */
export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.dispatchEvent(new Event("close"));
  }
}

/** A place in a dialog for the cause of a refusal, next to what was refused. */
export function complaintLine() {
  return make("p", { class: "complaint", role: "alert" });
}

/** @param {string} text */
export function complain(text) {
  const line = [...document.querySelectorAll("dialog[open] .complaint")].at(-1);
  if (!line) return toast(text);
  write(line, text);
  line.scrollIntoView({ block: "nearest" });
}

/** @param {string} text */
export function toast(text) {
  toastDuring(new Promise((resolve) => setTimeout(resolve, TOAST_MS)), text);
}

/**
 * A toast for as long as something takes, unless another comes first.
 * @param {Promise<unknown>} work
 * @param {string} text
 */
export function toastDuring(work, text) {
  // Each removes only its own words, so the end of an earlier one leaves a later one on show.
  const words = new Text(text);
  byId("toast").replaceChildren(words);
  Promise.allSettled([work]).then(() => words.remove());
}

/** @param {Element} dialog */
function clear(dialog) {
  dialog.querySelector(".complaint")?.replaceChildren();
}
