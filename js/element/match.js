/**
 * One game in progress: whose turn it is, what can be undone, and what is on show.
 *
 * Changes run one after another, in the order asked for. The opponent thinks between them,
 * and any change that rewinds the game cancels that thinking first.
 *
 * Events: `change` after anything, `move` after a disc is played, `problem` on a failure.
 */

import { computer } from "./computer.js";
import { ask, isCancellation, positionAfter, STANDARD } from "./python.js";
import { DEFAULT_PLAYERS } from "./settings.js";

/** @typedef {import("./python.js").Position} Position */
/** @typedef {import("./settings.js").Players} Players */
/** @typedef {import("./computer.js").Opponent} Opponent */

/**
 * @typedef {object} Opening Whatever is left out stays as it is, or starts empty.
 * @property {string} [moves]
 * @property {string} [size]
 * @property {number | string} [connect]
 * @property {Partial<Players>} [players]
 * @property {number[]} [undone]
 * @property {string} [id]
 * @property {Opponent} [opponent]
 * @property {boolean} [rewound] Show the empty board, with the game still to step through.
 */

/** An answer that came sooner would land on the person's falling disc, or their second click. */
const REPLY_PAUSE_MS = 500;
const TAKE_BACK_PAUSE_MS = 500;

export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export class Match extends EventTarget {
  id = "";
  /** @type {Opening | null} What started the game: another one means another game. */
  opening = null;
  /** @type {import("./python.js").BoardSize} */
  board = STANDARD;
  players = DEFAULT_PLAYERS;
  /** @type {Position | null} The game itself; null until Python is ready. */
  game = null;
  /** @type {Position | null} Another position being looked at, while the game stands still. */
  study = null;
  /** @type {number[]} The moves that redo would play, in order. */
  undone = [];
  /** @type {number | null} A column picked before it could be played. */
  waiting = null;
  /** Something said about the position on show. */
  remark = "";

  /** @type {number | null} */
  #side = null;
  #seed = 0;
  #pending = 0;
  #openings = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {{done: Promise<void>, control: AbortController} | null} */
  #thinking = null;

  get shown() {
    return this.study ?? this.game;
  }

  get isStarted() {
    return this.game !== null || this.#pending > 0;
  }

  /** The side that plays against the computer, or null if people play both. */
  get person() {
    return this.players.mode === "ai" ? this.#side : null;
  }

  get isComputersTurn() {
    const { game, person } = this;
    return !this.study && !!game && !game.over && person !== null && game.player !== person;
  }

  get canUndo() {
    return this.#undoTarget() >= 0;
  }

  get canRedo() {
    return !this.study && this.undone.length > 0;
  }

  /**
   * Start another game. If it is refused, the present one goes on.
   * @param {Opening} opening
   */
  open(opening) {
    const board = {
      size: opening.size ?? this.board.size,
      connect: opening.connect ?? this.board.connect,
    };
    const isFirst = this.game === null;
    if (isFirst) {
      // The board and the controls show these while Python loads.
      this.board = board;
      this.players = { ...this.players, ...opening.players };
    }
    this.waiting = null;
    this.#openings++;
    this.#tell("change");
    return this.#rewind(async () => {
      const { game, study } = await this.#read(opening, board);
      if (!isFirst) this.players = { ...this.players, ...opening.players };
      this.opening = opening;
      this.id = opening.id ?? newId();
      this.board = { size: game.size, connect: game.connect };
      this.undone = opening.undone ?? [];
      this.#side = this.players.side;
      this.#seed = crypto.getRandomValues(new Uint32Array(1))[0];
      const computerStarts = this.person === 1 - game.player;
      if (computerStarts && !isFirst) this.waiting = null;
      this.#settle(game, study);
      if (this.person === null) return;
      ask("prepare", this.board).catch((error) => this.#tell("problem", error));
    });
  }

  /** @param {Partial<Players>} players */
  configure(players) {
    this.stopThinking();
    this.players = { ...this.players, ...players };
    this.#side = players.side ?? this.#side;
    this.#tell("change");
    this.resume();
  }

  /**
   * A click or a key. Unlike `play`, it is dropped when it comes out of turn, unless a game
   * is on its way: then it waits to be that game's first move.
   * @param {number} column
   */
  pick(column) {
    const { shown } = this;
    const isOutOfTurn = this.isComputersTurn || (this.person !== null && this.#pending > 0);
    const isUnplayable = isOutOfTurn || shown?.over;
    if (!shown || (isUnplayable && this.#openings > 0)) this.waiting = column;
    else if (isUnplayable) this.resume();
    else if (!shown.legal.includes(column)) this.remark = `Column ${column + 1} is full`;
    else this.play(column).catch((error) => this.#decline(error));
    this.#tell("change");
  }

  /** @param {number} column */
  play(column) {
    return this.#enqueue(async () => {
      while (this.isComputersTurn) await this.#think();
      const from = this.#position();
      const position = await positionAfter(from, [...from.columns, column]);
      if (this.study) {
        this.#look(position);
      } else {
        this.undone = [];
        this.#settle(position);
      }
      this.#tell("move", { position, by: "person" });
      return position;
    });
  }

  /** Against the computer, this goes back to the person's last turn. */
  undo() {
    return this.#rewind(async () => {
      if (!this.canUndo) throw new Error("there is no move to undo");
      const [from, target] = [this.#position(), this.#undoTarget()];
      const position = await positionAfter(from, from.columns.slice(0, target));
      if (this.study) return this.#look(position);
      this.undone = [...from.columns.slice(target), ...this.undone];
      this.#settle(position);
    });
  }

  redo() {
    return this.#rewind(async () => {
      if (!this.canRedo) throw new Error("there is no move to redo");
      const from = this.#position();
      const count = this.person === from.player ? 2 : 1;
      const position = await positionAfter(from, [...from.columns, ...this.undone.slice(0, count)]);
      this.undone = this.undone.slice(count);
      this.#settle(position);
    });
  }

  /**
   * Look at another position without losing the game. Looking at the game's own returns to it.
   * @param {(shown: number[]) => number[]} choose Gives its columns from those then on show.
   */
  show(choose) {
    return this.#rewind(async () => {
      const from = this.#position();
      this.#look(await positionAfter(from, choose(from.columns)));
    });
  }

  /** The position on show, once every change asked for so far is made. */
  settled() {
    return this.#enqueue(async () => this.#position());
  }

  stopThinking() {
    this.#thinking?.control.abort();
    this.#thinking = null;
  }

  /** Let whoever is to move get on with it. */
  resume() {
    if (this.#pending > 0 || !this.game) return;
    if (this.isComputersTurn) {
      if (!this.#thinking) this.#think().catch((error) => this.#tell("problem", error));
    } else if (this.waiting !== null) {
      const column = this.waiting;
      this.waiting = null;
      this.pick(column);
    }
  }

  /**
   * @param {Opening} opening
   * @param {import("./python.js").BoardSize} board
   */
  async #read({ moves, rewound }, board) {
    try {
      /** @type {Position} */
      const game = await ask("read", { moves: moves ?? "", ...board });
      return { game, study: rewound && game.moves ? await positionAfter(game, []) : null };
    } catch (error) {
      // The column was meant for the game that never came.
      if (this.game) this.waiting = null;
      this.#tell("change");
      throw error;
    } finally {
      this.#openings--;
    }
  }

  #position() {
    if (!this.shown) throw new Error("there is no game yet");
    return this.shown;
  }

  #undoTarget() {
    const last = (this.shown?.columns.length ?? 0) - 1;
    if (this.study || this.person === null) return last;
    return last % 2 === this.person ? last : last - 1;
  }

  /**
   * @param {Position} game
   * @param {Position | null} [study]
   */
  #settle(game, study = null, remark = "") {
    this.game = game;
    this.study = study;
    this.remark = remark;
    // Nobody here played a game that arrives finished.
    if (!game.over) this.#side ??= game.player;
    this.#tell("change");
  }

  /** @param {Position} position */
  #look(position) {
    const game = /** @type {Position} */ (this.game);
    this.#settle(game, position.moves === game.moves ? null : position);
  }

  /**
   * Quick clicks between two people can outrun the end of a column or of the game.
   * @param {Error & {refused?: boolean}} error
   */
  #decline(error) {
    if (!error.refused) this.#tell("problem", error);
  }

  /**
   * @template T
   * @param {() => Promise<T>} change
   */
  #enqueue(change) {
    this.#pending++;
    const done = this.#queue.then(change).finally(() => {
      this.#pending--;
      this.resume();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {() => Promise<void>} change */
  #rewind(change) {
    return this.#enqueue(async () => {
      this.stopThinking();
      await change();
      return this.#position();
    });
  }

  #think() {
    if (!this.#thinking) {
      const control = new AbortController();
      const done = this.#answer(control.signal).catch((error) => {
        if (isCancellation(error)) return;
        this.#thinking = null;
        throw error;
      });
      this.#thinking = { done, control };
    }
    return this.#thinking.done;
  }

  /** @param {AbortSignal} signal */
  async #answer(signal) {
    const from = this.#position();
    const opponent = this.opening?.opponent ?? computer(this.players.level, this.#seed);
    const [{ column, remark }] = await Promise.all([opponent(from, signal), pause(REPLY_PAUSE_MS)]);
    if (column === null) await pause(TAKE_BACK_PAUSE_MS);
    const columns = column === null ? from.columns.slice(0, -1) : [...from.columns, column];
    const position = await positionAfter(from, columns, signal);
    signal.throwIfAborted();
    this.#thinking = null;
    this.undone = [];
    this.#settle(position, null, remark);
    if (column !== null) this.#tell("move", { position, by: "computer" });
    this.resume();
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
