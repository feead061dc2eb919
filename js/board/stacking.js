/** Plain moves as discs. That is drawing, not rules: nothing here knows that a game can end. */

import { emptyScene, sidesOf } from "./scene.js";

/**
 * @typedef {object} Glimpse A position, as far as it is known without Python.
 * @property {string} size
 * @property {string | null} moves Null if only Python can tell.
 * @property {boolean} isSwapped Whether the second colour began.
 * @property {boolean} mayMove
 */

/**
 * Null unless there is one digit or one letter for each move, and every disc fits.
 * @param {Omit<Glimpse, "mayMove">} glimpse
 * @param {string[]} names Of the two colours.
 */
export function stackedScene({ size, moves, isSwapped }, names = ["", ""]) {
  const scene = emptyScene(size);
  const plain = scene.width > 9 ? /^[a-z]*$/i : /^([a-z]*|[1-9]*)$/i;
  if (moves === null || !plain.test(moves.trim()) || !sidesOf(size)) return null;
  const heights = Array(scene.width).fill(0);
  for (const [ply, move] of [...moves.trim()].entries()) {
    const column = columnOf(move);
    if (column >= scene.width || heights[column] === scene.height) return null;
    const disc = { column, row: heights[column]++, player: (ply + Number(isSwapped)) % 2 };
    scene.discs.push(disc);
    scene.cells[disc.row][column] = names[disc.player];
  }
  return scene;
}

/** @param {string} name A digit from 1, or a letter from a. */
export function columnOf(name) {
  return Number.parseInt(name, 36) - (/\d/.test(name) ? 1 : 10);
}
