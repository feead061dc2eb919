/** The buttons and choices beside the board. */

import { extent } from "../board/geometry.js";
import { enable, fill, isEnabled, make, write } from "../dom.js";
import { LEVELS } from "../element/settings.js";
import { byId, report } from "./shell.js";

/**
 * @param {string} id
 * @param {() => Promise<unknown>} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => isEnabled(byId(id)) && action().catch(report));
}

/** @param {import("./site.js").Site} site */
export function connectControls({ match, view, preferences }) {
  const opponent = /** @type {HTMLSelectElement} */ (byId("opponent"));
  const person = /** @type {HTMLSelectElement} */ (byId("person"));
  const levels = LEVELS.map((name, index) =>
    make("option", { value: index + 1 }, `${index + 1} · ${name}`),
  );
  fill(opponent, ...levels, make("option", { value: "two" }, "Two players"));
  fill(person, make("option", { value: 0 }), make("option", { value: 1 }));
  /** @type {unknown} */
  let advised = null;

  onClick("new-game", () => match.open({}));
  onClick("undo", () => match.undo());
  onClick("redo", () => match.redo());
  onClick("hint", async () => {
    advised = match.shown;
    write(byId("advice"), "Looking…");
    const { showHint } = await import("../element/advice.js");
    const text = await showHint(match, view);
    if (text) write(byId("advice"), text);
  });
  opponent.addEventListener("change", () => {
    const { value } = opponent;
    match.configure(value === "two" ? { mode: "two" } : { mode: "ai", level: Number(value) });
  });
  person.addEventListener("change", () => {
    const players = { side: Number(person.value) };
    const { game } = match;
    // In the middle of a game the sides are swapped; before or after one, the next is meant.
    if (game && (game.over || game.columns.length < 2)) match.open({ players }).catch(report);
    else match.configure(players);
  });

  function refresh() {
    const { players, shown } = match;
    opponent.value = players.mode === "two" ? "two" : String(players.level);
    write(person.options[0], `${view.names[0]} (1st)`);
    write(person.options[1], `${view.names[1]} (2nd)`);
    person.value = String(match.person ?? players.side ?? 0);
    person.disabled = players.mode === "two";
    enable(byId("undo"), match.canUndo);
    enable(byId("redo"), match.canRedo);
    enable(byId("hint"), !!shown && !shown.over && !match.isComputersTurn);
    const { width, height } = extent(view.board.scene);
    byId("table").style.setProperty("--shape", String(width / height));
    if (shown !== advised) write(byId("advice"), "");
  }
  match.addEventListener("change", refresh);
  preferences.addEventListener("change", refresh);
  refresh();
}
