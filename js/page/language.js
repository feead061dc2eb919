/** Puts the page's own words into the chosen language. */

import { getRuntime } from "../runtime/client.js";
import { chooseLanguage, loadLanguage } from "../runtime/languages.js";
import { peek } from "../storage.js";
import { toast } from "../widgets/dialog.js";
import { say, speak } from "../words.js";

/** @param {string | undefined} linked The address's `lang`. */
export async function translatePage(linked) {
  const wanted = chooseLanguage(linked, String(peek("settings")?.lang ?? ""));
  const language = await loadLanguage(wanted);
  speak(language.entries);
  getRuntime().passOnLanguage();
  document.documentElement.lang = language.code;
  // The build notes which sentence each of these has.
  for (const node of document.querySelectorAll("[data-say], [data-label]")) {
    const { say: text, label } = /** @type {any} */ (node).dataset;
    if (text) node.textContent = say(text);
    if (label) node.setAttribute("aria-label", say(label));
  }
  if (language.code !== wanted) toast(say("language-failed"));
  return language;
}
