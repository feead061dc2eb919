/** The usual opponent. A puzzle brings another. */

import { askSolver } from "./python.js";
import { LEVELS } from "./settings.js";

/**
 * @typedef {object} Answer
 * @property {number | null} column Null takes the person's move back.
 * @property {string} remark
 */

/** @typedef {import("./python.js").Position} Position */
/** @typedef {(position: Position, signal: AbortSignal) => Promise<Answer>} Opponent */

const FIRST_LEVEL_WITH_BOOK = 6;

/**
 * @param {number} level
 * @param {number} seed
 * @returns {Opponent}
 */
export function computer(level, seed) {
  return async (position, signal) => {
    const options = level < FIRST_LEVEL_WITH_BOOK ? { signal, needsBook: false } : { signal };
    const { column, exact } = await askSolver("reply", position, options, { level, seed });
    const guessed = level === LEVELS.length && !exact;
    return { column, remark: guessed ? "Your turn. That was a best guess" : "" };
  };
}
