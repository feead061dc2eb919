/** Draws a plan, or a diagram's marks: ghost discs, whose cells are whose, lines and labels. */

import { columnX, HOLE_RADIUS, rowY } from "./geometry.js";
import { sameCell } from "./scene.js";
import { circle, drawDisc, drawText, isLight, outline, paint } from "./shapes.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {import("./palette.js").Palette} Palette */

/**
 * @param {Pen} pen
 * @param {import("./scene.js").Scene} scene
 * @param {Palette} palette
 */
export function drawMarks(pen, scene, palette) {
  for (const line of scene.plan_lines) {
    pen.beginPath();
    for (const cell of line) pen.lineTo(columnX(cell.column), rowY(scene, cell.row));
    pen.setLineDash([0.12, 0.16]);
    outline(pen, "#0008", 0.1);
    outline(pen, palette.mark, 0.06);
    pen.setLineDash([]);
  }
  for (const mark of scene.marks) {
    const [x, y] = [columnX(mark.column), rowY(scene, mark.row)];
    const disc = scene.isDiagram && scene.discs.find((each) => sameCell(each, mark));
    if (disc) markDisc(pen, palette.discs[disc.player], mark, x, y);
    else drawMark(pen, palette, mark, x, y);
  }
}

/**
 * @param {Pen} pen
 * @param {string} colour The disc's.
 * @param {import("../protocol.js").Mark} mark
 * @param {number} x
 * @param {number} y
 */
function markDisc(pen, colour, { role, label }, x, y) {
  const ink = isLight(colour) ? "#000" : "#fff";
  pen.beginPath();
  circle(pen, x, y, 0.33);
  if (role) outline(pen, ink, 0.09);
  if (!label) return;
  paint(pen, colour);
  drawText(pen, label, x, y + 0.15, 0.42, ink);
}

/**
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {import("../protocol.js").Mark} mark
 * @param {number} x
 * @param {number} y
 */
function drawMark(pen, palette, { role, label, player }, x, y) {
  const colour = palette.discs[player];
  pen.beginPath();
  if (role === "claim") {
    drawDisc(pen, palette, player, x, y, 0.42);
  } else if (role === "concede") {
    // A dash, so that "dotted" can only mean the planner's cells.
    pen.moveTo(x - 0.1, y);
    pen.lineTo(x + 0.1, y);
    outline(pen, colour, 0.07);
  } else if (role === "threat") {
    circle(pen, x, y, HOLE_RADIUS - 0.04);
    outline(pen, palette.ink, 0.13);
    outline(pen, colour, 0.08);
  } else if (role === "pair") {
    circle(pen, x, y, 0.25); // Its letter may lie on a disc.
    paint(pen, palette.hole);
  } else if (role === "ring") {
    circle(pen, x, y, 0.33);
    outline(pen, palette.ink, 0.06);
  } else if (role === "move") {
    circle(pen, x, y, HOLE_RADIUS - 0.07);
    paint(pen, palette.hole);
    pen.globalAlpha = 0.35;
    paint(pen, colour);
    pen.globalAlpha = 1;
    outline(pen, colour, 0.05);
  }
  if (label) drawText(pen, label, x, y + 0.15, 0.42, palette.ink);
}
