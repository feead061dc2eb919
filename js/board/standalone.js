/** A board outside any `<connect-four>`, for the editor and for pictures. */

import { adoptStyles, make } from "../dom.js";
import { BOARD_STYLE, Board } from "./board.js";

/**
 * @param {string} discs As the element's attribute.
 * @param {(column: number) => void} pick
 */
export function standaloneBoard(discs, pick) {
  const board = new Board(pick, true);
  const host = make("div", { discs });
  const root = host.attachShadow({ mode: "open" });
  adoptStyles(root, BOARD_STYLE);
  root.append(make("div", { class: "frame" }, board.element));
  return { board, host };
}
