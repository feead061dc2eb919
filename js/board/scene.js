/** All that a board is told. Columns, rows and players count from 0, rows from the bottom. */

/** @typedef {{column: number, row: number}} Cell */
/** @typedef {Cell & {player: number}} Disc */

/**
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height
 * @property {Disc[]} discs In the order played.
 * @property {Cell | null} last The disc to mark as the last move.
 * @property {Cell[][]} lines The winning lines.
 * @property {Disc[]} threats Empty cells that would win for a player.
 * @property {number | null} hand Whose disc hovers over the board.
 * @property {number | null} waiting A column that was picked but cannot be played yet.
 * @property {Cell | null} hint A cell to point at.
 */

/** @type {Scene} */
export const EMPTY_SCENE = {
  width: 7,
  height: 6,
  discs: [],
  last: null,
  lines: [],
  threats: [],
  hand: null,
  waiting: null,
  hint: null,
};

/**
 * @param {Cell} one
 * @param {Cell} other
 */
export function sameCell(one, other) {
  return one.column === other.column && one.row === other.row;
}
