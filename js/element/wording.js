/** What the board says about a game. */

import { LEVELS } from "./settings.js";

/** @typedef {import("./match.js").Match} Match */
/** @typedef {import("./python.js").Position} Position */

/**
 * Python's messages start small and have no full stop.
 * @param {string} message
 */
export function sentence(message) {
  // Only a plain word gets a capital: a file's name keeps its spelling.
  const text = message.replace(/^[a-z](?=[a-z]*[ :,])/, (letter) => letter.toUpperCase());
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}

/**
 * @param {number | null} winner
 * @param {number | null} person
 * @param {string[]} names
 */
export function resultText(winner, person, names) {
  if (winner === null) return "Draw";
  if (person === null) return `${names[winner]} wins!`;
  return winner === person ? "You win!" : "Computer wins";
}

/**
 * @param {Match} match
 * @param {Position} shown
 * @param {string[]} names
 */
export function statusText(match, shown, names) {
  const person = match.study ? null : match.person;
  if (shown.over) return resultText(shown.winner, person, names);
  if (match.remark) return match.remark;
  if (match.isComputersTurn) return `${LEVELS[match.players.level - 1]} is thinking…`;
  const turn = person === null ? `${names[shown.player]} to move` : "Your turn";
  const goal = shown.connect === 4 ? "" : ` · connect ${shown.connect}`;
  return (match.study ? `Exploring · ${turn}` : turn) + goal;
}

/**
 * @param {Position} position
 * @param {string[]} names
 */
export function lastMoveText({ discs }, names) {
  const last = discs.at(-1);
  if (!last) return "The board is empty.";
  return `Move ${discs.length}: ${names[last.player]} in column ${last.column + 1}, row ${last.row + 1}.`;
}
