/** Opening a game, link or grid that someone has pasted. */

import { button, make } from "../dom.js";
import { ask } from "../element/python.js";
import { toast } from "./shell.js";
import { Complaint, field, showDialog } from "./widgets.js";

/** @typedef {import("./site.js").Site} Site */

/**
 * The person takes the side that is to move.
 * @param {Site} site
 * @param {{position: import("../element/python.js").Position, note: string}} found
 */
export async function openFound(site, { position: { moves, size, connect }, note }) {
  await site.match.open({ moves, size, connect, players: { side: null } });
  await site.showGame();
  if (note) toast(note);
}

/**
 * @param {Site} site
 * @param {string} [pasted] Opened at once, if it can be.
 */
export function showPaste(site, pasted = "") {
  const text = make(
    "textarea",
    { rows: 7, spellcheck: "false", autocapitalize: "off", autofocus: true },
    pasted,
  );
  const complaint = new Complaint();
  const open = () =>
    complaint.guard(async () => {
      if (!text.value.trim()) throw new Error("paste or type a game first");
      const request = { text: text.value, ...site.match.board, names: site.view.names };
      await openFound(site, await ask("read_position", request));
    });
  showDialog(
    "Paste a game",
    field("Moves, a link, or a grid", text),
    make(
      "p",
      { class: "small" },
      "Moves like 4453, ddec or 1. d1 d2 2. e1 c1. Or a grid of .XO, 012 or RY, top row first.",
    ),
    complaint.element,
    button("Open", open, { class: "primary" }),
  );
  if (pasted) open();
}
