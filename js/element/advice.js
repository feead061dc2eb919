/** Two ways of showing what to play: a hint, and a line played out. */

import { pause } from "./match.js";
import { askSolver } from "./python.js";

/** @typedef {import("./match.js").Match} Match */
/** @typedef {import("./view.js").View} View */

const STEP_MS = 700;

/**
 * Step through a line on the board, until anything else changes what is on show.
 * @param {Match} match
 * @param {number[]} columns A line that passes through the position on show.
 */
export async function playOut(match, columns) {
  let shown = match.shown;
  while (shown && shown === match.shown && shown.columns.length < columns.length) {
    shown = await match.show((before) => columns.slice(0, before.length + 1));
    await pause(STEP_MS);
  }
}

/**
 * @param {Match} match
 * @param {View} view
 * @returns {Promise<string>} The reason, or "" if the position has changed meanwhile.
 */
export async function showHint(match, view) {
  const position = await match.settled();
  const { text, ...cell } = await askSolver("hint", position);
  if (match.shown !== position) return "";
  view.hint = { of: position, cell };
  view.render();
  return text;
}
