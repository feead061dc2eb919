/** A question that the model has for the player, inside a dialog. */

import { make, write } from "../dom.js";
import { drawButtons } from "./buttons.js";
import { row } from "./forms.js";

/**
 * @param {HTMLElement} trigger The button that leads to it, and whose place it takes.
 * @param {import("./buttons.js").Send} send
 */
export function questionBox(trigger, send) {
  const [text, answers] = [make("h3"), row()];
  const element = make(
    "div",
    { class: "stack question", role: "group", tabindex: -1, hidden: true },
    text,
    answers,
  );
  /** @param {import("../protocol.js").Banner | null | undefined} question */
  function draw(question) {
    const isNew = element.hidden && !!question;
    element.hidden = !question;
    trigger.hidden = !!question;
    write(text, question?.text ?? "");
    element.setAttribute("aria-label", question?.text ?? "");
    drawButtons(answers, question?.buttons ?? [], send);
    if (isNew) element.focus();
  }
  return { element, draw };
}
