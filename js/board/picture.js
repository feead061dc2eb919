/** The board as a PNG file. */

import { say } from "../words.js";
import { AT_REST } from "./animation.js";
import { drawScene, prepareFrame } from "./draw.js";
import { extent } from "./geometry.js";

const CELL_PIXELS = 140;
const MARGIN_PIXELS = 40;

/**
 * @param {import("./scene.js").Scene} shown
 * @param {import("./palette.js").Palette} palette
 * @param {string} background
 * @returns {Promise<Blob>}
 */
export function pictureOf(shown, palette, background) {
  const scene = { ...shown, isDiagram: true, hand: null, hint: null };
  const frame = prepareFrame(scene, palette, Math.round(extent(scene).width * CELL_PIXELS));
  const board = /** @type {HTMLCanvasElement} */ (frame.cloneNode());
  drawScene(board, frame, scene, palette, AT_REST);

  const picture = document.createElement("canvas");
  picture.width = board.width + 2 * MARGIN_PIXELS;
  picture.height = board.height + 2 * MARGIN_PIXELS;
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  pen.fillStyle = background;
  pen.fillRect(0, 0, picture.width, picture.height);
  pen.drawImage(board, MARGIN_PIXELS, MARGIN_PIXELS);
  return new Promise((resolve, reject) => {
    picture.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(say("no-picture")))));
  });
}
