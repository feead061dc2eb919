/** Copying a position from a real board, disc by disc. Python then finds a game that leads to it. */

import { BOARD_STYLE, Board } from "../board/board.js";
import { EMPTY_SCENE } from "../board/scene.js";
import { button, make, range, write } from "../dom.js";
import { ask } from "../element/python.js";
import { openFound, showPaste } from "../page/paste.js";
import { Complaint, row, showDialog } from "../page/widgets.js";

/** @param {import("../page/site.js").Site} site */
export function showSetUp(site) {
  const { names } = site.view;
  const { width, height, discs: given } = site.view.board.scene;
  let discs = given;
  /** @type {number | null} Whose discs a click drops; null takes the top one out. */
  let brush = 0;

  const board = new Board((column) => {
    const stack = discs.filter((disc) => disc.column === column);
    if (brush === null) show(discs.filter((disc) => disc !== stack.at(-1)));
    else if (stack.length < height) show([...discs, { column, row: stack.length, player: brush }]);
  });
  const count = make("p", { class: "small", role: "status" });
  const complaint = new Complaint();
  const brushes = [0, 1, null].map((player) => ({
    player,
    control: button(player === null ? "Remove" : names[player], () => {
      brush = player;
      show(discs);
    }),
  }));

  /** @param {typeof discs} next */
  function show(next) {
    discs = next;
    board.show({ ...EMPTY_SCENE, width, height, discs, hand: brush }, names);
    for (const { player, control } of brushes)
      control.setAttribute("aria-pressed", String(player === brush));
    const totals = names.map(
      (name, player) => `${name}: ${discs.filter((disc) => disc.player === player).length}`,
    );
    write(count, `Pick a colour, then the columns. ${totals.join(", ")}.`);
  }

  async function use() {
    const rows = range(height).map(() => Array(width).fill(null));
    for (const disc of discs) rows[height - 1 - disc.row][disc.column] = disc.player;
    const { connect } = site.match.board;
    await openFound(site, await ask("set_up", { rows, connect, names }));
  }

  const host = make("div", { class: "editor", discs: site.preferences.values.discs });
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [BOARD_STYLE];
  root.append(board.element);
  const tools = make(
    "div",
    { class: "stack" },
    row(...brushes.map(({ control }) => control)),
    count,
    row(
      button("Clear", () => show([])),
      button("Swap colours", () =>
        show(discs.map((disc) => ({ ...disc, player: 1 - disc.player }))),
      ),
      button("Paste a grid", () => showPaste(site)),
    ),
    complaint.element,
    button("Use this position", () => complaint.guard(use), { class: "primary" }),
  );
  const dialog = showDialog("Set up a position", make("div", { class: "set-up" }, host, tools));
  dialog.addEventListener("close", () => board.disconnect());
  show(discs);
  board.connect();
}
