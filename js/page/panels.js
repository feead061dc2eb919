/** Loads each panel's script when it is first wanted. */

import { loadScript } from "../runtime/scripts.js";
import { hasUnsaved } from "../storage.js";
import { complain } from "../widgets/dialog.js";
import { messageOf } from "../words.js";

/** @import { Host, Panel } from "../panels/host.js" */

/** The panels beside the board, which are there whenever the view has their part. */
const DOCKED = /** @type {const} */ ({
  coach: { type: "study.open_coach", is_open: false },
  puzzles: { type: "shelves.leave" },
});

/**
 * @param {import("../controller/controller.js").Controller} controller
 * @param {Host["preferences"]} preferences
 */
export function connectPanels(controller, preferences) {
  /** @type {Set<Panel>} Those that are loading, and the docked ones that have loaded. */
  const started = new Set();

  /** @type {Host["open"]} */
  async function open(name, text) {
    if (started.has(name)) return;
    started.add(name);
    try {
      const { show } = await loadScript(PANEL_PATHS[name]);
      show({ controller, preferences, open, storage: { hasUnsaved } }, text);
      if (!(name in DOCKED)) started.delete(name);
    } catch (error) {
      complain(messageOf(error));
      if (name === "coach" || name === "puzzles") await controller.send(DOCKED[name]);
      started.delete(name);
    }
  }

  controller.watch(({ page }) => {
    if (page?.coach) open("coach");
    if (page?.puzzles) open("puzzles");
  });
  return open;
}
