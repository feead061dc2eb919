/** Draws one moment of a scene, from the back to the front. */

import { columnX, extent, HAND_Y, HOLE_RADIUS, rowY } from "./geometry.js";
import { drawMarks } from "./marks.js";
import { sameCell } from "./scene.js";
import { circle, drawBack, drawDisc, drawFrame, drawText, outline } from "./shapes.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Cell} Cell */
/** @typedef {import("./palette.js").Palette} Palette */
/** @typedef {import("./animation.js").Moment} Moment */
/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * The frame never moves, so it is drawn once and then copied.
 * @param {Scene} scene
 * @param {Palette} palette
 * @param {number} pixels The canvas's width.
 */
export function prepareFrame(scene, palette, pixels) {
  const canvas = document.createElement("canvas");
  const { width, height } = extent(scene);
  canvas.width = pixels;
  canvas.height = Math.round((pixels * height) / width);
  drawFrame(penFor(canvas, scene), scene, palette.frame);
  return canvas;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLCanvasElement} frame
 * @param {Scene} scene
 * @param {Palette} palette
 * @param {Moment} moment
 */
export function drawScene(canvas, frame, scene, palette, moment) {
  const pen = penFor(canvas, scene);
  const { width, height, top } = extent(scene);
  pen.clearRect(0, top, width, height);
  drawBack(pen, scene, palette.hole);
  drawDiscs(pen, scene, palette, moment);
  if (typeof scene.waiting === "number") drawWaiting(pen, palette, scene.waiting, scene.hand ?? 0);
  else if (scene.hand !== null) drawDisc(pen, palette, scene.hand, moment.handX, HAND_Y);
  pen.drawImage(frame, 0, top, width, height);
  if (scene.hint) drawHint(pen, scene, palette, scene.hint);
  for (const threat of scene.threats) drawThreat(pen, scene, palette, threat);
  const { last } = scene;
  const hasLanded = last && ![...moment.falling.keys()].some((cell) => sameCell(cell, last));
  if (hasLanded) drawRing(pen, scene, last, palette.mark);
  if (moment.glow > 0) {
    for (const line of scene.lines) drawLine(pen, scene, palette, line, moment.glow);
  }
  drawMarks(pen, scene, palette);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 */
function penFor(canvas, scene) {
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const { width, height, top } = extent(scene);
  pen.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
  pen.translate(0, -top);
  pen.lineCap = "round";
  return pen;
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Palette} palette
 * @param {Moment} moment
 */
function drawDiscs(pen, scene, palette, moment) {
  const winners = scene.lines.flat();
  for (const disc of scene.discs) {
    const fades = winners.length > 0 && !winners.some((cell) => sameCell(cell, disc));
    pen.globalAlpha = fades ? 1 - 0.45 * moment.glow : 1;
    const y = moment.falling.get(disc) ?? rowY(scene, disc.row);
    drawDisc(pen, palette, disc.player, columnX(disc.column), y);
  }
  pen.globalAlpha = 1;
}

/**
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} column
 * @param {number} player
 */
function drawWaiting(pen, palette, column, player) {
  drawDisc(pen, palette, player, columnX(column), HAND_Y, 0.78);
  pen.beginPath();
  circle(pen, columnX(column), HAND_Y, 0.42);
  pen.setLineDash([0.1, 0.12]);
  outline(pen, palette.frame, 0.05);
  pen.setLineDash([]);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Cell} cell
 * @param {string} colour
 */
function drawRing(pen, scene, cell, colour) {
  pen.beginPath();
  circle(pen, columnX(cell.column), rowY(scene, cell.row), HOLE_RADIUS + 0.01);
  outline(pen, colour, 0.055);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Palette} palette
 * @param {Cell} cell
 */
function drawHint(pen, scene, palette, cell) {
  const [x, y] = [columnX(cell.column), rowY(scene, cell.row)];
  pen.beginPath();
  pen.moveTo(x, y - 0.2);
  for (const side of [-0.17, 0.17]) {
    pen.lineTo(x, y + 0.2);
    pen.lineTo(x + side, y + 0.03);
  }
  pen.lineJoin = "round";
  outline(pen, palette.ink, 0.08);
}

/**
 * A small disc of each side that would win in this cell, over the parity of its row.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Palette} palette
 * @param {import("../protocol.js").Threat} threat
 */
function drawThreat(pen, scene, palette, threat) {
  const [x, y] = [columnX(threat.column), rowY(scene, threat.row)];
  const shared = scene.threats.some((other) => other !== threat && sameCell(other, threat));
  const shift = shared ? (threat.player - 0.5) * 0.3 : 0;
  drawDisc(pen, palette, threat.player, x + shift, y - 0.16, shared ? 0.36 : 0.44);
  drawText(pen, threat.label, x, y + 0.23, 0.24, palette.ink);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Palette} palette
 * @param {Cell[]} line
 * @param {number} glow
 */
function drawLine(pen, scene, palette, line, glow) {
  const [from, to] = [line[0], line[line.length - 1]];
  pen.save();
  pen.globalAlpha = glow;
  pen.shadowColor = palette.mark;
  pen.shadowBlur = 0.25 * pen.getTransform().a;
  for (const cell of line) drawRing(pen, scene, cell, palette.mark);
  pen.beginPath();
  pen.moveTo(columnX(from.column), rowY(scene, from.row));
  pen.lineTo(
    columnX(from.column + (to.column - from.column) * glow),
    rowY(scene, from.row + (to.row - from.row) * glow),
  );
  outline(pen, palette.mark, 0.08);
  pen.restore();
}
