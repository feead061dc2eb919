/** Loads the scripts that are not needed at the start. */

import { say } from "../words.js";
import { scriptUrl } from "./addresses.js";

const STALL_MS = 20_000;

/** @type {Map<string, Promise<any>>} */
const scripts = new Map();
const failed = new Set();

/**
 * One that has failed is asked for anew.
 * @param {string} path From the root of the site.
 * @returns {Promise<any>}
 */
export function loadScript(path) {
  const script =
    scripts.get(path) ??
    new Promise((resolve, reject) => {
      setTimeout(reject, STALL_MS);
      import(scriptUrl(path, failed.has(path)).href).then(
        (module) => (Object.keys(module).length > 0 ? resolve(module) : reject()),
        reject,
      );
    }).catch(() => {
      scripts.delete(path);
      failed.add(path);
      throw new Error(say("file-broken", { file: path.replace("assets/", "") }));
    });
  scripts.set(path, script);
  return script;
}
