/** Lists of puzzles and lessons, and the player's progress. */

import { make } from "../../dom.js";
import { actionButton } from "../../widgets/buttons.js";
import { row } from "../../widgets/forms.js";

/** @import { ProgressView, Shelf, ShelfItem } from "../../protocol.js" */
/** @typedef {import("../../widgets/buttons.js").Send} Send */

/**
 * @param {Shelf} shelf
 * @param {Send} send
 */
export function drawShelf({ name, tally, note, is_list, items, fold }, send) {
  const summary = make("summary", {}, name, make("span", { class: "small" }, ` ${tally}`));
  summary.addEventListener("click", (event) => {
    if (!fold) return;
    event.preventDefault();
    send(fold);
  });
  const content = note
    ? make("p", { class: "small" }, note)
    : make(
        "div",
        { class: is_list ? "numbers list" : "numbers" },
        ...(items ?? []).map((item) => drawItem(item, send)),
      );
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

/** @param {ProgressView} progress */
export function drawProgress({ streak, heading, accuracies, caption }) {
  const bars = accuracies.map((percent) => {
    const bar = make("i", { title: `${percent}%` });
    bar.style.height = `${percent}%`;
    return bar;
  });
  return [
    make("h3", {}, streak),
    make("h3", {}, heading),
    bars.length > 0 && make("div", { class: "bars", "aria-hidden": "true" }, ...bars),
    make("p", { class: "small" }, caption),
  ];
}
