/** A puzzle is a game against an opponent who defends best, and hands back any move that fails. */

import { make, write } from "../dom.js";
import { playOut, showHint } from "./advice.js";
import { ask, askSolver } from "./python.js";
import { sentence } from "./wording.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {number | null} number Its place in the collection, if it has one.
 * @property {string} moves
 * @property {string} size
 * @property {number} connect
 * @property {number} winIn
 * @property {number} difficulty From 1.
 */

/** @typedef {import("./match.js").Match} Match */
/** @typedef {import("./view.js").View} View */

const DAY_MS = 86_400_000;

/**
 * @param {string} name An id, a number, "daily", or "" for the position that `game` reaches.
 * @param {import("./python.js").BoardSize & {moves: string}} game
 * @returns {Promise<Puzzle>}
 */
export function findPuzzle(name, game) {
  const day = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS);
  return ask("puzzle", { name: name.trim(), day, ...game });
}

/**
 * @param {Match} match
 * @param {View} view
 * @param {Puzzle} puzzle
 */
export async function startPuzzle(match, view, puzzle) {
  const note = make("p", { class: "note", role: "status" });
  const { moves, size, connect } = puzzle;

  /** @type {import("./computer.js").Opponent} */
  async function opponent({ columns }, signal) {
    const played = columns.slice(start.columns.length);
    const { reply, text } = await ask("judge", { name: puzzle.id, played }, { signal });
    write(note, sentence(text));
    return { column: reply, remark: "" };
  }

  async function restart() {
    const position = await match.open({
      moves,
      size,
      connect,
      opponent,
      players: { mode: "ai", side: null },
    });
    write(note, `Find the fastest win for ${view.names[position.player]}.`);
    return position;
  }

  async function hint() {
    write(note, await showHint(match, view));
  }

  async function solution() {
    const position = await restart();
    const { columns } = await askSolver("best_line", position);
    if (match.shown !== position) return;
    write(note, "This is the solution. Restart to play it yourself.");
    await playOut(match, columns);
  }

  const isOpen = () => !match.study && !match.isComputersTurn && !match.game?.over;
  const start = await restart();
  view.begin({
    note,
    actions: [
      { label: "Hint", run: hint, enabled: isOpen },
      { label: "Solution", run: solution },
      { label: "Restart", run: restart },
    ],
    again: { label: "Again", run: restart },
    refresh() {
      if (match.game?.over) write(note, `That was the fastest win, in ${puzzle.winIn}.`);
    },
    status() {
      const { game, study, remark } = match;
      if (!game || study || remark) return "";
      if (game.over) return "Solved!";
      if (match.isComputersTurn) return "Checking…";
      const left = puzzle.winIn - (game.columns.length - start.columns.length) / 2;
      return `${view.names[start.player]} to win in ${left}`;
    },
  });
}
