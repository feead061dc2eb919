/** The game's moves and its variations, to click and to step through. */

import { button, make } from "../../dom.js";
import { redraw } from "../../widgets/buttons.js";
import { say } from "../../words.js";

/** @typedef {import("../../protocol.js").ListedMove} ListedMove */
/** @typedef {import("../../widgets/buttons.js").Send} Send */

/**
 * @param {HTMLElement} list
 * @param {ListedMove[][]} lines
 * @param {Send} send
 */
export function drawMoves(list, lines, send) {
  redraw(list, lines, () =>
    lines.map((moves, index) =>
      moves.length === 0
        ? make("p", { class: "small" }, say("no-moves"))
        : make(
            "div",
            {
              class: index ? "line variation" : "line",
              role: "group",
              "aria-label": say(index ? "variation" : "the-game"),
            },
            ...moves.map((move) => moveButton(move, send)),
          ),
    ),
  );
  // Tab stops once in the list, and the arrow keys move through it.
  const stop = list.querySelector('[aria-current="true"]') ?? list.querySelector("button");
  if (!(stop instanceof HTMLElement) || stop.tabIndex === 0) return;
  stop.tabIndex = 0;
  if (list.contains(document.activeElement)) stop.focus({ preventScroll: true });
}

/**
 * @param {ListedMove} move
 * @param {Send} send
 */
function moveButton({ number, column, player, sign, label, is_shown, action }, send) {
  const control = button(make("small", { "data-text": number }), () => send(action), {
    tabindex: -1,
    title: label,
    "aria-current": String(is_shown),
    "aria-label": label,
  });
  control.append(make("b", { class: `disc player-${player}`, "data-text": column + 1 }));
  if (sign) control.append(make("em", { "data-text": sign }));
  return control;
}
