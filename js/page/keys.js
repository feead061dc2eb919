/** Keys that work anywhere on the page. The element itself takes none from its host. */

import { typedColumn } from "../board/input.js";
import { partsOf } from "../element/element.js";
import { byId } from "./shell.js";

/**
 * Whether a key or a paste belongs to something other than the game.
 * @param {Event} event
 */
export function isSpokenFor(event) {
  const isField =
    event.target instanceof Element && event.target.matches("input[type=text], textarea, select");
  return event.defaultPrevented || isField || document.querySelector("dialog[open]") !== null;
}

export function listenForKeys() {
  window.addEventListener("keydown", (event) => {
    if (isSpokenFor(event) || event.altKey) return;
    const { view } = partsOf(/** @type {Element} */ (byId("table").firstElementChild));
    const key = event.key.toLowerCase();
    const column = typedColumn(event, view.board.scene.width);
    if (event.ctrlKey || event.metaKey) {
      if (!["z", "y"].includes(key) || byId("controls").hidden) return;
      byId(key === "y" || event.shiftKey ? "redo" : "undo").click();
    } else if (column !== null) {
      if (!event.repeat) view.pick(column);
    } else if (key === "arrowleft" || key === "arrowright") {
      view.board.focus();
    } else {
      return;
    }
    event.preventDefault();
  });
}
