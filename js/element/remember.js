/** The `remember` attribute: the only thing that makes an embedded board use its host's storage. */

import { read, write } from "../storage.js";

/** @param {string} name */
const keyOf = (name) => `board:${name}`;

/**
 * @param {string} name
 * @returns {import("./match.js").Opening | null}
 */
export function recall(name) {
  const saved = read(keyOf(name), (data) => typeof data.moves === "string");
  if (!saved) return null;
  const { moves, size, connect, side } = saved;
  return { moves, size, connect, players: { side: side === 0 || side === 1 ? side : null } };
}

/**
 * @param {string} name
 * @param {import("./match.js").Match} match
 */
export function remember(name, { game, board, person }) {
  if (game) write(keyOf(name), { moves: game.moves, ...board, side: person });
}
