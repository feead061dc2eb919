/** Copying a position from a real board, disc by disc. */

import { standaloneBoard } from "../../board/standalone.js";
import { adoptStyles, button, make, write } from "../../dom.js";
import { drawButtons } from "../../widgets/buttons.js";
import { complaintLine, showDialog } from "../../widgets/dialog.js";
import { row } from "../../widgets/forms.js";
import { questionBox } from "../../widgets/question.js";
import { say } from "../../words.js";
import css from "./editor.css";

export { speak } from "../../words.js";

adoptStyles(document, css);

/** @param {import("../host.js").Host} host */
export function show({ controller, preferences, open }) {
  const { send } = controller;
  const { board, host } = standaloneBoard(preferences.values.discs, (column) =>
    send({ type: "page.setup.touch", column }),
  );
  host.className = "editor";
  const brushes = row();
  const count = make("p", { class: "small", role: "status" });
  const use = button(say("use-position"), () => send({ type: "page.setup.use" }), {
    class: "primary",
  });
  const question = questionBox(use, send);
  const tools = make(
    "div",
    { class: "stack" },
    brushes,
    count,
    row(
      button(say("clear"), () => send({ type: "page.setup.clear" })),
      button(say("swap-colours"), () => send({ type: "page.setup.swap" })),
      button(say("paste-grid"), () => open("paste")),
    ),
    complaintLine(),
    use,
    question.element,
  );
  const closed = showDialog(say("set-up-title"), make("div", { class: "set-up" }, host, tools));
  host.closest("dialog")?.classList.add("wide");
  closed.addEventListener("abort", () => {
    board.disconnect();
    send({ type: "page.setup.close" });
  });
  send({ type: "page.setup.begin" });
  board.connect();

  controller.watch(({ page }) => {
    if (!page?.editor) return;
    board.show(page.editor.scene);
    drawButtons(brushes, page.editor.brushes, send);
    for (const [index, brush] of [...brushes.children].entries()) {
      brush.setAttribute("aria-pressed", String(index === page.editor.brush));
    }
    question.draw(page.question);
    write(count, page.editor.text);
  }, closed);
}
