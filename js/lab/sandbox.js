/**
 * A Python that a visitor's code may do anything to.
 *
 * It runs in a worker of a sandboxed frame. The frame has no origin, and so no storage. Its policy,
 * which the worker inherits, allows no request at all. Removing the frame ends the worker.
 */

import { make } from "../dom.js";

// Pyodide refuses a worker in which `importScripts` works, so `script-src` must not allow `data:`.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

// The frame never listens to its worker, so the visitor's code has no way to a document.
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    const script = new Blob([data.worker], { type: "text/javascript" });
    self.worker = new Worker(URL.createObjectURL(script));
    worker.postMessage(data, [...ports]);
  };
</script>`;

const START_MS = 120_000;

/** Python stops a slow bot itself. This is for code that will not be stopped. */
const ANSWER_MS = 15_000;

export class Sandbox {
  /** Whether it lives, and has run nobody's code. */
  isFresh = true;
  /** @type {ArrayBuffer | undefined} */
  snapshot;
  #ending = "";
  #frame = make("iframe", { sandbox: "allow-scripts", srcdoc: FRAME, hidden: true });
  #port;
  /** @type {{resolve: (json: string) => void, reject: (error: Error) => void} | null} */
  #waiting = null;

  /**
   * @param {LabFiles} files
   * @param {(text: string) => void} print
   */
  constructor(files, print) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = (/** @type {MessageEvent<FromLabWorker>} */ { data }) => {
      if (this.isFresh) this.snapshot ??= data?.snapshot;
      if (typeof data?.printed === "string") print(data.printed);
      else if (typeof data?.answer === "string") this.#waiting?.resolve(data.answer);
      else this.end(`Python has stopped: ${String(data?.failure).trim().split("\n").at(-1)}`);
    };
    this.#frame.onload = () => this.#frame.contentWindow?.postMessage(files, "*", [port2]);
    document.body.append(this.#frame);
    this.started = this.#answer(START_MS, "Python did not start.");
  }

  /**
   * One at a time.
   * @param {ToLabWorker} message
   * @returns {Promise<LabView>}
   */
  async ask(message) {
    if (this.#ending) throw new Error(this.#ending);
    this.isFresh = false;
    this.#port.postMessage(message);
    const silence = `The code gave no answer for ${ANSWER_MS / 1000} s, and was stopped.`;
    return JSON.parse(await this.#answer(ANSWER_MS, silence));
  }

  /**
   * @param {number} patience
   * @param {string} complaint
   * @returns {Promise<string>}
   */
  #answer(patience, complaint) {
    const timer = setTimeout(() => this.end(complaint), patience);
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    }).finally(() => clearTimeout(timer));
  }

  /** @param {string} why */
  end(why) {
    this.isFresh = false;
    this.#ending = why;
    this.#port.close();
    this.#frame.remove();
    this.#waiting?.reject(new Error(why));
  }
}
