/** The puzzle on the board, and the shelves of others. */

import { adoptStyles, button, byId, make, write } from "../../dom.js";
import { actionButton, drawButtons, redraw } from "../../widgets/buttons.js";
import { row } from "../../widgets/forms.js";
import { copyLink } from "../../widgets/sharing.js";
import { say } from "../../words.js";
import css from "./puzzles.css";

/** @import { Shelf, ShelfItem } from "../../protocol.js" */
/** @typedef {import("../../widgets/buttons.js").Send} Send */

/** @param {import("../host.js").Host} host */
export function show({ controller }) {
  const { send } = controller;
  const title = make("h2");
  const note = make("p", { class: "note", role: "status" });
  const actions = make("div", { class: "actions" });
  const shelves = make("div", { class: "shelves" });
  const panel = make(
    "section",
    { id: "puzzles", class: "panel stack", "aria-label": say("puzzles"), hidden: true },
    make("div", { class: "card stack" }, title, note, actions),
    row(
      button(say("next-puzzle"), () => send({ type: "shelves.next_puzzle" }), { class: "primary" }),
      button(say("daily-puzzle"), () => send({ type: "shelves.enter", puzzle: "daily" })),
      button(say("copy-link"), () => copyLink(controller.view?.page?.link)),
    ),
    shelves,
    button(say("back-to-game"), () => send({ type: "shelves.leave" })),
  );
  adoptStyles(document, css);
  byId("side").append(panel);

  /** @type {string | undefined} */
  let shown;
  controller.watch((view) => {
    const puzzles = view.page?.puzzles;
    panel.hidden = !puzzles;
    if (shown !== puzzles?.id) panel.parentElement?.scrollTo(0, 0);
    shown = puzzles?.id;
    if (!puzzles) return;
    write(title, puzzles.title);
    write(note, view.note ?? "");
    drawButtons(actions, view.buttons, send);
    redraw(shelves, puzzles.shelves, (all) =>
      all.map((shelf, index) => drawShelf(shelf, index, send)),
    );
  });
}

/**
 * @param {Shelf} shelf
 * @param {number} index
 * @param {Send} send
 */
function drawShelf({ name, tally, note, items }, index, send) {
  const summary = make("summary", {}, name, make("span", { class: "small" }, ` ${tally}`));
  summary.addEventListener("click", (event) => {
    event.preventDefault();
    send({ type: "shelves.unfold", shelf: index, is_unfolded: !items });
  });
  const content = note
    ? make("p", { class: "small" }, note)
    : make("div", { class: "numbers" }, ...(items ?? []).map((item) => drawItem(item, send)));
  return make("details", { open: !!items }, summary, content);
}

/**
 * @param {ShelfItem} item
 * @param {Send} send
 */
function drawItem({ text, is_solved, is_shown, open, remove }, send) {
  const control = actionButton({ ...open, label: text }, send);
  control.classList.toggle("solved", is_solved);
  control.setAttribute("aria-current", String(is_shown));
  control.setAttribute("aria-label", open.label);
  return remove ? row(control, actionButton(remove, send)) : control;
}
