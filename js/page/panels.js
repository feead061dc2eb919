/** Loads each panel's script when it is first wanted. */

import { button, make } from "../dom.js";
import { isWithdrawn, reloadNewVersion } from "../runtime/addresses.js";
import { loadScript } from "../runtime/scripts.js";
import { hasUnsaved, isLasting } from "../storage.js";
import { closeDialog, showDialog, toastDuring } from "../widgets/dialog.js";
import { messageOf, say, spoken } from "../words.js";

/** @import { Host, Panel } from "../panels/host.js" */

/** @type {Partial<Record<Panel, import("../protocol.js").Action>>} */
const CLOSERS = {
  coach: { type: "analysis.coach.open_coach", is_open: false },
  friend: { type: "friends.lobby.close" },
  puzzles: { type: "practice.attempt.leave" },
};
const NOTICEABLE_MS = 700;

/** The site's owner names them at the build. */
export const relays =
  document.querySelector("meta[name=relays]")?.getAttribute("content")?.match(/\S+/g) ?? [];

/** @type {Host["load"]} */
const load = (name) => loadScript(PANEL_PATHS[name]);

/**
 * A panel is a dialog, or it lies beside the board whenever the view has its part.
 * @param {import("../controller/controller.js").Controller} controller
 * @param {Host["preferences"]} preferences
 */
export function connectPanels(controller, preferences) {
  /** @type {Set<Panel>} Those that are loading, and those beside the board that have loaded. */
  const started = new Set();

  /** @type {Host["open"]} */
  async function open(name, text) {
    if (started.has(name)) return;
    started.add(name);
    const closer = CLOSERS[name];
    const script = await insist(PANEL_PATHS[name]);
    script?.speak(spoken());
    const storage = { hasUnsaved, isLasting };
    if (script) script.show({ controller, preferences, open, load, relays, storage }, text);
    else if (closer) await controller.send(closer);
    if (!script || !closer) started.delete(name);
  }

  controller.watch(({ page }) => {
    if (page?.coach) open("coach");
    if (page?.friend) open("friend");
    if (page?.puzzles) open("puzzles");
  });
  return open;
}

/**
 * The script, or null once the player has given up on it.
 * @param {string} path
 */
async function insist(path) {
  for (;;) {
    const script = loadScript(path);
    const timer = setTimeout(() => toastDuring(script, say("loading")), NOTICEABLE_MS);
    try {
      return await script.finally(() => clearTimeout(timer));
    } catch (error) {
      if (!(await offerRetry(messageOf(error), await isWithdrawn(path)))) return null;
    }
  }
}

/**
 * @param {string} cause
 * @param {boolean} isOutdated
 * @returns {Promise<boolean>}
 */
function offerRetry(cause, isOutdated) {
  return new Promise((resolve) => {
    function retry() {
      resolve(true);
      closeDialog();
    }
    const closed = showDialog(
      say("not-loaded"),
      make("p", { role: "alert" }, isOutdated ? say("outdated") : cause),
      button(
        say(isOutdated ? "offline-updated" : "try-again"),
        isOutdated ? reloadNewVersion : retry,
        { class: "primary", autofocus: true },
      ),
    );
    closed.addEventListener("abort", () => resolve(false));
  });
}
