/** Inside the sandbox: starts Python from the bytes that the page hands over, and runs the lab. */

import { parseTarGzip } from "nanotar";
import * as glue from "pyodide-glue";
import { writeFiles } from "../runtime/files.js";
import { loadFrom } from "../runtime/insides.js";

const SIGINT = 2;
const LOOKS_PER_READING = 100;

/** @param {LabFiles} files */
async function startPython({ wasm, stdlib, library, book }) {
  const files = [
    ...(await parseTarGzip(library)),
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
  const pyodide = await loadFrom(config, Promise.resolve(glue), WebAssembly.compile(wasm));
  pyodide.setStdin({ stdin: () => null });
  return pyodide;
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
  const fail = (error) => send({ failure: String(Object(error).message ?? error) });
  try {
    const pyodide = await startPython(files);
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
    send({ answer: "{}" });
  } catch (error) {
    fail(error);
  }
};
