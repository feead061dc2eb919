/** The browser's share of the catalogue: what has to be said without Python. */

/** @typedef {typeof import("../py/connect4/data/en.json")} Catalogue */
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
 * @param {keyof Catalogue["browser"]} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  return term(`browser.${key}`, values);
}

/**
 * The same by its whole key, for the few of Python's words that a diagram needs.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function term(key, values = {}) {
  return (translation[key] ?? WORDS[key]).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @returns {[string, string][]} Each level's number and name. */
export function levels() {
  const keys = Object.keys(WORDS).filter((key) => key.startsWith("level."));
  return keys.map((key) => [key.replace("level.", ""), term(key)]);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
