/** The pieces of the picture. The context is scaled so that a cell is one unit wide. */

import { columnX, DISC_RADIUS, HOLE_RADIUS, LANE, RIM, rowY } from "./geometry.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {import("./geometry.js").Dimensions} Dimensions */

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function circle(pen, x, y, radius) {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * @param {Pen} pen
 * @param {string | CanvasGradient} colour
 */
export function paint(pen, colour) {
  pen.fillStyle = colour;
  pen.fill("evenodd");
}

/**
 * @param {Pen} pen
 * @param {string | CanvasGradient} colour
 * @param {number} width
 */
export function outline(pen, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * Light from above, laid over any colour.
 * @param {Pen} pen
 * @param {number} top
 * @param {number} bottom
 * @param {number} strength
 */
function sheen(pen, top, bottom, strength) {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0, `rgba(255,255,255,${strength})`);
  gradient.addColorStop(0.45, "rgba(255,255,255,0)");
  gradient.addColorStop(0.55, "rgba(0,0,0,0)");
  gradient.addColorStop(1, `rgba(0,0,0,${strength})`);
  return gradient;
}

/** @param {string} colour As `getComputedStyle` writes it. */
export function isLight(colour) {
  const [red, green, blue] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  return 0.3 * red + 0.6 * green + 0.1 * blue > 150;
}

/**
 * Browsers refuse fonts under a pixel high, so the text is set large and scaled down.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y Of its baseline.
 * @param {number} size
 * @param {string} colour
 */
export function drawText(pen, text, x, y, size, colour) {
  pen.save();
  pen.translate(x, y);
  pen.scale(0.01, 0.01);
  pen.font = `600 ${100 * size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillStyle = colour;
  pen.fillText(text, 0, 0, 54);
  pen.restore();
}

/**
 * The first player's discs bear a ring and the second's a star, so that colour is never needed.
 * @param {Pen} pen
 * @param {import("./palette.js").Palette} palette
 * @param {number} player
 * @param {number} x
 * @param {number} y
 */
export function drawDisc(pen, palette, player, x, y, scale = 1) {
  const colour = palette.discs[player];
  const emblem = isLight(colour) ? "rgba(96,48,0,.42)" : "rgba(255,255,255,.55)";
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.beginPath();
  circle(pen, 0, 0, DISC_RADIUS);
  paint(pen, colour);
  paint(pen, sheen(pen, -DISC_RADIUS, DISC_RADIUS, 0.16));
  outline(pen, "rgba(140,148,170,.55)", 0.016); // A black disc may hover over a dark page.
  pen.beginPath();
  circle(pen, 0, 0, 0.315);
  outline(pen, sheen(pen, 0.34, -0.34, 0.26), 0.03);
  pen.beginPath();
  if (player === 0) {
    circle(pen, 0, 0, 0.15);
    outline(pen, emblem, 0.06);
  } else {
    pen.moveTo(0.22, 0);
    for (let point = 0; point < 4; point++) {
      pen.quadraticCurveTo(0.04, 0.04, 0, 0.22);
      pen.rotate(Math.PI / 2);
    }
    paint(pen, emblem);
  }
  pen.restore();
}

/**
 * The wall that shows through the empty holes.
 * @param {Pen} pen
 * @param {Dimensions} board
 * @param {string} colour
 */
export function drawBack(pen, board, colour) {
  pen.fillStyle = colour;
  pen.fillRect(RIM, LANE + RIM, board.width, board.height);
}

/**
 * @param {Pen} pen
 * @param {Dimensions} board
 * @param {string} colour
 */
export function drawFrame(pen, board, colour) {
  const [width, height] = [board.width + 2 * RIM, board.height + 2 * RIM];
  const holes = [];
  for (let column = 0; column < board.width; column++) {
    for (let row = 0; row < board.height; row++) holes.push([columnX(column), rowY(board, row)]);
  }
  for (const [x, y] of holes) {
    const shadow = pen.createRadialGradient(x, y + 0.05, 0.34, x, y + 0.05, 0.48);
    shadow.addColorStop(0, "rgba(0,10,50,0)");
    shadow.addColorStop(1, "rgba(0,10,50,.3)");
    pen.beginPath();
    circle(pen, x, y, HOLE_RADIUS + 0.01);
    paint(pen, shadow);
  }
  pen.beginPath();
  pen.roundRect(0, LANE, width, height, 0.32);
  for (const [x, y] of holes) circle(pen, x, y, HOLE_RADIUS);
  paint(pen, colour);
  paint(pen, sheen(pen, LANE, LANE + height, 0.1));
  for (const [x, y] of holes) {
    pen.beginPath();
    circle(pen, x, y, HOLE_RADIUS + 0.012);
    outline(pen, sheen(pen, y + 0.45, y - 0.45, 0.28), 0.028);
  }
}
