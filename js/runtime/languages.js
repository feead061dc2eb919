/** Chooses a language, and downloads its catalogue. */

import { NO_ENTRIES } from "../words.js";
import { scriptUrl } from "./addresses.js";

/** @typedef {{code: string, text: string, entries: import("../words.js").Entries}} Language */

/** @type {Language} */
export const ENGLISH = { code: "en", text: "", entries: NO_ENTRIES };
const PATIENCE_MS = 8000;

/** @type {Map<string, Promise<Language>>} */
const loaded = new Map([["en", Promise.resolve(ENGLISH)]]);

/** @param {(string | null | undefined)[]} wishes Tags such as "de-AT". The browser's own come last. */
export function chooseLanguage(...wishes) {
  return [...wishes, ...navigator.languages].map(knownLanguage).find(Boolean) ?? "en";
}

/** @param {string | null | undefined} tag */
export function knownLanguage(tag) {
  const code = tag?.toLowerCase().split(/[-_]/)[0] ?? "";
  return code === "en" || Object.hasOwn(LANGUAGES, code) ? code : null;
}

/**
 * English stands in for one that does not arrive, and it is asked for again the next time.
 * @param {string} code
 */
export function loadLanguage(code) {
  /** @param {RequestCache} cache */
  async function download(cache) {
    const response = await fetch(scriptUrl(LANGUAGES[code].path), { cache, signal });
    const text = await response.text();
    return { code, text, entries: JSON.parse(text).entries };
  }
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const language =
    loaded.get(code) ??
    download("default")
      .catch(() => download("reload"))
      .catch(() => {
        loaded.delete(code);
        return ENGLISH;
      });
  loaded.set(code, language);
  return language;
}
