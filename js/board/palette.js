/** The canvas takes its colours from CSS, by way of one invisible swatch for each. */

import { make } from "../dom.js";

const NAMES = ["casing", "hole", "first", "second", "mark", "ink"];

/** @typedef {{frame: string, hole: string, discs: string[], mark: string, ink: string}} Palette */

/**
 * No event tells of a changed custom property, but a swatch's transition does.
 * @param {() => void} onChange
 */
export function makeSwatches(onChange) {
  const swatches = make(
    "div",
    { class: "swatches" },
    ...NAMES.map((name) => make("i", { class: name })),
  );
  swatches.addEventListener("transitionend", onChange);
  return swatches;
}

/**
 * @param {Element} swatches
 * @returns {Palette}
 */
export function readPalette(swatches) {
  const [frame, hole, first, second, mark, ink] = [...swatches.children].map(
    (swatch) => getComputedStyle(swatch).color,
  );
  return { frame, hole, discs: [first, second], mark, ink };
}
