/** `<connect-four>`: attributes and methods in, events out. docs/element.md is its manual. */

import { playing } from "./activity.js";
import { Match } from "./match.js";
import { askSolver, STANDARD } from "./python.js";
import { openRemembered, remember } from "./remember.js";
import { DEFAULT_PLAYERS, readPlayers } from "./settings.js";
import { View } from "./view.js";

/** @typedef {import("./python.js").Position} Position */
/** @typedef {import("../connect-four.js").GameState} GameState */

const GAME_ATTRIBUTES = ["moves", "size", "connect", "puzzle", "annotated", "remember"];
const PLAYER_ATTRIBUTES = ["mode", "level", "side"];
const LOOK_ATTRIBUTES = ["discs", "names", "sound", "analysis", "threats"];

/** @type {WeakMap<Element, {match: Match, view: View}>} */
const parts = new WeakMap();

/**
 * The insides of an element, for the site's own page. Embedding pages cannot reach them.
 * @param {Element} element
 */
export function partsOf(element) {
  return /** @type {{match: Match, view: View}} */ (parts.get(element));
}

export class ConnectFour extends HTMLElement {
  static observedAttributes = [...GAME_ATTRIBUTES, ...PLAYER_ATTRIBUTES, ...LOOK_ATTRIBUTES];

  #match = new Match();
  #root = this.attachShadow({ mode: "open", slotAssignment: "manual" });
  #view = new View(this.#root, this.#match, (message) => this.#emit("error", { message }));
  #sight = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) this.#wake();
  });
  #isAwake = false;
  #isStale = false;
  /** @type {Promise<void>} Settles when the game that the attributes describe has begun. */
  #started = Promise.resolve();
  /** @type {Promise<GameState>} */
  #ready;

  constructor() {
    super();
    const match = this.#match;
    parts.set(this, { match, view: this.#view });
    this.#ready = new Promise((resolve) => {
      const check = () => {
        if (!match.shown) return;
        match.removeEventListener("change", check);
        resolve(stateOf(match.shown));
      };
      match.addEventListener("change", check);
    });
    this.#ready.then((state) => this.#emit("ready", state));
    match.addEventListener("change", () => {
      const name = this.getAttribute("remember");
      if (name && this.#isGame()) remember(name, match);
    });
    match.addEventListener("move", (event) =>
      this.#reportMove(/** @type {CustomEvent} */ (event).detail),
    );
  }

  connectedCallback() {
    // A `moves` that was set before this class was defined hides the accessor.
    const early = Object.getOwnPropertyDescriptor(this, "moves");
    if (early && Reflect.deleteProperty(this, "moves")) this.moves = early.value;
    this.#view.board.connect();
    if (this.#isAwake || this.#match.isStarted) this.#wake();
    else this.#sight.observe(this);
  }

  disconnectedCallback() {
    this.#sight.disconnect();
    this.#match.stopThinking();
    this.#view.loading.stop();
    this.#view.board.disconnect();
    this.#view.render();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (LOOK_ATTRIBUTES.includes(name)) {
      this.#dress();
    } else if (!this.#isAwake) {
      this.#match.board = this.#board();
      this.#view.render();
    } else if (GAME_ATTRIBUTES.includes(name)) {
      this.#restart();
    } else if (this.#isGame()) {
      this.#match.configure(this.#players());
    }
  }

  get ready() {
    return this.#ready;
  }

  get moves() {
    return this.#match.shown?.moves ?? this.getAttribute("moves") ?? "";
  }

  set moves(moves) {
    this.setAttribute("moves", moves);
  }

  /** @param {number} column From 1. */
  async play(column) {
    if (!/^-?\d+$/.test(String(column))) {
      throw new TypeError(`a column is a whole number counted from 1, not "${String(column)}"`);
    }
    return stateOf(await this.#run(() => this.#match.play(Number(column) - 1)));
  }

  async undo() {
    if (this.#isPuzzle()) throw new Error("a puzzle has no undo: reset it instead");
    return stateOf(await this.#run(() => this.#match.undo()));
  }

  async redo() {
    return stateOf(await this.#run(() => this.#match.redo()));
  }

  async reset(moves = "") {
    if (this.#isGame())
      return stateOf(await this.#run(() => this.#match.open({ moves: String(moves) })));
    if (this.#isAwake) this.#restart();
    return stateOf(await this.#run(() => this.#match.settled()));
  }

  async analyse() {
    const position = await this.#run(() => this.#match.settled());
    /** @type {import("./overlays.js").Analysis} */
    const { verdicts, pending, best } = await askSolver("analyse", position);
    const closed = position.over ? "game over" : "full";
    const columns = verdicts.map((verdict, index) => ({
      column: index + 1,
      score: verdict?.score ?? null,
      text: verdict?.text ?? (pending.includes(index) ? "unknown" : closed),
    }));
    return {
      moves: position.moves,
      exact: pending.length === 0,
      best: best.map((index) => index + 1),
      columns,
    };
  }

  /** @param {() => Promise<Position>} change */
  async #run(change) {
    this.#wake();
    await this.#started;
    return change();
  }

  #isPuzzle() {
    return this.hasAttribute("puzzle");
  }

  #isGame() {
    return !this.#isPuzzle() && !this.hasAttribute("annotated");
  }

  #wake() {
    this.#sight.disconnect();
    if (!this.#isAwake && !this.#match.isStarted) this.#restart();
    this.#isAwake = true;
    if (!this.isConnected) return;
    this.#view.loading.watch(
      () => this.#view.render(),
      (message) => this.#emit("error", { message }),
    );
    this.#match.resume();
  }

  /** Attributes that change together start one game between them. */
  #restart() {
    if (this.#isStale) return;
    this.#isStale = true;
    this.#started = this.#started.then(async () => {
      this.#isStale = false;
      try {
        await this.#start();
      } catch (error) {
        this.#view.complain(error);
        if (this.#match.game) return;
        await this.#match.open(STANDARD);
        this.#view.begin(playing(this.#match));
      }
    });
  }

  async #start() {
    const [match, view] = [this.#match, this.#view];
    const game = { moves: this.getAttribute("moves") ?? "", ...this.#board() };
    if (!this.#isGame() && !match.game) view.begin({ ...playing(match), actions: [] });
    if (this.#isPuzzle()) {
      const { findPuzzle, startPuzzle } = await import("./puzzle.js");
      await startPuzzle(match, view, await findPuzzle(this.getAttribute("puzzle") ?? "", game));
    } else if (this.hasAttribute("annotated")) {
      const { startAnnotated } = await import("./annotated.js");
      await startAnnotated(match, view, this, game);
    } else {
      const name = this.getAttribute("remember");
      const opening = { ...game, players: this.#players() };
      await (name && !match.game ? openRemembered(name, match, opening) : match.open(opening));
      view.begin(playing(match));
    }
  }

  #board() {
    return {
      size: this.getAttribute("size") || STANDARD.size,
      connect: this.getAttribute("connect") || STANDARD.connect,
    };
  }

  #players() {
    const given = readPlayers(
      (name) => this.getAttribute(name),
      (message) => this.#view.complain(message),
    );
    return { ...DEFAULT_PLAYERS, ...given };
  }

  async #dress() {
    const view = this.#view;
    const [first, second] = (this.getAttribute("names") ?? "")
      .split(",")
      .map((name) => name.trim());
    view.names = [
      first || "Red",
      second || (this.getAttribute("discs") === "black" ? "Black" : "Yellow"),
    ];
    view.sound = this.hasAttribute("sound");
    if (this.hasAttribute("analysis") || this.hasAttribute("threats")) {
      const { Overlays } = await import("./overlays.js");
      view.overlays ??= new Overlays(this.#root, view);
    }
    if (view.overlays) {
      view.overlays.showsAnalysis = this.hasAttribute("analysis");
      view.overlays.showsThreats = this.hasAttribute("threats");
    }
    view.render();
  }

  /** @param {{position: Position, by: string}} move */
  #reportMove({ position, by }) {
    const { column, player } = position.discs[position.discs.length - 1];
    this.#emit("move", { ...stateOf(position), column: column + 1, player: player + 1, by });
    if (position.over) this.#emit("gameover", stateOf(position));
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

/**
 * @param {Position} position
 * @returns {GameState}
 */
function stateOf({ moves, over, player, winner }) {
  /** @param {number} index */
  const counted = (index) => (index === 0 ? 1 : 2);
  return {
    moves,
    over,
    turn: over ? null : counted(player),
    winner: winner === null ? null : counted(winner),
  };
}

if (!customElements.get("connect-four")) customElements.define("connect-four", ConnectFour);
