/** Questions for Python, which alone knows the rules. Columns, rows and players count from 0. */

import { getRuntime } from "../runtime/client.js";

/** @typedef {{size: string, connect: number | string}} BoardSize */
/** @typedef {BoardSize & {columns: number[]}} Line */

/**
 * @typedef {object} Position
 * @property {string} size
 * @property {number} connect
 * @property {number[]} columns
 * @property {string} moves The columns in notation.
 * @property {number} width
 * @property {number} height
 * @property {import("../board/scene.js").Disc[]} discs
 * @property {number} player Who is to move.
 * @property {number[]} legal
 * @property {boolean} over
 * @property {number | null} winner
 * @property {import("../board/scene.js").Cell[][]} lines
 */

/** @typedef {{signal?: AbortSignal, onProgress?: (progress: any) => void, needsBook?: boolean}} Options */

export const STANDARD = { size: "7x6", connect: 4 };

/**
 * @param {string} name A key of `HANDLERS` in connect4/web/handlers.py.
 * @param {Record<string, unknown>} [args]
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export function ask(name, args, options) {
  return getRuntime().request(name, args, options);
}

/**
 * A question whose answer takes a search, and so waits for the opening book.
 * @param {string} name
 * @param {Line} line
 * @param {Options} [options]
 * @param {Record<string, unknown>} [more]
 */
export function askSolver(name, { size, connect, columns }, options, more) {
  const needsBook = size === STANDARD.size && connect === STANDARD.connect;
  return ask(name, { line: { size, connect, columns }, ...more }, { needsBook, ...options });
}

/**
 * @param {BoardSize} board
 * @param {number[]} columns
 * @param {AbortSignal} [signal]
 * @returns {Promise<Position>}
 */
export function positionAfter({ size, connect }, columns, signal) {
  return ask("position", { line: { size, connect, columns } }, { signal });
}

/**
 * How many moves two lines share before they part.
 * @param {number[]} one
 * @param {number[]} other
 */
export function sharedMoves(one, other) {
  const parting = one.findIndex((column, index) => column !== other[index]);
  return parting < 0 ? one.length : parting;
}

/** @param {unknown} error */
export function isCancellation(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
