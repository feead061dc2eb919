/** The buttons and the advice beside the board. */

import { extent } from "../board/geometry.js";
import { emptyScene } from "../board/scene.js";
import { byId, enable, isEnabled, write } from "../dom.js";
import { drawButtons } from "../widgets/buttons.js";

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => isEnabled(byId(id)) && action());
}

/**
 * @param {import("../controller/controller.js").Controller} controller
 * @param {string} size Of the board, until there is a game.
 */
export function connectControls(controller, size) {
  const { send } = controller;
  const [undo, redo, hint, newGame] = ["undo", "redo", "hint", "new-game"].map(byId);
  const [adviceCard, adviceLine, adviceButtons] = ["advice-card", "advice", "advice-buttons"].map(
    byId,
  );
  const [notice, noticeLine, noticeButtons] = ["notice", "notice-text", "notice-buttons"].map(byId);
  const [table, players] = ["table", "players"].map(byId);
  const [learn, puzzles, coach] = ["open-learn", "open-puzzles", "open-coach"].map(byId);
  shape(table, emptyScene(size));

  onClick("new-game", () => send({ type: "game.play.new_game" }));
  onClick("undo", () => send({ type: "game.play.undo" }));
  onClick("redo", () => send({ type: "game.play.redo" }));
  onClick("hint", () => send({ type: "analysis.hints.ask_hint" }));

  /** @param {import("../protocol.js").View} view */
  function draw({ page, scene, banner, advice, advice_buttons }) {
    if (!page) return;
    const { text = "", buttons = [] } = (advice === "" && page.notice) || {};
    if (text && text !== noticeLine.textContent) byId("panels").scrollTop = 0;
    notice.classList.toggle("card", text !== "" || buttons.length > 0);
    write(noticeLine, text);
    drawButtons(noticeButtons, buttons, send);
    enable(undo, page.can_undo);
    redo.hidden = !page.can_redo;
    // At the end of a game, the notice has the ways on.
    hint.hidden = newGame.hidden = !!banner && buttons.length > 0;
    enable(hint, page.can_hint);
    write(adviceLine, page.puzzles ? "" : advice);
    drawButtons(adviceButtons, advice_buttons, send);
    adviceCard.classList.toggle("card", advice !== "");
    const panel = page.puzzles ? "puzzles" : page.coach && "coach";
    if (panel) document.body.dataset.panel = panel;
    else delete document.body.dataset.panel;
    document.body.toggleAttribute("data-advice", advice !== "" && !page.puzzles);
    document.body.toggleAttribute("data-banner", !!banner?.buttons.length);
    players.hidden = !!panel;
    puzzles.setAttribute("aria-pressed", String(page.puzzles?.room === "puzzles"));
    learn.setAttribute("aria-pressed", String(page.puzzles?.room === "learn"));
    coach.setAttribute("aria-expanded", String(!!page.coach));
    shape(table, scene);
  }
  controller.watch(draw);
}

/**
 * @param {HTMLElement} table
 * @param {import("../protocol.js").Scene} scene
 */
function shape(table, scene) {
  const { width, height } = extent(scene);
  table.style.setProperty("--shape", String(width / height));
}
