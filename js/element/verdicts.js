/** What each column leads to, over the columns. */

import { make } from "../dom.js";
import { redraw } from "../widgets/buttons.js";

/**
 * @param {HTMLElement} list
 * @param {import("../protocol.js").ColumnLabel[] | null} labels
 */
export function drawVerdicts(list, labels) {
  list.hidden = !labels;
  list.classList.toggle("wordy", !!labels?.some(({ heading }) => heading.length > 4));
  redraw(list, labels ?? [], (labels) =>
    labels.map(({ outcome, is_best, heading, detail, brief, spoken }) =>
      make(
        "li",
        { class: is_best ? `${outcome} best` : outcome },
        make("span", { class: "unseen" }, spoken),
        make("b", { "aria-hidden": "true", "data-text": heading }),
        make("span", { "aria-hidden": "true", "data-text": detail }),
        make("i", { "aria-hidden": "true", "data-text": brief }),
      ),
    ),
  );
}
