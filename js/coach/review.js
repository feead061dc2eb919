/** The review of a game: who was winning, each side's accuracy, and the mistakes. */

import { button, fill, make, write } from "../dom.js";
import { askSolver } from "../element/python.js";
import { report } from "../page/shell.js";
import { row } from "../page/widgets.js";
import { Graph } from "./graph.js";
import { keepMistakes } from "./progress.js";
import { passesThrough } from "./variations.js";

/**
 * @typedef {object} GradedMove
 * @property {number} number From 1.
 * @property {number} player
 * @property {number} column
 * @property {string} grade
 * @property {boolean} isMistake
 * @property {string} comment
 * @property {number | null} advantage From -1 to 1; above 0 when the first player is winning.
 */

/**
 * @typedef {object} Review
 * @property {GradedMove[]} moves
 * @property {(number | null)[]} accuracy
 * @property {number | null} decidingMove
 * @property {string} summary
 * @property {import("../element/puzzle.js").Puzzle[]} puzzles
 */

/** @typedef {import("../element/python.js").Position} Position */

export class ReviewPanel {
  element = make("section", {
    class: "review card stack",
    "aria-label": "Game review",
    hidden: true,
    tabindex: -1,
  });

  mistakes = make("ul", { class: "mistakes stack", "aria-label": "Mistakes", hidden: true });

  #site;
  #moves;
  #control = new AbortController();
  /** @type {Position | null} The game under review. */
  #game = null;
  /** @type {{review: Review, graph: Graph} | null} */
  #shown = null;
  /** @type {import("../element/match.js").Opening | null} A game begun from one of the mistakes. */
  #retry = null;
  #comment = make("p", { class: "comment", role: "status" });

  /**
   * @param {import("../page/site.js").Site} site
   * @param {import("./move-list.js").MoveList} moves
   */
  constructor(site, moves) {
    this.#site = site;
    this.#moves = moves;
    site.match.addEventListener("change", () => this.#refresh());
  }

  async start() {
    const { match, view } = this.#site;
    await match.settled();
    this.#close();
    const game = /** @type {Position} */ (match.game);
    this.#game = game;
    const bar = make("progress", { max: 1, value: 0, "aria-label": "Review" });
    this.#present(
      make("p", { role: "status" }, "Reviewing the game…"),
      row(
        bar,
        button("Cancel", () => this.#close()),
      ),
    );
    /** @param {{done: number, total: number}} progress */
    const onProgress = ({ done, total }) => {
      bar.value = done / total;
    };
    const { signal } = this.#control;
    try {
      /** @type {Review} */
      const review = await askSolver(
        "review",
        game,
        { signal, onProgress },
        { names: view.names, player: match.person },
      );
      keepMistakes(review.puzzles);
      this.#show(game, review);
    } catch (error) {
      if (!signal.aborted) this.#close();
      throw error;
    }
  }

  /** @param {import("../dom.js").Child[]} content */
  #present(...content) {
    fill(this.element, ...content);
    this.element.hidden = false;
    this.mistakes.hidden = true;
    if (!document.querySelector("dialog[open]")) this.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  #close() {
    this.#control.abort();
    this.#control = new AbortController();
    this.#game = this.#shown = this.#retry = null;
    this.element.hidden = this.mistakes.hidden = true;
    this.#moves.grade([]);
  }

  /**
   * @param {Position} game
   * @param {Review} review
   */
  #show(game, review) {
    const { names } = this.#site.view;
    const graph = new Graph(review.moves, names, (ply) => this.#moves.goTo(game.columns, ply));
    const accuracies = review.accuracy.map((percent, player) =>
      make(
        "p",
        { class: "accuracy" },
        make("b", {}, percent === null ? "–" : `${percent}%`),
        ` ${names[player]}'s accuracy`,
      ),
    );
    const mistakes = review.moves
      .filter((move) => move.isMistake)
      .map((move) => this.#mistake(game, review, move));
    const count = review.puzzles.length;
    this.#shown = { review, graph };
    this.#moves.grade(review.moves.map((move) => move.grade));
    this.#refresh();
    this.#present(
      make("p", { class: "summary" }, review.summary),
      graph.element,
      this.#comment,
      row(...accuracies),
      count > 0 &&
        make(
          "p",
          { class: "small" },
          `${count === 1 ? "One missed win is" : `${count} missed wins are`} now among your puzzles.`,
        ),
    );
    fill(this.mistakes, ...mistakes);
    this.mistakes.hidden = mistakes.length === 0;
  }

  /**
   * @param {Position} game
   * @param {Review} review
   * @param {GradedMove} move
   */
  #mistake(game, review, { number, player, grade, comment }) {
    const title = `Move ${number}: ${this.#site.view.names[player]} ${grade}`;
    return make(
      "li",
      { class: "card stack" },
      make(
        "p",
        {},
        make("b", {}, title),
        number === review.decidingMove && make("span", { class: "tag" }, "Deciding move"),
      ),
      make("p", { class: "small" }, comment),
      row(
        button("Show", () => this.#moves.goTo(game.columns, number), {
          "aria-label": `Show move ${number}`,
        }),
        button("Try again from here", () => this.#tryAgain(game, review, number).catch(report)),
      ),
    );
  }

  /**
   * @param {Position} game
   * @param {Review} review
   * @param {number} number
   */
  async #tryAgain(game, review, number) {
    const { match } = this.#site;
    const { id, undone, players, person } = match;
    const original = { id, undone, moves: game.moves, players: { ...players, side: person } };
    const retry = { moves: game.moves.slice(0, number - 1), players: { mode: "ai", side: null } };
    this.#retry = retry;
    await match.open(retry);
    const comeBack = async () => {
      await match.open(original);
      this.#game = game;
      this.#show(game, review);
    };
    this.#moves.grade([]);
    this.#present(
      make("p", {}, `Find something better for move ${number}, and play on.`),
      button("Back to the review", () => comeBack().catch(report)),
    );
  }

  #refresh() {
    const { game, shown, opening } = this.#site.match;
    if (!this.#game || !game || !shown || opening === this.#retry) return;
    const isSame = game.moves === this.#game.moves && game.size === this.#game.size;
    if (!isSame) this.#close();
    if (!this.#shown) return;
    const ply = passesThrough(game.columns, shown.columns) ? shown.columns.length : 0;
    const move = this.#shown.review.moves[ply - 1];
    const name = move && this.#site.view.names[move.player];
    this.#shown.graph.mark(ply);
    write(
      this.#comment,
      move
        ? `Move ${ply}, ${name} in column ${move.column + 1}: ${move.grade}. ${move.comment}`
        : "Pick a move on the graph or in the list.",
    );
  }
}
