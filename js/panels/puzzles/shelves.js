/** The list of lessons, the map of the repertoire, and the player's progress. */

import { make } from "../../dom.js";
import { actionButton } from "../../widgets/buttons.js";

/** @import { ProgressView, Shelf, ShelfItem } from "../../protocol.js" */
/** @typedef {import("../../widgets/buttons.js").Send} Send */

/**
 * @param {Shelf} shelf
 * @param {Send} send
 */
export function drawShelf({ name, tally, items, fold }, send) {
  const summary = make("summary", {}, name, make("span", { class: "small" }, ` ${tally}`));
  summary.addEventListener("click", (event) => {
    event.preventDefault();
    send(fold);
  });
  const drawn = (items ?? []).map((item) => drawItem(item, send));
  const content = make("div", { class: items?.[0]?.picture ? "items tiles" : "items" }, ...drawn);
  return make("details", { open: !!items }, summary, content);
}

/**
 * @param {ShelfItem} item
 * @param {Send} send
 */
function drawItem({ text, picture, is_solved, is_shown, open }, send) {
  const control = actionButton({ ...open, label: text }, send);
  control.classList.toggle("solved", is_solved);
  control.setAttribute("aria-current", String(is_shown));
  control.setAttribute("aria-label", open.label);
  if (picture) control.prepend(drawPicture(picture));
  return control;
}

/** @param {number[]} columns */
function drawPicture(columns) {
  const discs = columns.map((column, ply) => {
    const below = columns.slice(0, ply).filter((each) => each === column).length;
    const disc = make("i");
    disc.style.gridArea = `${-2 - below} / ${column + 1}`;
    return disc;
  });
  return make("span", { class: "picture" }, ...discs);
}

/** @param {ProgressView} progress */
export function drawProgress({ streak, heading, accuracies, caption }) {
  const bars = accuracies.map((percent) => {
    const bar = make("i", { class: "accuracy-bar", title: `${percent}%` });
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
