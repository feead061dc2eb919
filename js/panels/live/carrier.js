/** Keeps one text on every relay, and brings the others'. connect4/app/friends/live.py reads them. */

import { Relay } from "nostr-tools/relay";
import { Envelopes } from "./envelopes.js";

/** @import { Carrier as Orders, Post } from "../../protocol.js" */

const PATIENCE_MS = 6000;
const LONGEST_PAUSE_MS = 30_000;
const TICK_MS = 25_000;
/** By "pagehide", WebKit sends nothing more. */
const LEAVING = ["beforeunload", "pagehide"];

export class Carrier {
  #orders;
  #send;
  #envelopes;
  #stop = new AbortController();
  #news = signal();
  /** @type {Map<string, boolean | null>} Whether each relay took the last text. */
  #answers;
  /** @type {string | null} */
  #reported = null;
  /** @type {Map<string, number>} */
  #times = new Map();
  #isLeaving = false;

  /**
   * @param {string[]} urls
   * @param {Orders} orders
   * @param {import("../../widgets/buttons.js").Send} send
   */
  constructor(urls, orders, send) {
    this.#orders = orders;
    this.#send = send;
    this.#envelopes = new Envelopes(orders);
    this.#answers = new Map(urls.map((url) => [url, null]));
    const ticks = setInterval(() => send({ type: "friends.live.tick" }), TICK_MS);
    this.#stop.signal.addEventListener("abort", () => clearInterval(ticks));
    for (const type of [...LEAVING, "visibilitychange", "pageshow", "online"]) {
      const notice = () => {
        this.#isLeaving = LEAVING.includes(type);
        this.#wake();
      };
      addEventListener(type, notice, { signal: this.#stop.signal });
    }
    for (const url of urls) this.#attend(url);
    this.#report("");
  }

  /** @param {Orders} orders */
  update(orders) {
    const before = this.#text;
    this.#isLeaving &&= orders.text === this.#orders.text; // Leaving can be called off.
    this.#orders = orders;
    if (this.#text !== before) this.#wake();
  }

  close() {
    this.#stop.abort();
    this.#wake();
  }

  get #isStopped() {
    return this.#stop.signal.aborted;
  }

  get #text() {
    const isAway = document.hidden || this.#isLeaving || this.#isStopped;
    return isAway ? this.#orders.farewell : this.#orders.text;
  }

  #wake() {
    this.#news.fire();
    this.#news = signal();
  }

  /**
   * Each time a relay is reached anew it gets the text again, since it may have lost it.
   * @param {string} url
   */
  async #attend(url) {
    let failures = 0;
    const backOff = () => {
      // One that worked gets a second try: every socket is lost when a phone is locked.
      this.#answers.set(url, this.#answers.get(url) ? null : false);
      this.#report("");
      const pause = Math.min(1000 * 2 ** failures++, LONGEST_PAUSE_MS);
      return Promise.race([this.#news.fired, new Promise((wake) => setTimeout(wake, pause))]);
    };
    while (!this.#isStopped) {
      const relay = new Relay(url, { enablePing: true });
      const lost = signal();
      relay.publishTimeout = PATIENCE_MS;
      try {
        await relay.connect({ timeout: PATIENCE_MS });
        await Promise.race([this.#listen(relay, lost.fire), lost.fired]);
        for (let kept = ""; !lost.hasFired; ) {
          const text = this.#text;
          if (text === kept) {
            if (this.#isStopped) break;
            await Promise.race([this.#news.fired, lost.fired]);
          } else if (await this.#offer(relay, text)) {
            [kept, failures] = [text, 0];
            this.#answers.set(url, true);
            this.#report(text);
          } else {
            if (this.#isStopped) break;
            await this.#envelopes.checkClock();
            await backOff();
          }
        }
      } catch {
        // It is out of reach, or silent.
      }
      relay.close();
      await backOff();
    }
  }

  /**
   * Resolves once what the relay had in store has been passed on.
   * @param {Relay} relay
   * @param {() => void} onclose
   */
  #listen(relay, onclose) {
    /** @type {Post[] | null} */
    let stored = [];
    return new Promise((resolve) =>
      relay.subscribe([this.#envelopes.filter(this.#orders.authors)], {
        eoseTimeout: PATIENCE_MS,
        onevent: (event) => {
          const post = this.#envelopes.open(event);
          if (post && stored) stored.push(post);
          else if (post) this.#passOn([post], true);
        },
        oneose: () => {
          if (relay.connected) resolve(this.#passOn(stored ?? [], false));
          stored = null;
        },
        onclose,
      }),
    );
  }

  /**
   * False if the relay refuses it, as at its rate limit. Throws if it does not answer.
   * @param {Relay} relay
   * @param {string} text
   */
  async #offer(relay, text) {
    try {
      await relay.publish(this.#envelopes.seal(text));
      return true;
    } catch (error) {
      if (!relay.connected || String(error).includes("timed out")) throw error;
      return String(error).includes("duplicate:");
    }
  }

  /**
   * Every relay brings the same posts, and a slow one brings old ones as if they were fresh.
   * @param {Post[]} all
   * @param {boolean} is_fresh
   */
  #passOn(all, is_fresh) {
    const posts = all.filter(({ author, tab, time }) => {
      if (time <= (this.#times.get(author + tab) ?? 0)) return false;
      return !is_fresh || this.#times.set(author + tab, time);
    });
    if (this.#isStopped || (is_fresh && posts.length === 0)) return;
    posts.sort((one, other) => one.time - other.time);
    return this.#send({ type: "friends.live.hear", seat: this.#orders.seat, posts, is_fresh });
  }

  /** @param {string} accepted Empty after a failure, which is news only once all have failed. */
  #report(accepted) {
    const isNews = accepted || [...this.#answers.values()].every((answer) => answer === false);
    if (!isNews || accepted === this.#reported || this.#isStopped) return;
    this.#reported = accepted;
    this.#send({ type: "friends.live.report", seat: this.#orders.seat, accepted });
  }
}

function signal() {
  const made = { hasFired: false, fire: () => {}, fired: Promise.resolve() };
  made.fired = new Promise((resolve) => {
    made.fire = () => {
      made.hasFired = true;
      resolve();
    };
  });
  return made;
}
