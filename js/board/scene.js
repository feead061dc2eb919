/** All that a board is told. The type is Python's: see connect4/app/protocol.py. */

import { range } from "../dom.js";
import { say } from "../words.js";

/** @typedef {import("../protocol.js").Cell} Cell */
/**
 * @typedef {import("../protocol.js").Scene & {waiting?: number | null, isDiagram?: boolean}} Scene
 * `waiting` is a column that was picked while Python loads.
 */

const LARGEST_SIDE = 31;

/**
 * Null if it cannot be drawn. Whether it can be played on is for Python to say.
 * @param {string} size
 */
export function sidesOf(size) {
  const sides = (size.trim() || "7x6").split(/\D+/).map(Number);
  const isDrawable = sides.length === 2 && sides.every((side) => side > 0 && side <= LARGEST_SIDE);
  return isDrawable ? sides : null;
}

/**
 * @param {string} [size]
 * @returns {Scene}
 */
export function emptyScene(size = "") {
  const [width, height] = sidesOf(size) ?? [7, 6];
  return {
    width,
    height,
    discs: [],
    last: null,
    lines: [],
    threats: [],
    marks: [],
    plan_lines: [],
    hand: null,
    hint: null,
    cells: range(height).map(() => Array(width).fill(say("empty"))),
    room: [],
  };
}

/**
 * @param {Cell} one
 * @param {Cell} other
 */
export function sameCell(one, other) {
  return one.column === other.column && one.row === other.row;
}
