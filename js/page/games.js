/** Games as they are stored. docs/storage.md describes the format. */

import { LEVELS, SIDES } from "../element/settings.js";
import { readAll } from "../storage.js";

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} size
 * @property {number} connect
 * @property {string} moves
 * @property {number[]} undone Columns, from 1.
 * @property {string} mode
 * @property {number} level
 * @property {string | null} side The person's, against the computer.
 * @property {string | null} result "first", "second" or "draw"; null while it goes on.
 * @property {number} started In milliseconds since 1970, like `updated`.
 * @property {number} updated
 */

const LAST_DATE = 8.64e15;

/** @param {string} id */
export const gameKey = (id) => `game:${id}`;

/** @param {any} game */
export function isSavedGame(game) {
  return (
    [game?.id, game?.size, game?.moves].every(
      (text) => typeof text === "string" && text.length < 100,
    ) &&
    Number.isInteger(game.connect) &&
    Array.isArray(game.undone) &&
    game.undone.every(Number.isInteger) &&
    ["ai", "two"].includes(game.mode) &&
    Number.isInteger(game.level) &&
    game.level - 1 in LEVELS &&
    [...SIDES, null].includes(game.side) &&
    [...SIDES, "draw", null].includes(game.result) &&
    [game.started, game.updated].every(
      (time) => Number.isInteger(time) && Math.abs(time) < LAST_DATE,
    )
  );
}

/** Newest first. */
export function savedGames() {
  const games = /** @type {SavedGame[]} */ (readAll(gameKey(""), isSavedGame));
  return games.sort((one, other) => other.updated - one.updated);
}

/**
 * @param {Pick<SavedGame, "size" | "connect" | "moves">} one
 * @param {Pick<SavedGame, "size" | "connect" | "moves">} other
 */
export function haveSameMoves(one, other) {
  return one.moves === other.moves && one.size === other.size && one.connect === other.connect;
}

/** @param {import("../element/python.js").Position} position */
export function resultOf({ over, winner }) {
  if (!over) return null;
  return winner === null ? "draw" : SIDES[winner];
}

/**
 * @param {SavedGame} game
 * @returns {import("../element/match.js").Opening}
 */
export function openingOf({ id, moves, size, connect, undone, mode, level, side }) {
  const players = { mode, level, side: side === null ? null : SIDES.indexOf(side) };
  return { id, moves, size, connect, players, undone: undone.map((column) => column - 1) };
}
