/** How the board looks and sounds. These reach Python as attributes of the element. */

import { peek, store } from "../storage.js";
import { toast } from "../widgets/dialog.js";
import { say } from "../words.js";
import { updateAddress } from "./address.js";

/** @typedef {import("../panels/host.js").Settings} Settings */

const KEY = "settings";
const VERSION = 1;
const DEFAULTS = {
  lang: "",
  theme: "auto",
  discs: "yellow",
  sound: true,
  analysis: false,
  threats: false,
};
const CHOICES = { theme: ["auto", "light", "dark"], discs: ["yellow", "black"] };

/** @returns {Partial<Settings>} */
function stored() {
  const data = peek(KEY);
  const sound = Object.entries(DEFAULTS).filter(
    ([name, usual]) => typeof data?.[name] === typeof usual,
  );
  return data?.version === VERSION
    ? Object.fromEntries(sound.map(([name]) => [name, data[name]]))
    : {};
}

export class Preferences {
  /** @type {Settings} */
  values = { ...DEFAULTS, ...stored() };
  #element;

  /**
   * @param {Element} element
   * @param {Record<string, string>} parameters These hold for this visit, and are not stored.
   */
  constructor(element, parameters) {
    this.#element = element;
    for (const name of /** @type {const} */ (["theme", "discs"])) {
      const value = parameters[name]?.toLowerCase();
      if (CHOICES[name].includes(value)) this.values[name] = value;
      else if (value) toast(say(`bad-${name}`));
    }
    for (const name of /** @type {const} */ (["analysis", "threats"])) {
      if (name in parameters) this.values[name] = parameters[name] !== "false";
    }
    this.#apply();
  }

  /**
   * Only what changed is written, so that another tab's choices stay.
   * @param {Partial<Settings>} change
   */
  set(change) {
    Object.assign(this.values, change);
    store([
      {
        key: KEY,
        text: JSON.stringify({ version: VERSION, ...stored(), ...change }),
        replaces: [],
      },
    ]);
    updateAddress(Object.fromEntries(Object.keys(change).map((name) => [name, null])));
    this.#apply();
  }

  #apply() {
    const { theme, discs, lang: _, ...flags } = this.values;
    Object.assign(document.documentElement.dataset, { theme, discs });
    this.#element.setAttribute("discs", discs);
    for (const [name, isOn] of Object.entries(flags)) this.#element.toggleAttribute(name, isOn);
  }
}
