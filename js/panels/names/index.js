/** The players' names. */

import { make } from "../../dom.js";
import { showDialog } from "../../widgets/dialog.js";
import { field } from "../../widgets/forms.js";
import { say } from "../../words.js";

export { speak } from "../../words.js";

/** @param {import("../host.js").Host} host */
export function show({ controller: { view, send } }) {
  const { names = [], labels = [], is_with_friend } = view?.page?.players.naming ?? {};
  const inputs = names.map((value, index) =>
    make("input", { type: "text", value, maxlength: 16, autofocus: index === 0 }),
  );
  const form = make(
    "form",
    { class: "stack" },
    ...inputs.map((input, index) => field(labels[index], input)),
    make("button", { class: "primary" }, say("save")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const type = is_with_friend ? "friends.exchange.rename" : "game.match.rename";
    send({ type, names: inputs.map((input) => input.value) });
  });
  showDialog(say("names"), form);
}
