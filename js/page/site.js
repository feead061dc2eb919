/** Puts the page together. All but the game itself is loaded when it is first wanted. */

import { Controller } from "../controller/controller.js";
import { button, byId, fill } from "../dom.js";
import { defineElement } from "../element/element.js";
import { enableOffline } from "../runtime/offline.js";
import { askToLast, storageEvents } from "../storage.js";
import { closeDialog, complain, toast } from "../widgets/dialog.js";
import { download, share } from "../widgets/sharing.js";
import { guardTaps } from "../widgets/taps.js";
import { say } from "../words.js";
import { updateAddress } from "./address.js";
import { connectControls, onClick } from "./controls.js";
import { keepFocus } from "./focus.js";
import { guessGame } from "./guess.js";
import { isSpokenFor, listenForKeys } from "./keys.js";
import { connectPanels, relays } from "./panels.js";
import { connectPlayers } from "./players.js";
import { Preferences } from "./preferences.js";

/**
 * @param {HTMLElement} element
 * @param {Record<string, string>} parameters
 * @param {import("../runtime/languages.js").Language} language
 */
export function startSite(element, parameters, language) {
  storageEvents.addEventListener("unsaved", () => toast(say("unsaved")), { once: true });
  const guess = guessGame(parameters);
  const controller = new Controller();
  controller.glimpse = guess.glimpse;
  controller.language = Promise.resolve(language);
  const has_relays = relays.length > 0;
  controller.send({ type: "page.site.visit", parameters, fragment: location.hash, has_relays });
  addEventListener("hashchange", ({ newURL }) =>
    controller.send({ type: "page.site.follow_fragment", fragment: new URL(newURL).hash }),
  );
  controller.watch(({ page }) => page && updateAddress(page.address));
  controller.onEffect(carryOut);
  controller.onEffect((effect) => {
    if (effect.type === "share") share(effect, () => effect.after && controller.send(effect.after));
  });

  const preferences = new Preferences(element, parameters);
  defineElement((board) => (board === element ? controller : null));
  connectControls(controller, guess.glimpse.size);
  listenForKeys(controller, element);
  const open = connectPanels(controller, preferences);
  connectPlayers(controller, guess, open);
  guardTaps(window);
  keepFocus(element);

  /** @param {import("../protocol.js").Action} action */
  function sendOnceLoaded(action) {
    if (!controller.view) toast(say("opens-later"));
    controller.send(action);
  }
  const page = () => controller.view?.page;
  onClick("open-coach", () =>
    sendOnceLoaded({ type: "analysis.coach.open_coach", is_open: !page()?.coach }),
  );
  /** @type {(room: string, type: "practice.collection.enter" | "practice.learn.enter") => void} */
  const toggleRoom = (room, type) =>
    sendOnceLoaded({ type: page()?.puzzles?.room === room ? "practice.attempt.leave" : type });
  onClick("open-puzzles", () => toggleRoom("puzzles", "practice.collection.enter"));
  onClick("open-learn", () => toggleRoom("learn", "practice.learn.enter"));
  onClick("open-history", () => open("history"));
  onClick("open-menu", () => open("menu"));
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isSpokenFor(event)) open("paste", text);
  });
  enableOffline(showOffline);
}

/** @type {Parameters<typeof enableOffline>[0]} */
function showOffline(status, retry) {
  const line = byId("offline");
  if (status === "updated")
    fill(
      line,
      button(say("offline-updated"), () => location.reload()),
    );
  else if (status === "failed") fill(line, say("offline-failed"), button(say("try-again"), retry));
  else fill(line, status === "unavailable" ? "" : say(`offline-${status}`));
}

/** @param {import("../protocol.js").Effect} effect */
function carryOut(effect) {
  if (effect.type === "news") toast(effect.text);
  else if (effect.type === "complaint") complain(effect.text);
  else if (effect.type === "persist") askToLast();
  else if (effect.type === "close-dialog") closeDialog();
  else if (effect.type === "download")
    download(new Blob([effect.text], { type: "application/json" }), effect.name);
}
