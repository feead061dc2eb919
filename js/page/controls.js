/** The buttons and choices beside the board. */

import { extent } from "../board/geometry.js";
import { emptyScene } from "../board/scene.js";
import { byId, enable, fill, isEnabled, make, write } from "../dom.js";
import { drawButtons } from "../widgets/buttons.js";
import { LEVELS, say } from "../words.js";

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => isEnabled(byId(id)) && action());
}

/**
 * @param {import("../controller/controller.js").Controller} controller
 * @param {ReturnType<typeof import("./first-paint.js").guessGame>} guess
 */
export function connectControls(controller, guess) {
  const { send } = controller;
  const opponent = /** @type {HTMLSelectElement} */ (byId("opponent"));
  const person = /** @type {HTMLSelectElement} */ (byId("person"));
  const [undo, redo, hint, learn] = ["undo", "redo", "hint", "open-learn"].map(byId);
  const adviceCard = byId("advice-card");
  const [adviceLine, adviceButtons, players] = ["advice", "advice-buttons", "players"].map(byId);
  const [table, controls, puzzles, coach] = ["table", "controls", "open-puzzles", "open-coach"].map(
    byId,
  );
  const levels = Object.entries(LEVELS).map(([value, name]) =>
    make("option", { value }, `${value} · ${name}`),
  );
  fill(opponent, ...levels, make("option", { value: "p" }, say("two-players")));
  fill(
    person,
    make("option", { value: 0 }, say("first")),
    make("option", { value: 1 }, say("second")),
  );
  opponent.value = guess.opponent;
  person.value = String(guess.side);
  shape(table, emptyScene(guess.size));

  /** A view from before a choice has been made must not put the old one back. */
  let choosing = 0;
  /** @param {import("../protocol.js").Action} action */
  async function choose(action) {
    choosing++;
    await send(action);
    choosing--;
    if (controller.view) draw(controller.view);
  }

  onClick("new-game", () => send({ type: "playing.new_game" }));
  onClick("undo", () => send({ type: "playing.undo" }));
  onClick("redo", () => send({ type: "playing.redo" }));
  onClick("hint", () => send({ type: "advice.ask_hint" }));
  opponent.addEventListener("change", () =>
    choose({ type: "playing.choose_opponent", seat: opponent.value }),
  );
  person.addEventListener("change", () =>
    choose({ type: "playing.choose_side", side: Number(person.value) }),
  );

  /** @param {import("../protocol.js").View} view */
  function draw({ page, scene, advice, advice_buttons }) {
    if (!page) return;
    for (const [side, text] of page.sides.entries()) write(person.options[side], text);
    if (choosing === 0) {
      // Even the same value would close a list that is open.
      if (opponent.value !== page.opponent) opponent.value = page.opponent;
      if (person.value !== String(page.side)) person.value = String(page.side);
    }
    person.disabled = !page.can_choose_side;
    enable(undo, page.can_undo);
    enable(redo, page.can_redo);
    enable(hint, page.can_hint);
    write(adviceLine, page.puzzles ? "" : advice);
    drawButtons(adviceButtons, advice_buttons, send);
    adviceCard.classList.toggle("card", advice !== "");
    const panel = page.puzzles ? "puzzles" : page.coach && "coach";
    if (panel) document.body.dataset.panel = panel;
    else delete document.body.dataset.panel;
    document.body.toggleAttribute("data-advice", advice !== "" && !page.puzzles);
    controls.hidden = players.hidden = !!page.puzzles;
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
