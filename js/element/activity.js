/** What a board is being used for: a game here, or a puzzle or an annotated game. */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => Promise<unknown> | void} run
 * @property {() => boolean} [enabled]
 */

/**
 * @typedef {object} Activity
 * @property {Action[]} actions The buttons under the board.
 * @property {Action} again The button on the banner, at the end.
 * @property {() => string} [status] Replaces the usual line, unless it is empty.
 * @property {HTMLElement} [note] Shown under the board.
 * @property {() => void} [refresh] Called whenever the match has changed.
 */

/**
 * @param {import("./match.js").Match} match
 * @returns {Activity}
 */
export function playing(match) {
  const restart = () => match.open({});
  return {
    actions: [
      { label: "Undo", run: () => match.undo(), enabled: () => match.canUndo },
      { label: "Redo", run: () => match.redo(), enabled: () => match.canRedo },
      { label: "New game", run: restart },
    ],
    again: { label: "Rematch", run: restart },
  };
}
