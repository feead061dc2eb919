/** Other boards: a few by name, and any that can be played. */

import { button, fill, make } from "../../dom.js";
import { actionButton } from "../../widgets/buttons.js";
import { field, row, select } from "../../widgets/forms.js";
import { say } from "../../words.js";

/**
 * @param {import("../../protocol.js").View} view
 * @param {import("../../protocol.js").PageView} page
 * @param {import("../../widgets/buttons.js").Send} send
 */
export function drawBoards({ scene }, { boards, connect }, send) {
  const [columns, rows, line] = [0, 1, 2].map(() => select([], "", offerWhatFits));
  /**
   * The choice stays as near as it can to what it was.
   * @param {HTMLSelectElement} control
   * @param {number[]} numbers
   * @param {number} usual
   */
  function offer(control, numbers, usual) {
    const wanted = Math.min(Number(control.value || usual), Math.max(...numbers));
    fill(
      control,
      ...[...new Set(numbers)].map((value) => make("option", { value }, String(value))),
    );
    control.value = String(wanted);
    return wanted;
  }
  function offerWhatFits() {
    const width = offer(
      columns,
      boards.playable.map(([width]) => width),
      scene.width,
    );
    const ofWidth = boards.playable.filter((board) => board[0] === width);
    const height = offer(
      rows,
      ofWidth.map((board) => board[1]),
      scene.height,
    );
    offer(line, ofWidth.find((board) => board[1] === height)?.slice(2) ?? [], connect);
  }
  offerWhatFits();
  const start = () =>
    send({
      type: "game.match.new_board",
      size: `${columns.value}x${rows.value}`,
      connect: Number(line.value),
    });
  const fields = make(
    "div",
    { class: "fields" },
    field(say("columns"), columns),
    field(say("rows"), rows),
    field(say("line-to-win"), line),
  );
  const choices = make(
    "div",
    { class: "stack" },
    row(...boards.presets.map((preset) => actionButton(preset, send))),
    make("h3", {}, say("custom-size")),
    fields,
    button(say("start-on-board"), start),
  );
  return make("details", {}, make("summary", {}, say("other-boards")), choices);
}
