/** The box for a game, a link or a grid. */

import { button, make } from "../../dom.js";
import { complaintLine, stackDialog } from "../../widgets/dialog.js";
import { field } from "../../widgets/forms.js";
import { questionBox } from "../../widgets/question.js";
import { say } from "../../words.js";

export { speak } from "../../words.js";

/**
 * @param {import("../host.js").Host} host
 * @param {string} [pasted] What Ctrl+V brought.
 */
export function show({ controller }, pasted = "") {
  const { send } = controller;
  const text = make(
    "textarea",
    { rows: 7, spellcheck: "false", autocapitalize: "off", autofocus: !pasted },
    pasted,
  );
  const open = button(say("open"), () => send({ type: "page.paste.paste", text: text.value }), {
    class: "primary",
    autofocus: !!pasted,
  });
  const question = questionBox(open, send);
  const cancel = () => send({ type: "page.paste.cancel" });
  // Over the editor, so that its discs are still there if this is closed.
  const closed = stackDialog(
    say("paste-game"),
    field(say("paste-label"), text),
    make("p", { class: "small" }, say("paste-help")),
    complaintLine(),
    open,
    question.element,
  );
  cancel();
  closed.addEventListener("abort", cancel);
  text.addEventListener("input", () => open.hidden && cancel());
  controller.watch(({ page }) => question.draw(page?.question), closed);
  if (pasted) send({ type: "page.paste.paste", text: pasted, is_unasked: true });
}
