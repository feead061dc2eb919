/** A board outside any `<connect-four>`, for the editor and for pictures. */

import { make } from "../dom.js";
import { BOARD_STYLE, Board } from "./board.js";

/**
 * @param {string} discs As the element's attribute.
 * @param {(column: number) => void} pick
 */
export function standaloneBoard(discs, pick) {
  const board = new Board(pick);
  const host = make("div", { discs });
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [BOARD_STYLE];
  root.append(board.element);
  return { board, host };
}
