/** What the element makes of its attributes by itself. Python reads the rest, and checks them. */

import { knownLanguage } from "../runtime/languages.js";
import { peek } from "../storage.js";
import { say, term } from "../words.js";

/** @typedef {Record<string, string | undefined>} Attributes */

export const ATTRIBUTES = [
  ...["moves", "size", "connect", "starts", "puzzle", "annotated", "remember"],
  ...["mode", "level", "side", "theme", "discs", "names", "lang", "sound", "analysis", "threats"],
  ...["bare", "diagram", "marks", "numbers", "line"],
];
const FREE_TEXT = ["names", "remember"];
const LONGEST_NAME = 16;

/**
 * Frameworks write a flag that is off as "false".
 * @param {Element} element
 * @returns {Record<string, string>}
 */
export function attributesOf(element) {
  const given = [...element.attributes].filter(
    ({ name, value }) =>
      ATTRIBUTES.includes(name) && (FREE_TEXT.includes(name) || !/^\s*false\s*$/i.test(value)),
  );
  return Object.fromEntries(given.map(({ name, value }) => [name, value]));
}

/**
 * @param {Attributes} attributes Or a link's parameters.
 * @returns {import("../board/stacking.js").Glimpse}
 */
export function glimpseOf({
  size = "",
  moves = "",
  starts,
  side,
  mode,
  puzzle,
  annotated,
  remember,
}) {
  const isSwapped = starts?.trim() === "2" && puzzle === undefined;
  if (puzzle !== undefined)
    return { size, moves: /^\s*(true)?\s*$/.test(puzzle) ? moves : null, isSwapped, mayMove: true };
  if (annotated !== undefined) return { size, moves: "", isSwapped, mayMove: true };
  const kept = remember ? peek(`board:${remember}`) : null;
  if (kept) return { size: String(kept.size), moves: String(kept.moves), isSwapped, mayMove: true };
  const waits = moves.trim().length % 2 ? "first" : "second";
  return { size, moves, isSwapped, mayMove: mode === "two" || side !== waits };
}

/** @param {Attributes} attributes */
export function colourNames({ names = "", discs }) {
  const given = names.split(",").map((name) => name.trim().slice(0, LONGEST_NAME));
  const second = discs?.toLowerCase() === "black" ? "game.black" : "game.yellow";
  return [given[0] || term("game.red"), given[1] || term(second)];
}

/**
 * @param {Attributes} attributes
 * @param {(name: string, cause: string) => void} complain
 */
export function checkLooks({ theme, discs, lang }, complain) {
  if (theme && !/^(auto|light|dark)$/i.test(theme)) complain("theme", say("bad-theme"));
  if (discs && !/^(yellow|black)$/i.test(discs)) complain("discs", say("bad-discs"));
  if (lang && !knownLanguage(lang))
    complain("lang", say("bad-lang", { codes: ["en", ...Object.keys(LANGUAGES)].join(", ") }));
}
