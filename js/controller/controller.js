/**
 * The one way to the application, which is connect4/app in Python.
 *
 * It keeps the state without looking into it, sends actions one after another, and carries out
 * the effects that need no page. Events: `view` after each action, `effect` for the other effects,
 * `pick` at a click or a key.
 */

import { getRuntime } from "../runtime/client.js";
import { ENGLISH } from "../runtime/languages.js";
import { read, store } from "../storage.js";
import { messageOf } from "../words.js";

/** @import { Action, Answer, Effect, Outcome, Stored, Think, View } from "../protocol.js" */

const DAY_MS = 86_400_000;

export class Controller extends EventTarget {
  /** @type {View | null} Null until there is a game to show. */
  view = null;
  /** @type {{column: number, size: string, columns: number[]} | null} A pick from before then. */
  early = null;
  /** @type {import("../board/stacking.js").Glimpse | null} The page's, if this is its board. */
  glimpse = null;

  language = Promise.resolve(ENGLISH);

  /** @type {string | null} */
  #state = null;
  #queue = Promise.resolve();
  /** @type {Map<number, AbortController>} */
  #jobs = new Map();
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: unknown) => void}>} */
  #calls = new Map();
  #lastCall = 0;

  /**
   * Resolves once the action has taken effect. A failure is reported, not thrown.
   * @param {Action} action
   */
  send = (action) => this.#enqueue(() => action).catch((error) => this.#report(error));

  /** @param {number} column */
  pick(column) {
    if (this.view) this.send({ type: "game.play.pick", column });
    this.dispatchEvent(new CustomEvent("pick", { detail: column }));
  }

  /**
   * One of the element's methods, which the model settles in its own time.
   * @param {string} method
   * @param {number | string | null} [argument]
   */
  call(method, argument = null) {
    const id = ++this.#lastCall;
    return new Promise((resolve, reject) => {
      this.#calls.set(id, { resolve, reject });
      this.#enqueue(() => ({ type: "element.methods.call", id, method, argument })).catch(reject);
    }).finally(() => this.#calls.delete(id));
  }

  /**
   * @param {(view: View) => void} draw Called now if there is a view, and at each new one.
   * @param {AbortSignal} [signal]
   */
  watch(draw, signal) {
    const redraw = () => this.view && draw(this.view);
    this.addEventListener("view", redraw, { signal });
    redraw();
  }

  /** @param {(effect: Effect) => void} carryOut */
  onEffect(carryOut) {
    this.addEventListener("effect", (event) => carryOut(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {() => Action} action Made when its turn comes. */
  #enqueue(action) {
    const done = this.#queue.then(async () =>
      this.#apply(await ask(await this.language, "step", { state: this.#state, action: action() })),
    );
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Outcome} outcome */
  #apply({ state, view, effects }) {
    this.#state = state;
    if (view.is_ready || this.view) {
      if (this.early) this.send({ type: "game.play.pick_early", ...this.early });
      this.view = view;
      this.early = null;
      this.dispatchEvent(new Event("view"));
    }
    for (const effect of effects) this.#carryOut(effect);
  }

  /** @param {Effect} effect */
  #carryOut(effect) {
    if (effect.type === "think") {
      this.#think(effect);
    } else if (effect.type === "cancel") {
      this.#jobs.get(effect.ticket)?.abort();
    } else if (effect.type === "settle") {
      const call = this.#calls.get(effect.call);
      if (effect.error) call?.reject(Object.assign(new Error(), effect.error));
      else call?.resolve(effect.result);
    } else {
      this.dispatchEvent(new CustomEvent("effect", { detail: effect }));
    }
  }

  /** @param {Think} effect */
  async #think({ ticket, job, pause_ms, needs_book }) {
    const control = new AbortController();
    const options = {
      signal: control.signal,
      needsBook: needs_book,
      onProgress: this.#reporter(ticket),
    };
    this.#jobs.set(ticket, control);
    try {
      const pause = pause_ms && new Promise((resolve) => setTimeout(resolve, pause_ms));
      const [answer] = await Promise.all([
        this.language.then((language) => ask(language, "work", { job }, options)),
        pause,
      ]);
      await this.#enqueue(() => ({ type: "jobs.answered", ticket, answer }));
    } catch (error) {
      if (!control.signal.aborted)
        this.send({ type: "jobs.failed", ticket, message: messageOf(error) });
    } finally {
      this.#jobs.delete(ticket);
    }
  }

  /**
   * Reports can come faster than actions are taken, and then only the newest matters.
   * @param {number} ticket
   */
  #reporter(ticket) {
    /** @type {string[]} */
    const reports = [];
    return (/** @type {any} */ report) => {
      if (reports.push(report) > 1) return;
      this.#enqueue(() => ({
        type: "jobs.progressed",
        ticket,
        progress: reports.splice(0).pop() ?? "",
      })).catch((error) => this.#report(error));
    };
  }

  /** @param {unknown} error */
  #report(error) {
    this.#carryOut({ type: "complaint", text: messageOf(error) });
  }
}

/**
 * Asks until Python has all that it wants from storage, then stores what it has written.
 * @param {import("../runtime/languages.js").Language} language
 * @param {"step" | "work"} name
 * @param {object} args
 * @param {import("../runtime/client.js").RequestOptions} [options]
 * @returns {Promise<any>}
 */
async function ask(language, name, args, options) {
  const now = Date.now();
  const day = Math.floor((now - new Date(now).getTimezoneOffset() * 60_000) / DAY_MS);
  const moment = { now, day, words: language.text };
  /** @type {Stored} */
  const stored = {};
  for (;;) {
    /** @type {Answer} */
    const answer = await getRuntime().request(name, { ...args, moment, stored }, options);
    store(answer.writes);
    if (answer.read.length === 0) return answer.value;
    Object.assign(stored, read(answer.read));
  }
}
