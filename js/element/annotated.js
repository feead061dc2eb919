/** A game to step through, with a note from the host page at any move. */

import { make } from "../dom.js";
import { sharedMoves } from "./python.js";

/**
 * @param {import("./match.js").Match} match
 * @param {import("./view.js").View} view
 * @param {HTMLElement} host Its children with `data-move="3"` are shown after the third move.
 * @param {import("./match.js").Opening} opening
 */
export async function startAnnotated(match, view, host, opening) {
  await match.open({ ...opening, players: { mode: "two" }, rewound: true });
  const game = match.game?.columns ?? [];
  const slot = make("slot");
  const shown = () => match.shown?.columns ?? [];
  const isAstray = () => sharedMoves(shown(), game) < shown().length;
  const hasMore = () => isAstray() || shown().length < game.length;
  const hasBegun = () => shown().length > 0;
  const rewind = () => match.show(() => []);

  view.begin({
    note: make("div", { class: "note", "aria-live": "polite" }, slot),
    actions: [
      { label: "Start", run: rewind, enabled: hasBegun },
      { label: "Back", run: () => match.show((now) => now.slice(0, -1)), enabled: hasBegun },
      {
        label: "Next",
        run: () => match.show((now) => game.slice(0, sharedMoves(now, game) + 1)),
        enabled: hasMore,
      },
      { label: "End", run: () => match.show(() => game), enabled: hasMore },
    ],
    again: { label: "Replay", run: rewind },
    refresh() {
      const notes = host.querySelectorAll(`:scope > [data-move="${shown().length}"]`);
      slot.assign(...(isAstray() ? [] : notes));
    },
    status() {
      if (isAstray() || match.shown?.over) return "";
      return hasBegun() ? `Move ${shown().length} of ${game.length}` : "The start of the game";
    },
  });
}
