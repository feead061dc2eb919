/** The board as a table, for screen readers. */

import { fill, make, range, write } from "../dom.js";
import { say } from "../words.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * The cells are kept from move to move, so that a reader does not lose their place.
 * @param {HTMLTableElement} table
 * @param {Scene} scene
 */
export function updateGrid(table, scene) {
  const { width, height } = scene;
  if (table.rows.length !== height + 1 || table.rows[0].cells.length !== width + 1) {
    buildGrid(table, scene);
  }
  for (const [row, texts] of scene.cells.entries()) {
    const { cells } = table.rows[height - row];
    for (const [column, text] of texts.entries()) write(cells[column + 1], text);
  }
}

/**
 * @param {HTMLTableElement} table
 * @param {Scene} scene
 */
function buildGrid(table, { width, height }) {
  const columns = range(width).map((column) => say("column", { column: column + 1 }));
  const rows = range(height).map((down) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, say("row", { row: height - down })),
      ...range(width).map(() => make("td")),
    ),
  );
  fill(
    table,
    make("caption", {}, say("board-caption")),
    make(
      "tr",
      {},
      ...[say("row-heading"), ...columns].map((text) => make("th", { scope: "col" }, text)),
    ),
    ...rows,
  );
}
