/** The chooser: a level and who starts, or a way to play a person. */

import { adoptStyles, button, make, write } from "../../dom.js";
import { showDialog } from "../../widgets/dialog.js";
import { face } from "../../widgets/faces.js";
import { levels, say } from "../../words.js";
import css from "./opponents.css";

export { speak } from "../../words.js";

adoptStyles(document, css);

/** @param {import("../host.js").Host} host */
export function show({ controller, open }) {
  const { send } = controller;
  /** @param {[string, string]} opponent */
  function choice([seat, name]) {
    const control = button(face(seat), () => {
      highlight(seat); // Python may still be loading.
      if (seat === "friend") send({ type: "friends.lobby.ask" });
      else send({ type: "game.match.choose_opponent", name: seat });
    });
    const [style, record] = [make("small"), make("i")];
    control.append(make("span", {}, name), style, record);
    return { seat, control, style, record };
  }
  /** @param {string} chosen */
  function highlight(chosen) {
    for (const { seat, control } of [...ladder, ...people])
      control.setAttribute("aria-pressed", String(seat === chosen));
  }
  const ladder = levels().map(choice);
  const people = [choice(["person", say("two-players")]), choice(["friend", say("a-friend")])];
  const sides = [say("go-first"), say("go-second")].map((label, side) =>
    button(label, () => send({ type: "game.match.choose_side", side })),
  );
  const starts = make(
    "div",
    { class: "fields", role: "group", "aria-label": say("who-starts") },
    ...sides,
  );
  const about = make("p", { class: "small", id: "about" });
  const names = button(say("names"), () => open("names"), { hidden: true });
  const reset = button(say("reset-score"), () => send({ type: "game.match.reset_score" }), {
    hidden: true,
  });
  const closed = showDialog(
    say("opponent"),
    make("div", { id: "people" }, ...people.map(({ control }) => control)),
    make("div", { id: "ladder" }, ...ladder.map(({ control }) => control)),
    starts,
    about,
    make("div", { class: "row" }, names, reset),
  );
  about.closest("dialog")?.classList.add("chooser");

  controller.watch(({ page }) => {
    if (!page) return;
    const { players } = page;
    highlight(players.opponent);
    for (const { seat, control, style, record } of ladder) {
      const rung = players.rungs[seat];
      control.classList.toggle("beaten", rung.is_beaten);
      write(style, rung.style);
      write(record, rung.record);
    }
    starts.hidden = players.side === null;
    for (const [side, control] of sides.entries())
      control.setAttribute("aria-pressed", String(side === players.side));
    write(about, players.about);
    names.hidden = !players.naming;
    reset.hidden = !players.has_score;
  }, closed);
}
