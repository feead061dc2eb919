/** What the page shows until Python has read the link and storage. */

import { glimpseOf } from "../element/attributes.js";
import { peek } from "../storage.js";

const NEWCOMERS_LEVEL = 2;

/** @param {Record<string, string>} parameters */
export function guessGame(parameters) {
  const saved = peek("session/v3:tab") ?? peek("v3:latest");
  const isNew = !saved && !peek("v2:latest") && !peek("latest");
  const { mode = "", level } = parameters;
  const person = mode === "two" ? "person" : mode && mode !== "ai" && "friend";
  const usual = isNew ? NEWCOMERS_LEVEL : ""; // Only Python reads what an older release saved.
  const opponent = String(person || (level ?? saved?.opponent ?? usual) || "person");
  return {
    isNew,
    opponent,
    glimpse: glimpseFor(parameters, isNew ? { moves: "" } : saved?.glimpse),
  };
}

/**
 * @param {Record<string, string>} parameters
 * @param {Partial<import("../board/stacking.js").Glimpse>} [saved] By connect4/app/page/session.py.
 */
function glimpseFor({ pos, moves = pos, size, starts, side, mode, ...rest }, saved) {
  if (moves === undefined) size ??= String(saved?.size ?? "");
  const linked = glimpseOf({ size, moves, starts, side, mode });
  const unknown = { ...linked, moves: null };
  if ("puzzle" in rest || location.hash) return unknown;
  if (moves !== undefined) return linked;
  if (typeof saved?.moves !== "string") return unknown;
  // A link that names other players, or another board, may or may not start another game.
  const isBare = !(side || mode || rest.level || rest.connect) && size === saved.size;
  if (isBare) return { ...linked, ...saved };
  return saved.moves ? unknown : linked;
}
