/** The `remember` attribute: the only thing that makes an embedded board use its host's storage. */

import { read, setAside, write } from "../storage.js";

/** @param {string} name */
const keyOf = (name) => `board:${name}`;

/**
 * Open the remembered game if there is one that can be played, else the one given.
 * @param {string} name
 * @param {import("./match.js").Match} match
 * @param {import("./match.js").Opening} opening
 */
export async function openRemembered(name, match, opening) {
  const saved = read(keyOf(name), (data) => typeof data.moves === "string");
  if (!saved) return match.open(opening);
  const { moves, size, connect, side } = saved;
  const players = { ...opening.players, side: side === 0 || side === 1 ? side : null };
  return match.open({ moves, size, connect, players }).catch(() => {
    setAside(keyOf(name));
    return match.open(opening);
  });
}

/**
 * @param {string} name
 * @param {import("./match.js").Match} match
 */
export function remember(name, { game, board, person }) {
  if (game) write(keyOf(name), { moves: game.moves, ...board, side: person });
}
