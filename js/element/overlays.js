/** Analysis over the columns and threats in the cells, kept in step with the position on show. */

import { fill, make, range, stylesheet } from "../dom.js";
import css from "./overlays.css";
import { ask, askSolver } from "./python.js";

/** @typedef {import("./python.js").Position} Position */
/** @typedef {{score: number, outcome: string, text: string}} Verdict */
/** @typedef {{verdicts: (Verdict | null)[], pending: number[], best: number[]}} Analysis */

const STYLE = stylesheet(css);

export class Overlays {
  showsAnalysis = false;
  showsThreats = false;
  /** @type {import("../board/scene.js").Disc[]} */
  threats = [];

  #view;
  #labels = make("ol", { class: "verdicts", "aria-label": "What each column leads to" });
  #analysing = new Following();
  #threatening = new Following();

  /**
   * @param {ShadowRoot} root
   * @param {import("./view.js").View} view
   */
  constructor(root, view) {
    this.#view = view;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, STYLE];
    view.board.lane.append(this.#labels);
  }

  /** @param {import("./match.js").Match} match */
  follow({ shown, isComputersTurn }) {
    const open = shown && !shown.over && this.#labels.isConnected ? shown : null;
    // The computer gets the processor to itself while it thinks.
    const analysed = this.showsAnalysis && !isComputersTurn ? open : null;
    const threatened = this.showsThreats ? open : null;
    if (this.#analysing.turnTo(analysed) && analysed) {
      this.#analyse(analysed).catch((error) => this.#view.complain(error));
    }
    this.#labels.hidden = !analysed;
    if (this.#threatening.turnTo(threatened)) {
      this.threats = [];
      if (threatened) this.#findThreats(threatened).catch((error) => this.#view.complain(error));
    }
  }

  /** @param {Position} position */
  async #analyse(position) {
    /** @param {Analysis} analysis */
    const onProgress = (analysis) => this.#label(position, analysis, "…");
    onProgress({ verdicts: [], pending: position.legal, best: [] });
    const { signal } = this.#analysing;
    this.#label(position, await askSolver("analyse", position, { signal, onProgress }), "?");
  }

  /** @param {Position} position */
  async #findThreats({ size, connect, columns }) {
    const { signal } = this.#threatening;
    this.threats = await ask("threats", { line: { size, connect, columns } }, { signal });
    this.#view.render();
  }

  /**
   * @param {Position} position
   * @param {Analysis} analysis
   * @param {string} unknown What stands for an answer that is not known.
   */
  #label(position, { verdicts, pending, best }, unknown) {
    const labels = range(position.width).map((column) => {
      const verdict = verdicts[column];
      const [word, ...rest] = (
        verdict?.text ?? (pending.includes(column) ? unknown : "full")
      ).split(" ");
      const isBest = best.includes(column);
      return make(
        "li",
        { class: `${verdict?.outcome ?? "unknown"}${isBest ? " best" : ""}` },
        make("span", { class: "unseen" }, `Column ${column + 1}: `),
        make("b", {}, word),
        rest.length > 0 && make("span", {}, ` ${rest.join(" ")}`),
        isBest && make("span", { class: "unseen" }, ", best"),
      );
    });
    fill(this.#labels, ...labels);
  }
}

/** Work about one position, which is cancelled when another takes its place. */
class Following {
  /** @type {Position | null} */
  #position = null;
  #control = new AbortController();

  get signal() {
    return this.#control.signal;
  }

  /**
   * @param {Position | null} position
   * @returns Whether it is another one.
   */
  turnTo(position) {
    if (position === this.#position) return false;
    this.#control.abort();
    this.#control = new AbortController();
    this.#position = position;
    return true;
  }
}
