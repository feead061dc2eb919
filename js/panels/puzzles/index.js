/** Beside a puzzle, a lesson or the trial of a plan: what to do, and what else there is. */

import { adoptStyles, button, byId, make, write } from "../../dom.js";
import { drawButtons, redraw } from "../../widgets/buttons.js";
import { row, select } from "../../widgets/forms.js";
import { copyLink } from "../../widgets/sharing.js";
import { say } from "../../words.js";
import css from "./puzzles.css";
import { drawProgress, drawShelf } from "./shelves.js";

export { speak } from "../../words.js";

/** @param {import("../host.js").Host} host */
export function show({ controller }) {
  const { send } = controller;
  const title = make("h2", { id: "task-title" });
  const text = make("p", { class: "text" });
  const note = make("p", { class: "note", role: "status" });
  const actions = make("div", { class: "actions" });
  const tools = make("span", { class: "tools" });
  const copy = button(say("copy-link"), () => copyLink(controller.view?.page?.link));
  const filter = make("span", { class: "tools" });
  const shelves = make("div", { class: "shelves" });
  const progress = make("div", { class: "progress stack" });
  const panel = make(
    "section",
    { id: "puzzles", class: "panel stack", "aria-labelledby": title.id, hidden: true },
    make("div", { class: "card stack" }, title, text, note, actions),
    row(tools, filter, copy),
    shelves,
    progress,
    button(say("back-to-game"), () => send({ type: "practice.attempt.leave" })),
  );
  adoptStyles(document, css);
  byId("panels").append(panel);

  /** @type {string | undefined} */
  let shown;
  controller.watch((view) => {
    const room = view.page?.puzzles;
    const [isNew, hasNews] = [shown !== room?.id, note.textContent !== view.note];
    panel.hidden = !room;
    shown = room?.id;
    if (isNew) panel.parentElement?.scrollTo(0, 0);
    if (!room) return;
    panel.dataset.room = room.room;
    copy.hidden = room.room !== "puzzles";
    write(title, room.title);
    write(text, room.text);
    write(note, view.note ?? "");
    drawButtons(actions, view.buttons, send);
    drawButtons(tools, room.tools, send);
    redraw(filter, room.filter, (data) => (data ? [drawFilter(data, send)] : []));
    redraw(shelves, room.shelves, (all) => all.map((shelf) => drawShelf(shelf, send)));
    redraw(progress, room.progress, (data) => (data ? drawProgress(data) : []));
    if (hasNews && !isNew) {
      // Both if there is room, and else the words.
      for (const part of [actions, note]) part.scrollIntoView({ block: "nearest" });
    }
  });
}

/**
 * @param {import("../../protocol.js").Filter} filter
 * @param {import("../../widgets/buttons.js").Send} send
 */
function drawFilter({ label, options, chosen }, send) {
  const control = select(/** @type {[string, string][]} */ (options), chosen, (name) =>
    send({ type: "practice.collection.choose", name }),
  );
  control.setAttribute("aria-label", label);
  return control;
}
