/** The players' names. */

import { make } from "../../dom.js";
import { showDialog } from "../../widgets/dialog.js";
import { field } from "../../widgets/forms.js";
import { say } from "../../words.js";

export { speak } from "../../words.js";

/** @param {import("../host.js").Host} host */
export function show({ controller: { view, send } }) {
  const { names = [], name_labels = [] } = view?.page?.players ?? {};
  const inputs = names.map((value, index) =>
    make("input", { type: "text", value, maxlength: 16, autofocus: index === 0 }),
  );
  const form = make(
    "form",
    { class: "stack" },
    ...inputs.map((input, index) => field(name_labels[index], input)),
    make("button", { class: "primary" }, say("save")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ type: "match.rename", names: inputs.map((input) => input.value) });
  });
  showDialog(say("names"), form);
}
