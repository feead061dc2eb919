/** The browser's share of the catalogue: what has to be said before Python has loaded. */

import { browser, level } from "../py/connect4/data/en.json";

/** Each level's name, by its number. */
export const LEVELS = level;

/**
 * @param {keyof typeof browser} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  return browser[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
