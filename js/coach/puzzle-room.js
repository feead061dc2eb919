/** Puzzles take the game's place on the table, on a board of their own. The game waits. */

import { button, fill, make, write } from "../dom.js";
import { partsOf } from "../element/element.js";
import { findPuzzle } from "../element/puzzle.js";
import { ask, messageOf, STANDARD } from "../element/python.js";
import { linkWith, updateAddress } from "../page/links.js";
import { byId, report, toast } from "../page/shell.js";
import { addStyle, copyLink, row } from "../page/widgets.js";
import { addMarks, marks } from "./progress.js";
import css from "./puzzle-room.css";

/** @typedef {import("../element/puzzle.js").Puzzle} Puzzle */
/** @typedef {{name: string, ids: string[], first: number}} Shelf Puzzles numbered from `first`. */

addStyle(css);

const OWN = "From your games";

/** @param {string} name */
const find = (name) => findPuzzle(name, { moves: "", ...STANDARD });

export class PuzzleRoom {
  #site;
  #board = make("connect-four");
  #title = make("h2", {}, "Puzzles");
  #shelves = make("div", { class: "shelves" });
  #panel;
  /** @type {{difficulties: string[], puzzles: Puzzle[]} | null} */
  #collection = null;
  /** @type {Puzzle | null} */
  #puzzle = null;
  #isDaily = false;

  /** @param {import("../page/site.js").Site} site */
  constructor(site) {
    this.#site = site;
    const { match, view } = partsOf(this.#board);
    const next = () => this.#next().catch(report);
    view.offer = { label: "Next puzzle", run: next };
    site.preferences.dress(this.#board, ["discs", "sound"]);
    this.#panel = make(
      "section",
      { id: "puzzles", class: "panel stack", "aria-label": "Puzzles", hidden: true },
      make("div", { class: "card stack" }, this.#title, view.footer),
      row(
        button("Next puzzle", next, { class: "primary" }),
        button("Daily puzzle", () => this.enter("daily").catch(report)),
        button("Copy link", () => copyLink(linkWith({ puzzle: this.#puzzle?.id ?? "daily" }))),
      ),
      this.#shelves,
      button("Back to game", () => this.leave()),
    );
    byId("side").append(this.#panel);
    this.#board.addEventListener("gameover", () => {
      if (!this.#puzzle || match.study) return;
      addMarks("solved", [{ id: this.#puzzle.id, time: Date.now() }]);
      this.#refresh();
    });
  }

  async toggle() {
    if (this.#panel.hidden) await this.enter(this.#puzzle?.id ?? "daily");
    else this.leave();
  }

  /** @param {string} name An id, a number, or "daily". */
  async enter(name) {
    this.#board.setAttribute("puzzle", name);
    this.#setOpen(true);
    this.#collection ??= await ask("puzzles");
    const daily = await find("daily");
    const puzzle = await find(name).catch((error) => {
      toast(`${messageOf(error)}. Here is the daily puzzle`);
      this.#board.setAttribute("puzzle", "daily");
      return daily;
    });
    this.#puzzle = puzzle;
    this.#isDaily = puzzle.id === daily.id;
    if (!this.#panel.hidden) updateAddress([], { puzzle: puzzle.id });
    this.#refresh();
    byId("side").scrollTo(0, 0);
  }

  leave() {
    this.#setOpen(false);
    updateAddress(["puzzle"]);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    const board = open ? this.#board : this.#site.element;
    if (!board.isConnected) fill(byId("table"), board);
    this.#panel.hidden = !open;
    byId("controls").hidden = open;
    byId("open-puzzles").setAttribute("aria-pressed", String(open));
  }

  /** @returns {Shelf[]} */
  #allShelves() {
    const { difficulties = [], puzzles = [] } = this.#collection ?? {};
    const graded = difficulties.map((name, index) => {
      const own = puzzles.filter((puzzle) => puzzle.difficulty === index + 1);
      return { name, ids: own.map((puzzle) => puzzle.id), first: own[0]?.number ?? 1 };
    });
    return [...graded, { name: OWN, ids: marks("mistake").map((mark) => mark.id), first: 1 }];
  }

  /** The next one unsolved. After the daily puzzle, that is the easiest. */
  async #next() {
    const solved = solvedIds();
    const ids = this.#allShelves().flatMap((shelf) => shelf.ids);
    const after = this.#isDaily ? 0 : ids.indexOf(this.#puzzle?.id ?? "") + 1;
    const others = [...ids.slice(after), ...ids.slice(0, after)].filter(
      (id) => id !== this.#puzzle?.id,
    );
    await this.enter(others.find((id) => !solved.has(id)) ?? others[0]);
  }

  #refresh() {
    const puzzle = /** @type {Puzzle} */ (this.#puzzle);
    const solved = solvedIds();
    const numbered = puzzle.number === null ? "Puzzle" : `Puzzle ${puzzle.number}`;
    const difficulty = this.#collection?.difficulties[puzzle.difficulty - 1];
    const mark = solved.has(puzzle.id) ? " ✓" : "";
    write(this.#title, `${this.#isDaily ? "Daily puzzle" : numbered} · ${difficulty}${mark}`);
    const opened = [...this.#shelves.querySelectorAll("details")].map((details) => details.open);
    const hadFocus = this.#shelves.contains(document.activeElement);
    fill(
      this.#shelves,
      ...this.#allShelves().map((shelf, index) => this.#shelf(shelf, solved, !!opened[index])),
    );
    if (hadFocus) partsOf(this.#board).view.board.focus();
  }

  /**
   * @param {Shelf} shelf
   * @param {Set<string>} solved
   * @param {boolean} open
   */
  #shelf({ name, ids, first }, solved, open) {
    const done = ids.filter((id) => solved.has(id)).length;
    const choices = ids.map((id, index) =>
      button(solved.has(id) ? "✓" : String(first + index), () => this.enter(id).catch(report), {
        class: solved.has(id) && "solved",
        "aria-current": String(id === this.#puzzle?.id),
        "aria-label": `Puzzle ${first + index}${solved.has(id) ? ", solved" : ""}`,
      }),
    );
    const empty = make(
      "p",
      { class: "small" },
      "Review a game, and the wins that you missed turn up here.",
    );
    return make(
      "details",
      { open },
      make(
        "summary",
        {},
        name,
        make("span", { class: "small" }, ` ${done} of ${ids.length} solved`),
      ),
      ids.length > 0 ? make("div", { class: "numbers" }, ...choices) : empty,
    );
  }
}

function solvedIds() {
  return new Set(marks("solved").map((mark) => mark.id));
}
