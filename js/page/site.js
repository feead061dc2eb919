/** Puts the page together. All but the game itself is loaded when it is first wanted. */

import { write } from "../dom.js";
import { partsOf } from "../element/element.js";
import { enableOffline } from "../runtime/offline.js";
import { storageEvents } from "../storage.js";
import { connectControls, onClick } from "./controls.js";
import { openFirstGame } from "./first-game.js";
import { Keeper } from "./keeper.js";
import { isSpokenFor, listenForKeys } from "./keys.js";
import { Preferences } from "./preferences.js";
import { byId, closeDialog, report, toast } from "./shell.js";

/**
 * @typedef {object} Site
 * @property {HTMLElement} element
 * @property {import("../element/match.js").Match} match
 * @property {import("../element/view.js").View} view
 * @property {Keeper} keeper
 * @property {Preferences} preferences
 * @property {() => Promise<import("../coach/coach.js").Coach>} coach
 * @property {() => Promise<import("../coach/puzzle-room.js").PuzzleRoom>} puzzles
 * @property {() => Promise<void>} showGame Puts away any dialog or puzzle that covers it.
 */

/** @type {Record<string, string>} */
const OFFLINE_TEXTS = {
  saving: "Saving for offline play…",
  ready: "Ready to play offline",
  updated: "Reload for the new version",
  unavailable: "",
};

const STORAGE_TEXTS = {
  unsaved: "This browser's storage is blocked or full. You can play, but games will not be kept.",
  unreadable: "Some saved data could not be read. It has been set aside, not erased.",
};

/**
 * @param {HTMLElement} element
 * @param {URLSearchParams} parameters
 */
export function startSite(element, parameters) {
  for (const [type, text] of Object.entries(STORAGE_TEXTS)) {
    storageEvents.addEventListener(type, () => toast(text), { once: true });
  }
  const { match, view } = partsOf(element);
  /** @type {Site} */
  const site = {
    element,
    match,
    view,
    keeper: new Keeper(match),
    preferences: new Preferences(parameters),
    coach: once(async () => new (await import("../coach/coach.js")).Coach(site)),
    puzzles: once(async () => new (await import("../coach/puzzle-room.js")).PuzzleRoom(site)),
    async showGame() {
      closeDialog();
      if (!element.isConnected) (await site.puzzles()).leave();
    },
  };
  site.preferences.dress(element, ["discs", "sound", "analysis", "threats"]);
  view.offer = { label: "Review", run: async () => (await site.coach()).review() };
  openFirstGame(site, parameters).catch(report);
  connectControls(site);
  listenForKeys();

  onClick("open-coach", async () => (await site.coach()).toggle());
  onClick("open-puzzles", async () => (await site.puzzles()).toggle());
  onClick("open-history", async () => (await import("../coach/history.js")).showHistory(site));
  onClick("open-menu", async () => (await import("./menu.js")).showMenu(site));
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || isSpokenFor(event)) return;
    import("./paste.js").then(({ showPaste }) => showPaste(site, text)).catch(report);
  });

  const puzzle = parameters.get("puzzle");
  if (puzzle !== null)
    site
      .puzzles()
      .then((room) => room.enter(puzzle || "daily"))
      .catch(report);
  enableOffline((status) => write(byId("offline"), OFFLINE_TEXTS[status]));
}

/**
 * @template T
 * @param {() => Promise<T>} create Tried again the next time if it fails.
 */
function once(create) {
  /** @type {Promise<T> | null} */
  let created = null;
  return () => {
    created ??= create().catch((error) => {
      created = null;
      throw error;
    });
    return created;
  };
}
