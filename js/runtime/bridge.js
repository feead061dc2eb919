/** Lets the page around an iframe drive its board by postMessage: see docs/embedding.md. */

const EVENTS = ["ready", "move", "gameover", "error"];
const METHODS = ["play", "undo", "redo", "reset", "analyse"];

/** @param {HTMLElement & Record<string, any>} board A `<connect-four>`. */
export function bridgeToParent(board) {
  if (parent === window) return;

  // Any site may embed the board, and a game is no secret, so every origin may listen.
  /** @param {object} message */
  const send = (message) => parent.postMessage({ connectFour: 1, ...message }, "*");

  for (const event of EVENTS) {
    board.addEventListener(event, (/** @type {any} */ { detail }) => send({ event, detail }));
  }

  /**
   * @param {any} method
   * @param {unknown} args
   */
  function call(method, args) {
    if (method === "moves") return board.moves;
    if (!METHODS.includes(method)) {
      throw new TypeError(`no method "${method}": use ${METHODS.join(", ")} or moves`);
    }
    if (!Array.isArray(args)) throw new TypeError("args must be a list, like [4]");
    return board[method](...args);
  }

  addEventListener("message", async ({ source, data }) => {
    if (source !== parent || data?.connectFour !== 1) return;
    const { id, method, args = [] } = data;
    try {
      send({ id, result: (await call(method, args)) ?? null });
    } catch (error) {
      send({ id, error: error instanceof Error ? error.message : String(error) });
    }
  });
}
