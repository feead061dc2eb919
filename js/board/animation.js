/** What is moving, and where it is at a given time. Everything here comes to rest. */

import { HAND_Y, rowY } from "./geometry.js";
import { sameCell } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Cell} Cell */

/**
 * @typedef {object} Moment
 * @property {Map<Cell, number>} falling The height of each disc that is in the air.
 * @property {number} handX
 * @property {number} glow How far the winning lines have lit up, from 0 to 1.
 * @property {boolean} moving Whether a later moment will differ.
 */

const GRAVITY = 100e-6; // cells per millisecond squared
const REBOUND = 0.2; // the share of its speed that a disc keeps when it bounces
const GLOW_MS = 400;
const HAND_LAG_MS = 40;

/** @type {Moment} */
export const AT_REST = { falling: new Map(), handX: 0, glow: 1, moving: false };

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * How long a disc takes from the lane to a row.
 * @param {import("./geometry.js").Dimensions} board
 * @param {number} row
 */
export function fallMs(board, row) {
  return prefersStillness() ? 0 : Math.sqrt((2 * (rowY(board, row) - HAND_Y)) / GRAVITY);
}

export class Animation {
  /** @type {{cell: Cell, start: number, duration: number}[]} */
  #drops = [];
  #glowStart = -Infinity;
  #hand = { from: 0, to: 0, start: -Infinity };

  /**
   * One more disc falls; any other change just appears.
   * @param {Scene} before
   * @param {Scene} after
   * @param {number} now
   */
  change(before, after, now) {
    const added = after.discs.filter((disc) => !before.discs.some((old) => sameCell(old, disc)));
    if (added.length === 1 && after.discs.length === before.discs.length + 1) {
      const duration = fallMs(after, added[0].row);
      this.#drops.push({ cell: added[0], start: now, duration });
      this.#glowStart = duration > 0 ? now + duration : -Infinity;
    }
  }

  /**
   * @param {number} x
   * @param {number} now
   */
  moveHand(x, now) {
    if (x === this.#hand.to) return;
    const jumps = prefersStillness() || this.#hand.to === 0;
    this.#hand = { from: jumps ? x : this.#handX(now), to: x, start: now };
  }

  /**
   * @param {Scene} scene
   * @param {number} now
   * @returns {Moment}
   */
  at(scene, now) {
    this.#drops = this.#drops.filter(
      (drop) => now < drop.start + drop.duration * (1 + 2 * REBOUND),
    );
    const falling = new Map();
    for (const { cell, start, duration } of this.#drops) {
      const disc = scene.discs.find((each) => sameCell(each, cell));
      if (disc) falling.set(disc, HAND_Y + fallen(now - start, duration));
    }
    const glow = Math.max(0, Math.min(1, (now - this.#glowStart) / GLOW_MS));
    const handX = this.#handX(now);
    const moving = falling.size > 0 || glow < 1 || handX !== this.#hand.to;
    return { falling, handX, glow, moving };
  }

  /** @param {number} now */
  #handX(now) {
    const { from, to, start } = this.#hand;
    const left = (from - to) * Math.exp((start - now) / HAND_LAG_MS);
    return Math.abs(left) < 0.005 ? to : to + left;
  }
}

/**
 * The distance fallen after `time`, by a disc that lands after `duration` and bounces once.
 * @param {number} time
 * @param {number} duration
 */
function fallen(time, duration) {
  if (time < duration) return (GRAVITY * time ** 2) / 2;
  const since = time - duration;
  const bounce = REBOUND * GRAVITY * duration * since - (GRAVITY * since ** 2) / 2;
  return (GRAVITY * duration ** 2) / 2 - bounce;
}
