/** `<connect-four>`: attributes and methods in, events out. docs/embedding.md is its manual. */

import { Controller } from "../controller/controller.js";
import { chooseLanguage, loadLanguage } from "../runtime/languages.js";
import { isSupported } from "../runtime/support.js";
import { say } from "../words.js";
import { ATTRIBUTES, attributesOf } from "./attributes.js";
import { BoardView } from "./view.js";

/** @typedef {import("../protocol.js").GameState} GameState */

/** @type {(element: Element) => Controller | null} */
let controllerFor = () => null;

/** @param {typeof controllerFor} [supply] Gives a board a controller that others share. */
export function defineElement(supply = controllerFor) {
  controllerFor = supply;
  if (customElements.get("connect-four")) return;
  customElements.define("connect-four", isSupported() ? ConnectFour : Apology);
}

class Apology extends HTMLElement {
  connectedCallback() {
    const message = say("too-old");
    if (!this.shadowRoot) this.attachShadow({ mode: "open" }).append(message);
    this.dispatchEvent(new CustomEvent("error", { detail: { message } }));
  }
}

class ConnectFour extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  #shared = controllerFor(this);
  #controller = this.#shared ?? new Controller();
  #view = new BoardView(this, this.#controller, (message) => this.#emit("error", { message }));
  #sight = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) this.#wake();
  });
  #isAwake = false;
  #onReturn = () => {
    if (this.#isAwake && !document.hidden) this.#controller.send({ type: "game.host.wake" });
  };
  /** What `moves` reads as: the game on show, or what was written until Python has seen it. */
  #moves = "";
  #unseenWrites = 0;
  /** @type {{shown?: string} | null} Attributes that change together are sent together. */
  #change = null;
  /** @type {Promise<GameState>} */
  #ready;

  constructor() {
    super();
    const controller = this.#controller;
    controller.watch(({ game, is_ready }) => is_ready && this.#follow(game.moves));
    this.#ready = new Promise((resolve) => {
      const announce = () => {
        const { game } = /** @type {import("../protocol.js").View} */ (controller.view);
        resolve(game);
        this.#emit("ready", game);
      };
      controller.addEventListener("view", announce, { once: true });
    });
    controller.onEffect((effect) => {
      if (effect.type !== "emit") return;
      // One action can make several moves. A listener sees each game in its turn.
      this.#follow(effect.detail.moves);
      this.#emit(effect.event, effect.detail);
      this.#follow(controller.view?.game.moves);
    });
  }

  connectedCallback() {
    // A `moves` that was set before this class was defined hides the accessor.
    const early = Object.getOwnPropertyDescriptor(this, "moves");
    if (early && Reflect.deleteProperty(this, "moves")) this.moves = early.value;
    this.#view.connect();
    this.#view.draw();
    document.addEventListener("visibilitychange", this.#onReturn);
    // A shared controller is at work already, and must have the attributes before any move.
    if (!this.#isAwake) return this.#shared ? this.#wake() : this.#sight.observe(this);
    this.#view.watchLoading();
    this.#pause();
  }

  disconnectedCallback() {
    this.#sight.disconnect();
    this.#view.disconnect();
    document.removeEventListener("visibilitychange", this.#onReturn);
    this.#pause();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} text
   */
  attributeChangedCallback(name, before, text) {
    if (text === before) return;
    if (name === "moves") this.#write(text ?? "");
    if (this.#isAwake) this.#configureSoon();
    if (!this.isConnected) return;
    if (name === "diagram") {
      this.#pause();
      this.#sight.disconnect();
      if (!this.#isAwake) this.#sight.observe(this);
    }
    this.#view.drawSoon();
  }

  get ready() {
    return this.#isDiagram ? Promise.resolve({ moves: this.moves }) : this.#ready;
  }

  /** @returns {string} */
  get moves() {
    return this.#isDiagram ? (attributesOf(this).moves ?? "") : this.#moves;
  }

  /** @param {string | null | undefined} moves */
  set moves(moves) {
    if (moves === null || moves === undefined) {
      this.removeAttribute("moves");
    } else {
      this.setAttribute("moves", moves);
      this.#write(String(moves)); // The attribute may have had this value all along.
    }
  }

  /** @param {number} column From 1. */
  async play(column) {
    if (!/^-?\d{1,9}$/.test(String(column))) {
      throw new TypeError(say("not-a-column", { text: String(column) }));
    }
    return this.#call("play", Number(column));
  }

  undo() {
    return this.#call("undo");
  }

  redo() {
    return this.#call("redo");
  }

  /** @param {string | null} [moves] */
  reset(moves) {
    return this.#call("reset", String(moves ?? ""));
  }

  analyse() {
    return this.#call("analyse");
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#view.board.focus(options);
  }

  /**
   * @param {string} method
   * @param {number | string} [argument]
   */
  async #call(method, argument) {
    if (this.#isDiagram) throw new TypeError(`a diagram is read-only: it has no ${method}()`);
    this.#wake();
    this.#configure();
    return this.#controller.call(method, argument);
  }

  get #isDiagram() {
    return "diagram" in attributesOf(this);
  }

  #pause() {
    const is_paused = !this.isConnected || this.#isDiagram;
    if (this.#isAwake) this.#controller.send({ type: "element.methods.pause", is_paused });
  }

  #wake() {
    if (this.#isAwake || this.#isDiagram) return;
    this.#isAwake = true;
    this.#sight.disconnect();
    this.#configureSoon();
    if (this.isConnected) this.#view.watchLoading();
  }

  /** @param {string} moves */
  #write(moves) {
    if (moves === this.#moves) return;
    if (this.#isAwake) {
      const change = this.#configureSoon();
      if (change.shown === undefined) this.#unseenWrites++;
      change.shown ??= this.#moves;
    }
    this.#moves = moves;
  }

  /** @param {string | undefined} moves */
  #follow(moves) {
    if (moves !== undefined && this.#unseenWrites === 0) this.#moves = moves;
  }

  #configureSoon() {
    queueMicrotask(() => this.#configure());
    this.#change ??= {};
    return this.#change;
  }

  async #configure() {
    const change = this.#change;
    if (!change || this.#isDiagram) return;
    this.#change = null;
    if (!this.#shared) {
      const tag = this.closest("[lang]")?.getAttribute("lang");
      this.#controller.language = loadLanguage(chooseLanguage(tag));
    }
    this.#controller.language.then(({ entries }) => this.#view.translate(entries));
    const attributes = attributesOf(this);
    await this.#controller.send({ type: "element.attributes.configure", attributes, ...change });
    if (change.shown !== undefined) this.#unseenWrites--;
    // A puzzle is still being looked for, and the old game is about to go.
    if (this.#controller.view?.is_ready) this.#follow(this.#controller.view.game.moves);
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    // An `error` that bubbled would reach the host's `window.onerror`.
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }
}
