/** How the board looks and sounds. */

import { read, write } from "../storage.js";
import { updateAddress } from "./links.js";
import { toast } from "./shell.js";

const DEFAULTS = { theme: "auto", discs: "yellow", sound: true, analysis: false, threats: false };
const CHOICES = { theme: ["auto", "light", "dark"], discs: ["yellow", "black"] };

/** @typedef {typeof DEFAULTS} Values */

/** @returns {Partial<Values>} */
function stored() {
  /** @param {Record<string, unknown>} data */
  const isValid = (data) =>
    Object.entries(DEFAULTS).every(
      ([name, usual]) => typeof (data[name] ?? usual) === typeof usual,
    );
  return read("settings", isValid) ?? {};
}

export class Preferences extends EventTarget {
  /** @type {Values} */
  values = { ...DEFAULTS, ...stored() };

  /** @param {URLSearchParams} parameters These hold for this visit, and are not stored. */
  constructor(parameters) {
    super();
    for (const name of /** @type {const} */ (["theme", "discs"])) {
      const value = parameters.get(name)?.toLowerCase();
      if (value && CHOICES[name].includes(value)) this.values[name] = value;
      else if (value) toast(`the ${name} can be ${CHOICES[name].join(" or ")}`);
    }
    for (const name of /** @type {const} */ (["analysis", "threats"])) {
      if (parameters.has(name)) this.values[name] = true;
    }
  }

  /**
   * Only what changed is written, so that another tab's choices stay.
   * @param {Partial<Values>} change
   */
  set(change) {
    Object.assign(this.values, change);
    write("settings", { ...stored(), ...change });
    updateAddress(Object.keys(change));
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Keep an element in step with some of the preferences.
   * @param {Element} element
   * @param {(keyof Values)[]} names
   */
  dress(element, names) {
    const apply = () => {
      document.documentElement.dataset.theme = this.values.theme;
      for (const name of names) {
        const value = this.values[name];
        if (typeof value === "string") element.setAttribute(name, value);
        else element.toggleAttribute(name, value);
      }
    };
    this.addEventListener("change", apply);
    apply();
  }
}
