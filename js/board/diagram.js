/** A diagram's attributes as a scene, and back. Its complaints are for authors, and in English. */

import { range } from "../dom.js";
import { say, term } from "../words.js";
import { emptyScene, sameCell, sidesOf } from "./scene.js";
import { columnOf, stackedScene } from "./stacking.js";

/** @import { Cell, Scene } from "./scene.js" */

const CELL = /^([a-z])(\d+)$/i;
const MARK = /^([^:=]*)(?::(move|claim|concede|pair|threat)([12]))?(?:=(.{1,2}))?$/iu;

/**
 * What is bad is left out, with a complaint.
 * @param {Record<string, string | undefined>} attributes
 * @param {string[]} names
 * @param {(name: string, cause: string) => void} complain
 * @returns {Scene}
 */
export function diagramOf(
  { size = "", moves = "", starts, numbers, marks, line },
  names,
  complain,
) {
  const stacked = stackedScene({ size, moves, isSwapped: starts?.trim() === "2" }, names);
  const scene = { ...(stacked ?? emptyScene(size)), isDiagram: true };
  if (!sidesOf(size)) complain("size", "Give columns and rows, like 8x7.");
  else if (!stacked)
    complain("moves", "A diagram takes plain moves that fit its board, like 4453 or ddec.");
  if (numbers !== undefined && !numberDiscs(scene, numbers.trim()))
    complain("numbers", "Give no value, or the first move to number.");
  for (const text of marks?.match(/[^\s,;]+/g) ?? []) {
    if (!addMark(scene, text, names))
      complain("marks", `"${text}" is not a cell of this board, like d3 or d3=A.`);
  }
  for (const text of line?.split(";").filter((each) => each.trim()) ?? []) {
    if (!addLine(scene, text))
      complain("line", `"${text}" is not a straight line on this board, like c1-f1.`);
  }
  for (const disc of scene.discs) {
    if (scene.lines.flat().some((cell) => sameCell(cell, disc)))
      describe(scene, disc, term("cell.winning"));
  }
  return scene;
}

/**
 * The attributes `marks` and `line` that would draw this scene's.
 * @param {Scene} scene
 */
export function signsOf({ marks, lines, plan_lines }) {
  /** @param {Cell} cell */
  const nameOf = ({ column, row }) => (column + 10).toString(36) + (row + 1);
  return {
    marks: marks
      .map(
        (mark) => `${nameOf(mark)}:${mark.role}${mark.player + 1}${mark.label && `=${mark.label}`}`,
      )
      .join(" "),
    line: [...lines, ...plan_lines]
      .map((cells) => `${nameOf(cells[0])}-${nameOf(cells[cells.length - 1])}`)
      .join("; "),
  };
}

/**
 * @param {Scene} scene
 * @param {string} first
 */
function numberDiscs(scene, first) {
  if (!/^([1-9]\d*|true|)$/.test(first)) return false;
  for (const [ply, disc] of [...scene.discs.entries()].slice((Number(first) || 1) - 1)) {
    scene.marks.push({ ...disc, role: "", label: String(ply + 1) });
    describe(scene, disc, say("disc-number", { number: ply + 1 }));
  }
  return true;
}

/**
 * @param {Scene} scene
 * @param {string} text
 * @param {string[]} names
 */
function addMark(scene, text, names) {
  const [, name = "", kind, digit = "1", label = ""] = text.match(MARK) ?? [];
  const [cell, player] = [cellOf(scene, name), Number(digit) - 1];
  if (!cell) return false;
  const role = kind?.toLowerCase();
  scene.marks.push({ ...cell, player, label, role: role ?? "ring" });
  const values = { label, name: names[player] };
  describe(scene, cell, role ? term(`mark.${role}`, values) : say("marked", values).trim());
  return true;
}

/**
 * Through discs it is a winning line, and through an empty cell it is dashed.
 * @param {Scene} scene
 * @param {string} text Its ends, or all of its cells.
 */
function addLine(scene, text) {
  const given = (text.match(/[^\s,–-]+/g) ?? []).map((name) => cellOf(scene, name));
  const [from, to] = [given[0], given.at(-1)];
  if (!from || !to) return false;
  const [across, up] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(Math.abs(across), Math.abs(up));
  const cells = range(steps + 1).map((step) => ({
    column: from.column + step * Math.sign(across),
    row: from.row + step * Math.sign(up),
  }));
  const isOnIt = (/** @type {Cell | null} */ cell) =>
    cell && cells.some((each) => sameCell(each, cell));
  if (steps === 0 || !given.every(isOnIt)) return false;
  const isFilled = scene.discs.filter(isOnIt).length === cells.length;
  (isFilled ? scene.lines : scene.plan_lines).push(cells);
  return true;
}

/**
 * @param {Scene} scene
 * @param {string} name
 */
function cellOf({ width, height }, name) {
  const [, letter, number] = name.match(CELL) ?? [];
  const cell = { column: columnOf(letter), row: Number(number) - 1 };
  return letter && cell.column < width && cell.row >= 0 && cell.row < height ? cell : null;
}

/**
 * @param {Scene} scene
 * @param {Cell} cell
 * @param {string} fact
 */
function describe(scene, { column, row }, fact) {
  scene.cells[row][column] += `, ${fact}`;
}
