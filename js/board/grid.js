/** The board as a table, for screen readers. */

import { fill, make, range } from "../dom.js";
import { rowParity } from "./draw.js";
import { sameCell } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * The cells are kept from move to move, so that a reader does not lose their place.
 * @param {HTMLTableElement} table
 * @param {Scene} scene
 * @param {string[]} names The players'.
 */
export function updateGrid(table, scene, names) {
  const { width, height } = scene;
  if (table.rows.length !== height + 1 || table.rows[0].cells.length !== width + 1) {
    buildGrid(table, scene);
  }
  for (const row of range(height)) {
    for (const column of range(width)) {
      const cell = table.rows[height - row].cells[column + 1];
      const text = describe(scene, names, { column, row });
      if (cell.textContent !== text) cell.textContent = text;
    }
  }
}

/**
 * @param {HTMLTableElement} table
 * @param {Scene} scene
 */
function buildGrid(table, { width, height }) {
  const headings = ["Row", ...range(width).map((column) => `Column ${column + 1}`)];
  const rows = range(height).map((down) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, `Row ${height - down}`),
      ...range(width).map(() => make("td")),
    ),
  );
  fill(
    table,
    make("caption", {}, "The board, top row first"),
    make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text))),
    ...rows,
  );
}

/**
 * @param {Scene} scene
 * @param {string[]} names
 * @param {import("./scene.js").Cell} cell
 */
function describe(scene, names, cell) {
  /** @param {import("./scene.js").Cell} other */
  const isHere = (other) => sameCell(cell, other);
  const disc = scene.discs.find(isHere);
  const facts = [disc ? names[disc.player] : "empty"];
  if (scene.last && isHere(scene.last)) facts.push("last move");
  if (scene.lines.flat().some(isHere)) facts.push("winning line");
  for (const { player } of scene.threats.filter(isHere)) {
    facts.push(`${names[player]} threat on an ${rowParity(cell)} row`);
  }
  return facts.join(", ");
}
