/** All that a board is told. The type is Python's: see connect4/app/protocol.py. */

import { range } from "../dom.js";
import { say } from "../words.js";

/** @typedef {import("../protocol.js").Cell} Cell */
/** @typedef {import("../protocol.js").Scene} Scene */

const LARGEST_SIDE = 31;

/**
 * Enough to draw while Python, which checks the size, is loading.
 * @param {string} [size]
 * @returns {Scene}
 */
export function emptyScene(size = "") {
  const sides = size.trim().split(/\D+/).map(Number);
  const isDrawable = sides.length === 2 && sides.every((side) => side > 0 && side <= LARGEST_SIDE);
  const [width, height] = isDrawable ? sides : [7, 6];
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
    waiting: null,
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
