/** Loads the scripts that are not needed at the start. */

import { say } from "../words.js";
import { SITE_ROOT } from "./spawn.js";

/**
 * @param {string} path From the root of the site.
 * @returns {Promise<any>}
 */
export function loadScript(path) {
  return import(new URL(path, SITE_ROOT).href).catch(() => {
    throw new Error(say("script-failed"));
  });
}
