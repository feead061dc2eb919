/** A guess at the board and the players, to show until Python has read the link and storage. */

import { peek } from "../storage.js";
import { LEVELS } from "../words.js";

/** @param {Record<string, string>} parameters */
export function guessGame({ mode, level = "", side, size, moves, pos }) {
  const saved = peek("session/v2:tab") ?? peek("v2:latest");
  const [linkedLevel] =
    Object.entries(LEVELS).find((names) =>
      names.some((name) => name.toLowerCase() === level.toLowerCase()),
    ) ?? [];
  return {
    size: String(size ?? ((moves ?? pos) === undefined ? saved?.game?.size : "")),
    opponent: mode === "two" ? "p" : String(linkedLevel ?? saved?.choices?.opponent ?? 3),
    side: side === "second" || (!side && saved?.choices?.side === 1) ? 1 : 0,
  };
}
