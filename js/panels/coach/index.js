/** The coach's panel: analysis, the moves and their variations, and the review. */

import { adoptStyles, button, byId, enable, make, write } from "../../dom.js";
import { drawButtons } from "../../widgets/buttons.js";
import { row, select, toggle } from "../../widgets/forms.js";
import { levels, say } from "../../words.js";
import css from "./coach.css";
import { drawMoves } from "./move-list.js";
import { ReviewPanel } from "./review.js";

export { speak } from "../../words.js";

/** What the buttons that step through the moves show. The middle one has words. */
const SIGNS = ["«", "‹", "", "›", "»"];

/** @param {import("../host.js").Host} host */
export function show({ controller, preferences, open }) {
  const { send } = controller;
  const steps = make("div", { class: "row steps" });
  const tools = make("span", { class: "tools" });
  const moves = make("div", { class: "moves card", role: "group", "aria-label": say("moves") });
  const review = new ReviewPanel(send);
  const level = select(
    levels().map(([value, level]) => [value, say("against", { level })]),
    controller.view?.page?.coach?.level ?? "",
  );
  level.setAttribute("aria-label", say("level-from-here"));
  const playOn = button(say("play-from-here"), () =>
    send({ type: "analysis.coach.play_from_here", level: level.value }),
  );
  const legend = make("p", { class: "small" });
  const switches = /** @type {const} */ (["analysis", "threats"]).map((name) =>
    toggle(say(name), preferences.values[name], (isOn) => preferences.set({ [name]: isOn })),
  );
  const panel = make(
    "section",
    { id: "coach", class: "panel stack", "aria-label": say("coach"), hidden: true },
    steps,
    row(
      tools,
      button(say("set-up"), () => open("editor")),
    ),
    review.element,
    moves,
    review.mistakes,
    row(...switches),
    legend,
    row(playOn, level),
  );
  adoptStyles(document, css);
  byId("panels").prepend(panel);

  controller.watch(({ page }) => {
    const coach = page?.coach;
    panel.hidden = !coach;
    if (!coach) return;
    drawButtons(
      steps,
      coach.steps.map((step, index) => ({ ...step, label: SIGNS[index] || step.label })),
      send,
    );
    for (const [index, { label, enabled }] of coach.steps.entries()) {
      const control = steps.children[index];
      if (SIGNS[index])
        for (const name of ["aria-label", "title"]) control.setAttribute(name, label);
      else control.classList.toggle("primary", enabled);
    }
    drawButtons(tools, coach.tools, send);
    tools.firstElementChild?.classList.toggle("primary", !coach.review);
    drawMoves(moves, coach.lines, send);
    review.draw(coach.review);
    enable(playOn, coach.can_play_on);
    write(legend, coach.legend);
  });
}
