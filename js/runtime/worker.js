/** The worker: starts Python, then passes messages between it and the page. */

import { bootPython } from "./boot.js";
import { fetchAsset } from "./download.js";

/** @import { FromWorker, Status, ToWorker } from "./protocol.js" */

/** How long Python works before the worker looks for messages again. */
const TURN_MS = 4;

/** @param {FromWorker} message */
const send = (message) => postMessage(message);

/** @param {Partial<Status>} changes */
const report = (changes) => send({ type: "status", changes });

/** @param {unknown} error */
const lastLine = (error) =>
  String(Object(error).message ?? error)
    .trim()
    .replace(/^.*\n/s, "");

async function main() {
  if (typeof WebAssembly !== "object") throw new Error("This browser has WebAssembly turned off.");
  // After a failure the browser's cache may hold the damaged file.
  const cache = self.name === "retry" ? "reload" : "default";
  const pyodide = await bootPython(cache, (progress) => report({ progress }));
  Object.assign(self, { pyodide }); // For the browser's console and for the benchmarks.

  const python = pyodide.pyimport("connect4.web.startup");
  const engine = JSON.parse(python.compile_search());
  const { dispatcher } = python;

  // A message to ourselves lets the page's messages in, without a timer's 4 ms wait.
  const turns = new MessageChannel();
  let scheduled = false;
  function schedule() {
    if (scheduled || !dispatcher.busy()) return;
    scheduled = true;
    turns.port2.postMessage(null);
  }
  function work() {
    scheduled = false;
    const end = performance.now() + TURN_MS;
    while (dispatcher.busy() && performance.now() < end) {
      const json = dispatcher.step();
      if (json) send({ type: "reply", json });
    }
    schedule();
  }

  /** @param {RequestCache} cache */
  async function fetchBook(cache) {
    let problem;
    try {
      if (!PYTHON_ASSETS.book) throw new Error("This site was built without one.");
      const response = await fetchAsset(PYTHON_ASSETS.book, cache);
      const data = pyodide.toPy(new Uint8Array(await response.arrayBuffer()));
      problem = python.install_book(data);
      data.destroy();
    } catch (error) {
      problem = `The opening book is missing. ${lastLine(error)}`;
    }
    report({ book: problem ? "failed" : "ready", bookProblem: problem ?? null });
  }

  /** @param {ToWorker} message */
  function receive(message) {
    if (message.type === "start") dispatcher.start(message.id, message.name, message.args);
    else if (message.type === "cancel") dispatcher.cancel(message.id);
    else if (message.type === "fetch-book") fetchBook("reload");
    else send({ type: "pong" });
    schedule();
  }

  turns.port1.onmessage = work;
  self.onmessage = ({ data }) => receive(data);
  report({ phase: "ready", progress: 1, ...engine });
  fetchBook(cache);
}

main().catch((error) => {
  console.error(error);
  report({ phase: "failed", error: lastLine(error) });
});
