/** The puzzles that the player has solved, and those made from their own mistakes. */

import { readAll, write } from "../storage.js";

/** @typedef {{id: string, time: number}} Mark */
/** @typedef {"solved" | "mistake"} Kind */

/** @param {any} mark */
export function isMark(mark) {
  return typeof mark?.id === "string" && mark.id.length < 100 && Number.isInteger(mark.time);
}

/**
 * Oldest first, and those from one game in the order of its moves.
 * @param {Kind} kind
 */
export function marks(kind) {
  return /** @type {Mark[]} */ (readAll(`${kind}:`, isMark)).sort(
    (one, other) => one.time - other.time || one.id.length - other.id.length,
  );
}

/**
 * @param {Kind} kind
 * @param {Mark[]} more Those already kept stay as they are.
 * @returns How many were new.
 */
export function addMarks(kind, more) {
  const known = new Set(marks(kind).map((mark) => mark.id));
  const fresh = more.filter(({ id }) => !known.has(id) && known.add(id));
  for (const { id, time } of fresh) write(`${kind}:${id}`, { id, time });
  return fresh.length;
}

/** @param {{id: string}[]} puzzles */
export function keepMistakes(puzzles) {
  const time = Date.now();
  addMarks(
    "mistake",
    puzzles.map(({ id }) => ({ id, time })),
  );
}
