/** The box for a game, a link or a grid. */

import { button, make } from "../../dom.js";
import { complaintLine, showDialog } from "../../widgets/dialog.js";
import { field } from "../../widgets/forms.js";
import { say } from "../../words.js";

/**
 * @param {import("../host.js").Host} host
 * @param {string} [pasted] What Ctrl+V brought.
 */
export function show({ controller: { send } }, pasted = "") {
  const text = make(
    "textarea",
    { rows: 7, spellcheck: "false", autocapitalize: "off", autofocus: !pasted },
    pasted,
  );
  const closed = showDialog(
    say("paste-game"),
    field(say("paste-label"), text),
    make("p", { class: "small" }, say("paste-help")),
    complaintLine(),
    button(say("open"), () => send({ type: "pasting.paste", text: text.value }), {
      class: "primary",
      autofocus: !!pasted,
    }),
  );
  closed.addEventListener("abort", () => send({ type: "pasting.cancel" }));
  if (pasted) send({ type: "pasting.paste", text: pasted, is_unasked: true });
}
