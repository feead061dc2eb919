/** The browser's share of the catalogue: what has to be said without Python. */

import { browser, cell, game, level, mark } from "../py/connect4/data/en.json";

/** @typedef {Record<string, string>} Entries Of another language, under their whole keys. */

/** @type {Entries} */
export const NO_ENTRIES = {};
let translation = NO_ENTRIES;

/** @param {Entries} entries What these lack is said in English. */
export function speak(entries) {
  translation = entries;
}

export function spoken() {
  return translation;
}

/**
 * @param {keyof typeof browser} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  return filled(translation[`browser.${key}`] ?? browser[key], values);
}

/**
 * What Python would call a colour or a cell.
 * @param {`game.${keyof typeof game}` | `cell.${keyof typeof cell}` | `mark.${keyof typeof mark}`} key
 * @param {Record<string, string | number>} [values]
 */
export function term(key, values = {}) {
  const [section, name] = key.split(".");
  return filled(translation[key] ?? Object({ game, cell, mark })[section][name], values);
}

/**
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @returns {[string, string][]} Each level's number and name. */
export function levels() {
  return Object.entries(level).map(([number, name]) => [
    number,
    translation[`level.${number}`] ?? name,
  ]);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
