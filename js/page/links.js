/** The page's address: what it asks for, and links to share. */

import { STANDARD } from "../element/python.js";

export const GAME_PARAMETERS = ["moves", "pos", "mode", "level", "side", "size", "connect"];

/** @param {URLSearchParams} parameters */
export function linkedMoves(parameters) {
  return parameters.get("moves") ?? parameters.get("pos");
}

/** @param {Record<string, string>} parameters */
export function linkWith(parameters) {
  const query = String(new URLSearchParams(parameters));
  return location.origin + location.pathname + (query && `?${query}`);
}

/** @param {import("../element/match.js").Match} match */
export function linkTo({ shown, board, players }) {
  return linkWith({
    moves: shown?.moves ?? "",
    ...(board.size !== STANDARD.size && { size: board.size }),
    ...(board.connect !== STANDARD.connect && { connect: String(board.connect) }),
    ...(players.mode === "ai" ? { level: String(players.level) } : { mode: players.mode }),
  });
}

/**
 * @param {string[]} stale Parameters that no longer describe the page.
 * @param {Record<string, string>} [fresh]
 */
export function updateAddress(stale, fresh = {}) {
  const url = new URL(location.href);
  for (const name of stale) url.searchParams.delete(name);
  for (const [name, value] of Object.entries(fresh)) url.searchParams.set(name, value);
  try {
    if (url.href !== location.href) history.replaceState(null, "", url);
  } catch {
    // A sandboxed frame may not change its address.
  }
}
