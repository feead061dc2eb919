/** Keys that work anywhere on the page. The element itself takes none from its host. */

import { typedColumn } from "../board/input.js";

/** @type {Record<string, string | undefined>} */
const STEPS = { Home: "start", ArrowLeft: "back", ArrowRight: "next", End: "end" };

/**
 * Whether a key or a paste belongs to something other than the game.
 * @param {Event} event
 */
export function isSpokenFor(event) {
  const isField =
    event.target instanceof Element && event.target.matches("input[type=text], textarea");
  return event.defaultPrevented || isField || document.querySelector("dialog[open]") !== null;
}

/**
 * @param {import("../controller/controller.js").Controller} controller
 * @param {HTMLElement} element
 */
export function listenForKeys(controller, element) {
  window.addEventListener("keydown", (event) => {
    if (isSpokenFor(event) || event.altKey) return;
    const { view, send } = controller;
    const key = event.key.toLowerCase();
    const column = typedColumn(event, view?.scene.width ?? 7);
    const step = STEPS[event.key];
    if (event.target instanceof HTMLSelectElement && !event.ctrlKey && !event.metaKey) {
      // A list keeps the focus after a choice, and would take a column's number for another.
      if (!/^\d$/.test(key)) return;
      event.preventDefault();
      element.focus();
    }
    if (event.ctrlKey || event.metaKey) {
      if (!["z", "y"].includes(key)) return;
      send({ type: key === "y" || event.shiftKey ? "game.play.redo" : "game.play.undo" });
    } else if (column !== null) {
      if (!event.repeat) controller.pick(column);
    } else if (step && view?.page?.coach) {
      send({ type: "analysis.variations.move", to: step });
    } else if (key === "arrowleft" || key === "arrowright") {
      element.focus();
    } else {
      return;
    }
    event.preventDefault();
  });
}
