/** Who was winning after each move: up for the first player, down for the second. */

import { make } from "../dom.js";

/** A win, however far off, has to stand clear of a draw. */
const LEAST_HEIGHT = 0.3;

export class Graph {
  element;
  #bars;

  /**
   * @param {import("./review.js").GradedMove[]} moves
   * @param {string[]} names
   * @param {(ply: number) => void} onPick
   */
  constructor(moves, names, onPick) {
    this.#bars = moves.map(({ number, grade, advantage, isMistake }) => {
      const leader = advantage ? `player-${advantage > 0 ? 0 : 1}` : "level";
      const bar = make(
        "span",
        { title: `Move ${number}: ${grade}`, class: isMistake ? "mistake" : false },
        advantage !== null && make("i", { class: leader }),
      );
      const height = LEAST_HEIGHT + (1 - LEAST_HEIGHT) * Math.abs(advantage ?? 0);
      bar.style.setProperty("--height", String(height));
      bar.addEventListener("click", () => onPick(number));
      return bar;
    });
    this.element = make(
      "div",
      { class: "graph", role: "img", "aria-label": `Who was winning: ${describe(moves, names)}` },
      make("small", {}, `${names[0]} winning`),
      make("div", {}, ...this.#bars),
      make("small", {}, `${names[1]} winning`),
    );
  }

  /** @param {number} ply The move on show. */
  mark(ply) {
    for (const [index, bar] of this.#bars.entries())
      bar.classList.toggle("marked", index + 1 === ply);
  }
}

/**
 * @param {import("./review.js").GradedMove[]} moves
 * @param {string[]} names
 */
function describe(moves, names) {
  const leaders = moves.map(({ advantage }) => {
    if (advantage === null) return "unknown";
    return advantage === 0 ? "nobody" : names[advantage > 0 ? 0 : 1];
  });
  return leaders
    .flatMap((leader, index) =>
      leader === leaders[index - 1] ? [] : `${leader} from move ${index + 1}`,
    )
    .join(", ");
}
