/**
 * Where things lie on the canvas, measured in cells.
 *
 *        ( )          the lane, where a disc hovers
 *     .---------.
 *     | o o o o |     the frame, with a rim around its holes
 *     | o o o o |
 *     '---------'
 */

/** @typedef {{width: number, height: number}} Dimensions */

export const LANE = 1;
export const RIM = 0.14;
export const HOLE_RADIUS = 0.405;
export const DISC_RADIUS = 0.425;
export const HAND_Y = LANE / 2;

/**
 * A diagram has no lane, so its canvas starts at `top`.
 * @param {Dimensions & {isDiagram?: boolean}} board
 */
export function extent({ width, height, isDiagram }) {
  const top = isDiagram ? LANE : 0;
  return { width: width + 2 * RIM, height: LANE - top + height + 2 * RIM, top };
}

/** @param {number} column */
export function columnX(column) {
  return RIM + column + 0.5;
}

/**
 * @param {Dimensions} board
 * @param {number} row
 */
export function rowY(board, row) {
  return LANE + RIM + board.height - row - 0.5;
}

/**
 * @param {Dimensions} board
 * @param {number} fraction From 0 at the canvas's left edge to 1 at its right.
 */
export function columnAt(board, fraction) {
  const column = Math.floor(fraction * extent(board).width - RIM);
  return Math.max(0, Math.min(board.width - 1, column));
}
