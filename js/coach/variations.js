/** The lines that have been tried beside a game. Each is kept whole, from the empty board. */

import { sharedMoves } from "../element/python.js";

/**
 * @param {number[]} line
 * @param {number[]} start
 */
export function passesThrough(line, start) {
  return sharedMoves(start, line) === start.length;
}

export class Variations {
  /** @type {number[]} */
  game = [];
  /** @type {number[][]} */
  others = [];
  /** @type {number[]} The line that stepping forward follows. */
  current = [];

  /** @param {number[]} game */
  setGame(game) {
    if (String(game) === String(this.game)) return;
    this.game = game;
    this.current = game;
    this.others = this.others.filter((line) => !passesThrough(game, line));
  }

  /** @param {number[]} columns */
  visit(columns) {
    if (passesThrough(this.current, columns)) return;
    const known = [this.game, ...this.others].find((line) => passesThrough(line, columns));
    this.current = known ?? columns;
    if (known) return;
    const extended = this.others.findIndex((line) => passesThrough(columns, line));
    this.others[extended < 0 ? this.others.length : extended] = columns;
  }

  /** Each variation, with how many of its moves the lines above it already show. */
  branches() {
    return this.others.map((line, index) => {
      const above = [this.game, ...this.others.slice(0, index)];
      return { line, from: Math.max(...above.map((other) => sharedMoves(line, other))) };
    });
  }
}
