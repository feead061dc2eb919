/** The page's side of the worker: requests as promises, and a status to show. */

import { say, spoken } from "../words.js";
import { isWithdrawn } from "./addresses.js";
import { spawnWorker } from "./spawn.js";
import { Watchdog } from "./watchdog.js";

/** @import { Failure, FromWorker, Occasion, Reply, Status, ToWorker } from "./protocol.js" */

/**
 * @typedef {object} RequestOptions
 * @property {AbortSignal} [signal] Cancels the request; nothing of it lands afterwards.
 * @property {(progress: any) => void} [onProgress]
 * @property {boolean} [needsBook] Wait until the opening book has arrived, or failed to.
 *
 * @typedef {object} OpenRequest
 * @property {string} name
 * @property {string} args
 * @property {RequestOptions} options
 * @property {(result: unknown) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {boolean} sent
 * @property {number} crashes
 */

/** A request that was open in this many crashes is taken to be their cause. */
const MAX_CRASHES = 3;

/**
 * A browser waits for ever on a silent connection, and has no event for a worker that has died.
 * One percent of the download in this time is 1 KB a second.
 */
const STALL_MS = 45_000;

/** @type {Readonly<Status>} */
const LOADING = Object.freeze({
  phase: "loading",
  progress: 0,
  error: null,
  isOutdated: false,
  compiled: false,
  fallbackReason: null,
  book: "loading",
  bookProblem: null,
});

/** An exception from Python, under its Python name. */
export class PythonError extends Error {
  /** @param {Failure} failure */
  constructor({ name, message, refused }) {
    super(message);
    this.name = name;
    this.refused = refused;
  }
}

class Runtime {
  status = LOADING;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, OpenRequest>} */
  #requests = new Map();
  #lastId = 0;
  #mayStore = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #stallTimer;
  /** @type {Set<(status: Status) => void>} */
  #subscribers = new Set();
  #watchdog = new Watchdog(
    () => this.#send({ type: "ping" }),
    () => this.#restart(say("worker-silent")),
  );

  constructor() {
    this.#start("start");
  }

  /**
   * Asks `step` or `work` of connect4/app/step.py, as soon as Python is ready.
   * @param {string} name
   * @param {object} [args]
   * @param {RequestOptions} [options]
   * @returns {Promise<any>}
   */
  async request(name, args = {}, options = {}) {
    const { signal } = options;
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const cancel = () => {
      const request = this.#close(id);
      if (request?.sent) this.#send({ type: "cancel", id });
      request?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        const request = { name, args: JSON.stringify(args), options, resolve, reject };
        this.#requests.set(id, { ...request, sent: false, crashes: 0 });
        this.#sendWaiting();
      });
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  /**
   * Calls `subscriber` now and at every change. Returns the function that stops it.
   * @param {(status: Status) => void} subscriber
   */
  subscribe(subscriber) {
    this.#subscribers.add(subscriber);
    subscriber(this.status);
    return () => void this.#subscribers.delete(subscriber);
  }

  /** Lets the worker keep a snapshot, to start faster next time. Never on another's page. */
  allowStorage() {
    this.#mayStore = true;
    this.#send({ type: "may-store" });
  }

  /** The worker words its own failures. */
  passOnLanguage() {
    this.#send({ type: "speak", entries: spoken() });
  }

  /** Loads again whatever failed: Python, or only the book. */
  retry() {
    if (this.status.phase === "failed") {
      this.#start("retry");
    } else if (this.status.book === "failed") {
      this.#update({ book: "loading", bookProblem: null });
      this.#send({ type: "fetch-book" });
    }
  }

  /** @param {Occasion} occasion */
  #start(occasion) {
    this.#stop();
    this.#update(LOADING);
    try {
      this.#worker = spawnWorker(occasion);
    } catch (error) {
      this.#update({ phase: "failed", error: say("worker-failed", { cause: String(error) }) });
      return;
    }
    if (this.#mayStore) this.allowStorage();
    this.passOnLanguage();
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      const cause = event.message || say("worker-script");
      if (this.status.phase === "ready") this.#restart(cause);
      else this.#update({ phase: "failed", error: say("worker-failed", { cause }) });
    };
  }

  #stop() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }

  /**
   * Handlers keep no state, so a new worker only needs the open requests again.
   * @param {string} cause
   */
  #restart(cause) {
    console.warn(`Restarting Python: ${cause}`);
    for (const [id, request] of this.#requests) {
      if (request.sent && ++request.crashes >= MAX_CRASHES) {
        const message = say("keeps-crashing", { cause });
        this.#close(id)?.reject(new PythonError({ name: "Crash", message, refused: false }));
      }
      request.sent = false;
    }
    this.#start("crash");
  }

  /** @param {FromWorker} message */
  #receive(message) {
    this.#watchdog.heard();
    if (message.type === "status") this.#update(message.changes);
    else if (message.type === "reply") this.#deliver(JSON.parse(message.json));
  }

  /** @param {Reply} reply */
  #deliver({ id, progress, result, error }) {
    if (progress !== undefined) this.#requests.get(id)?.options.onProgress?.(progress);
    else if (error) this.#close(id)?.reject(new PythonError(error));
    else this.#close(id)?.resolve(result);
  }

  /** @param {Partial<Status>} changes */
  #update(changes) {
    this.status = Object.freeze({ ...this.status, ...changes });
    if (this.status.phase === "failed") this.#stop();
    if (changes.phase === "failed" || changes.book === "failed") this.#checkVersion();
    this.#expectProgress();
    this.#sendWaiting();
    for (const subscriber of [...this.#subscribers]) subscriber(this.status);
  }

  async #checkVersion() {
    if (await isWithdrawn(WORKER_PATH)) this.#update({ isOutdated: true });
  }

  #expectProgress() {
    clearTimeout(this.#stallTimer);
    if (this.status.phase !== "loading") return;
    const error = say(this.status.progress < 1 ? "stalled" : "never-started");
    this.#stallTimer = setTimeout(() => this.#update({ phase: "failed", error }), STALL_MS);
  }

  #sendWaiting() {
    const { phase, book } = this.status;
    for (const [id, request] of phase === "ready" ? this.#requests : []) {
      if (request.sent || (request.options.needsBook && book === "loading")) continue;
      request.sent = true;
      this.#send({ type: "start", id, name: request.name, args: request.args });
    }
    this.#watch();
  }

  /** @param {number} id */
  #close(id) {
    const request = this.#requests.get(id);
    this.#requests.delete(id);
    if (this.#requests.size === 0) this.#watchdog.reset();
    this.#watch();
    return request;
  }

  #watch() {
    this.#watchdog.watch(this.status.phase === "ready" && this.#requests.size > 0);
  }

  /** @param {ToWorker} message */
  #send(message) {
    this.#worker?.postMessage(message);
  }
}

/** @type {Runtime | undefined} */
let runtime;

/** The runtime that all boards on a page share. The first call starts loading it. */
export function getRuntime() {
  runtime ??= new Runtime();
  return runtime;
}
