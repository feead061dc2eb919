/** The worker: starts Python, then passes messages between it and the page. */

import { say, speak } from "../words.js";
import { bootPython, downloadParts } from "./boot.js";
import { fetchAsset } from "./download.js";
import { findSnapshot, saveSnapshot } from "./snapshot.js";

/** @import { FromWorker, Occasion, Status, ToWorker } from "./protocol.js" */

/** How long Python works before the worker looks for messages again. */
const TURN_MS = 4;

/** Unpacking the book takes a moment, so the first position is answered before it. */
const BOOK_DELAY_MS = 100;

/** Perfect and the coach wait for the book, but not for ever. */
const BOOK_PATIENCE_MS = 60_000;

const STARTUP = "connect4.web.startup";

/** @param {FromWorker} message */
const send = (message) => postMessage(message);

/** @param {Partial<Status>} changes */
const report = (changes) => send({ type: "status", changes });

/** @param {unknown} error */
const lastLine = (error) =>
  String(Object(error).message ?? error)
    .trim()
    .replace(/^.*\n/s, "");

// After a failed load the browser's cache may be to blame, and after a crash the snapshot.
const occasion = /** @type {Occasion} */ (self.name || "start");
const cache = occasion === "retry" ? "reload" : "default";

let mayStore = false;
/** @param {MessageEvent<ToWorker>} event Until Python is ready, only these two are sent. */
self.onmessage = ({ data }) => {
  if (data.type === "speak") speak(data.entries);
  mayStore ||= data.type === "may-store";
};

async function startPython() {
  /** @param {number} progress */
  const onProgress = (progress) => report({ progress });
  const snapshot = occasion === "start" && (await findSnapshot());
  if (snapshot) {
    try {
      onProgress(1);
      return await bootPython(cache, snapshot);
    } catch (error) {
      console.warn("Python could not resume, and starts afresh:", error);
    }
  }
  const parts = downloadParts(cache, onProgress);
  const pyodide = await bootPython(cache, parts);
  pyodide.pyimport(STARTUP).prepare(mayStore);
  if (mayStore) saveSnapshot(pyodide, parts);
  return pyodide;
}

async function main() {
  if (typeof WebAssembly !== "object") throw new Error(say("no-webassembly"));
  const pyodide = await startPython();
  Object.assign(self, { pyodide }); // For the browser's console and for the benchmarks.

  const python = pyodide.pyimport(STARTUP);
  const engine = JSON.parse(python.start_solver());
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
      if (!PYTHON_ASSETS.book) throw new Error(say("built-without-book"));
      const signal = AbortSignal.timeout(BOOK_PATIENCE_MS);
      const response = await fetchAsset(PYTHON_ASSETS.book, cache, signal);
      const data = pyodide.toPy(new Uint8Array(await response.arrayBuffer()));
      problem = python.install_book(data);
      data.destroy();
    } catch (error) {
      problem = `${say("book-missing")} ${lastLine(error)}`;
    }
    report({ book: problem ? "failed" : "ready", bookProblem: problem ?? null });
  }

  /** @param {ToWorker} message */
  function receive(message) {
    if (message.type === "start") dispatcher.start(message.id, message.name, message.args);
    else if (message.type === "cancel") dispatcher.cancel(message.id);
    else if (message.type === "fetch-book") fetchBook("reload");
    else if (message.type === "speak") speak(message.entries);
    else if (message.type === "ping") send({ type: "pong" });
    schedule();
  }

  turns.port1.onmessage = work;
  self.onmessage = ({ data }) => receive(data);
  report({ phase: "ready", progress: 1, ...engine });
  setTimeout(() => fetchBook(cache), BOOK_DELAY_MS);
}

main().catch((error) => {
  console.error(error);
  report({ phase: "failed", error: lastLine(error) });
});
