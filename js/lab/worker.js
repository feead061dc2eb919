/** Inside the sandbox: starts Python from the bytes that the page hands over, and runs the lab. */

import { parseTar } from "nanotar";
import * as glue from "pyodide-glue";
import { writeFiles } from "../runtime/files.js";
import { loadFrom, memoryOf } from "../runtime/insides.js";

const SIGINT = 2;
const LOOKS_PER_READING = 100;

/** @param {LabFiles} files */
async function startPython({ wasm, stdlib, library, book, snapshot }) {
  const files = [
    ...parseTar(library),
    { name: "library/stdlib.zip", data: new Uint8Array(stdlib) },
  ];
  if (book) files.push({ name: "library/connect4/data/book.bin", data: new Uint8Array(book) });
  /** @type {import("pyodide").PyodideConfig} */
  const config = {
    indexURL: import.meta.url,
    lockFileContents: PYODIDE_LOCK,
    env: { PYTHONPATH: "/library:/library/stdlib.zip", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (fs) => writeFiles(fs, files),
  };
  const memory = snapshot && Promise.resolve(snapshot);
  return loadFrom(config, Promise.resolve(glue), WebAssembly.compile(wasm), memory);
}

/**
 * Its memory before any visitor's code has run, from which each later press resumes.
 * @param {import("pyodide").PyodideAPI} pyodide
 */
function prepare(pyodide) {
  pyodide.runPython("import connect4.web.lab; connect4.web.lab.prepare()");
  try {
    return memoryOf(pyodide).buffer;
  } catch {
    return undefined; // They only start more slowly.
  }
}

/**
 * Recursion through C, as under `lru_cache`, fills the browser's stack before Python's limit.
 * @param {unknown} error
 */
function causeOf(error) {
  const message = String(Object(error).message ?? error);
  return /call stack size|too much recursion/i.test(message)
    ? "the recursion went too deep. Does a function call itself without end?"
    : message;
}

/**
 * Running Python keeps looking for a signal in a buffer that another thread would write to.
 * Memory cannot be shared here, so this "buffer" looks at the clock.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @returns {(seconds: number) => void} Sets the alarm, or with 0 calls it off.
 */
function alarmClock(pyodide) {
  let [due, looks] = [Infinity, 0];
  const buffer = {
    get 0() {
      if (++looks % LOOKS_PER_READING || performance.now() < due) return 0;
      due = Infinity;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (buffer));
  return (seconds) => {
    due = seconds ? performance.now() + 1000 * seconds : Infinity;
  };
}

self.onmessage = async ({ data: files, ports: [port] }) => {
  /** @param {FromLabWorker} message */
  const send = (message) => port.postMessage(message);
  /** @param {unknown} error */
  const fail = (error) => send({ failure: causeOf(error) });
  try {
    const pyodide = await startPython(files);
    const snapshot = files.snapshot ? undefined : prepare(pyodide);
    pyodide.setStdin({ stdin: () => null });
    /** @param {string} printed */
    const show = (printed) => send({ printed });
    const lab = pyodide.pyimport("connect4.web.lab").Lab(show, alarmClock(pyodide));
    port.onmessage = (/** @type {MessageEvent<ToLabWorker>} */ { data: { begin, column } }) => {
      try {
        send({ answer: begin ? lab.begin(begin) : lab.advance(column) });
      } catch (error) {
        fail(error);
      }
    };
    send({ answer: "{}", snapshot });
  } catch (error) {
    fail(error);
  }
};
