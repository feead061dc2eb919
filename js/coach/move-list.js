/** The game's moves and its variations, to click and to step through. */

import { button, enable, fill, make } from "../dom.js";
import { report } from "../page/shell.js";
import { passesThrough, Variations } from "./variations.js";

/** @type {Record<string, string>} */
const GRADE_SIGNS = {
  "slower win": "?!",
  "faster loss": "?!",
  "lost the win": "??",
  "lost the draw": "??",
};

export class MoveList {
  element = make("div", { class: "moves card", role: "group", "aria-label": "Moves" });
  steps = make("div", { class: "row steps" });

  #site;
  #lines = new Variations();
  /** @type {unknown} What the variations belong to. */
  #opening = null;
  /** @type {string[]} */
  #grades = [];
  /** @type {{key: string, sign: string, label: string, to: (ply: number) => number}[]} */
  #stepping = [
    { key: "Home", sign: "«", label: "Go to the start", to: () => 0 },
    { key: "ArrowLeft", sign: "‹", label: "Previous move", to: (ply) => Math.max(0, ply - 1) },
    { key: "ArrowRight", sign: "›", label: "Next move", to: (ply) => ply + 1 },
    { key: "End", sign: "»", label: "Go to the end", to: () => Infinity },
  ];

  /** @param {import("../page/site.js").Site} site */
  constructor(site) {
    this.#site = site;
    fill(
      this.steps,
      ...this.#stepping.map(({ key, sign, label }) =>
        button(sign, () => this.press(key), { "aria-label": label, title: label }),
      ),
    );
    site.match.addEventListener("change", () => this.#refresh());
    site.preferences.addEventListener("change", () => this.#refresh());
    this.#refresh();
  }

  /**
   * @param {string} key
   * @returns Whether it is one of the keys that step.
   */
  press(key) {
    const step = this.#stepping.find((each) => each.key === key);
    if (step)
      this.#site.match
        .show((shown) => this.#lines.current.slice(0, step.to(shown.length)))
        .catch(report);
    return step !== undefined;
  }

  /** @param {number[]} line The one that stepping forward should follow. */
  follow(line) {
    this.#lines.visit(line);
    this.#refresh();
  }

  /**
   * @param {number[]} line
   * @param {number} ply
   */
  goTo(line, ply) {
    this.#lines.current = line;
    this.#site.match.show(() => line.slice(0, ply)).catch(report);
  }

  /** @param {string[]} grades One for each move of the game. */
  grade(grades) {
    this.#grades = grades;
    this.#refresh();
  }

  #refresh() {
    const { game, shown, undone, opening } = this.#site.match;
    if (!game || !shown) return;
    if (opening !== this.#opening) this.#lines = new Variations();
    this.#opening = opening;
    const lines = this.#lines;
    lines.setGame([...game.columns, ...undone]);
    lines.visit(shown.columns);

    const hadFocus = this.element.contains(document.activeElement);
    const branches = lines
      .branches()
      .map(({ line, from }) => this.#line(line, from, shown.columns));
    const main = lines.game.length > 0 ? this.#line(lines.game, 0, shown.columns) : null;
    fill(
      this.element,
      main ?? make("p", { class: "small" }, "The moves will be listed here."),
      ...branches,
    );
    // Tab stops once in the list, and the arrow keys move through it.
    const stop =
      this.element.querySelector('[aria-current="true"]') ?? this.element.querySelector("button");
    if (stop instanceof HTMLElement) {
      stop.tabIndex = 0;
      if (hadFocus) stop.focus({ preventScroll: true });
    }
    for (const [index, step] of [...this.steps.querySelectorAll("[aria-label]")].entries()) {
      enable(step, shown.columns.length !== (index < 2 ? 0 : lines.current.length));
    }
  }

  /**
   * @param {number[]} line
   * @param {number} from How many of its moves to leave out.
   * @param {number[]} shown
   */
  #line(line, from, shown) {
    const isGame = line === this.#lines.game;
    const moves = line.slice(from).map((column, index) => {
      const number = from + index + 1;
      const player = (number - 1) % 2;
      const grade = isGame ? this.#grades[number - 1] : undefined;
      const move = button(make("small", { "data-text": number }), () => this.goTo(line, number), {
        tabindex: -1,
        title: grade ?? false,
        "aria-current": String(number === shown.length && passesThrough(line, shown)),
        "aria-label": `Move ${number}: ${this.#site.view.names[player]} in column ${column + 1}${grade ? `, ${grade}` : ""}`,
      });
      move.append(make("b", { class: `disc player-${player}`, "data-text": column + 1 }));
      if (grade && grade in GRADE_SIGNS)
        move.append(make("em", { "data-text": GRADE_SIGNS[grade] }));
      return move;
    });
    return make(
      "div",
      {
        class: isGame ? "line" : "line variation",
        role: "group",
        "aria-label": isGame ? "The game" : "Variation",
      },
      ...moves,
    );
  }
}
