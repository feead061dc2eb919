/** Turns mouse, touch and keys into two reports: aiming at a column, and picking one. */

import { columnAt } from "./geometry.js";

/**
 * @typedef {object} Target
 * @property {() => import("./geometry.js").Dimensions} dimensions
 * @property {(column: number | null) => void} aim
 * @property {(column: number) => void} pick
 * @property {boolean} countsEveryTap
 */

const DOUBLE_CLICK_MS = 300;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} buttons Holds one button for each column.
 * @param {Target} target
 */
export function listen(canvas, buttons, target) {
  let previous = { column: -1, time: 0 };

  /** @param {MouseEvent} event */
  function columnUnder(event) {
    const box = canvas.getBoundingClientRect();
    return columnAt(target.dimensions(), (event.clientX - box.left) / box.width);
  }

  /** @param {Event} event */
  function buttonOf(event) {
    return [...buttons.children].indexOf(/** @type {Element} */ (event.target));
  }

  /**
   * The second half of a double click would play for the other side.
   * @param {number} column
   * @param {MouseEvent} event
   */
  function click(column, event) {
    const soon = event.timeStamp - previous.time < DOUBLE_CLICK_MS;
    const isSecondHalf = column === previous.column && (soon || event.detail === 2);
    if (isSecondHalf && !target.countsEveryTap) return;
    previous = { column, time: event.timeStamp };
    target.pick(column);
  }

  canvas.addEventListener("pointermove", (event) => target.aim(columnUnder(event)));
  canvas.addEventListener("pointerleave", () => target.aim(null));
  canvas.addEventListener("click", (event) => click(columnUnder(event), event));
  canvas.addEventListener("pointerdown", (event) => target.aim(columnUnder(event)));

  buttons.addEventListener("click", (event) => {
    const column = buttonOf(event);
    const byKeyboard = event.detail === 0;
    if (column >= 0 && byKeyboard) target.pick(column);
    else if (column >= 0) click(column, event);
  });
  buttons.addEventListener("focusin", (event) => target.aim(buttonOf(event)));
  buttons.addEventListener("focusout", () => target.aim(null));
  buttons.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { width } = target.dimensions();
    const column = buttonOf(event);
    /** @type {Record<string, number | undefined>} */
    const moves = { ArrowLeft: column - 1, ArrowRight: column + 1, Home: 0, End: width - 1 };
    const picked = ["Enter", " ", "ArrowDown"].includes(event.key)
      ? column
      : typedColumn(event, width);
    const next = picked ?? moves[event.key];
    if (next === undefined) return;
    event.preventDefault();
    /** @type {HTMLElement} */ (buttons.children[(next + width) % width]).focus();
    if (picked !== null && !event.repeat) target.pick(picked);
  });
}

/**
 * The column whose number was typed, if any. 0 is the tenth.
 * @param {KeyboardEvent} event
 * @param {number} width
 */
export function typedColumn(event, width) {
  const column = [..."1234567890"].indexOf(event.key);
  return column >= 0 && column < width ? column : null;
}
