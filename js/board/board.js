/** A board that knows no rules: a scene goes in, a drawing comes out, and picks come back. */

import { fill, make, range } from "../dom.js";
import { say } from "../words.js";
import { Animation } from "./animation.js";
import css from "./board.css";
import { drawScene, prepareFrame } from "./draw.js";
import { columnX, extent, LANE, RIM } from "./geometry.js";
import { updateGrid } from "./grid.js";
import { listen } from "./input.js";
import { makeSwatches, readPalette } from "./palette.js";
import { emptyScene } from "./scene.js";

/** The shadow root that holds a board must adopt this, and hold the board in a `.frame`. */
export const BOARD_STYLE = css;

const PRINT_DENSITY = 2.5;

export class Board {
  scene = emptyScene();
  /** Whatever is put here lies over the lane, as wide as the columns. */
  lane = make("div", { class: "lane" });

  #canvas = make("canvas", { "aria-hidden": "true" });
  #buttons = make("div", { class: "columns", role: "group", "aria-label": say("drop-a-disc") });
  #grid = make("table");
  #swatches = makeSwatches(() => this.#prepare());
  #animation = new Animation();
  #resizes = new ResizeObserver(() => this.#prepare());
  /** Paper has other colours and another width, and no observer runs before it is printed. */
  #print = matchMedia("print");
  /** @type {{palette: import("./palette.js").Palette, frame: HTMLCanvasElement} | null} */
  #prepared = null;
  /** @type {number | null} */
  #aim = null;
  #nextFrame = 0;

  element = make(
    "div",
    { class: "stage" },
    make("div", { class: "board" }, this.#canvas, this.lane, this.#buttons),
    make("div", { class: "unseen" }, this.#grid),
    this.#swatches,
  );

  /**
   * @param {(column: number) => void} pick
   * @param {boolean} [countsEveryTap] Whether a double tap is two picks.
   */
  constructor(pick, countsEveryTap = false) {
    listen(this.#canvas, this.#buttons, {
      dimensions: () => this.scene,
      aim: (column) => this.#aimAt(column),
      pick,
      countsEveryTap,
    });
    this.#layOut();
  }

  get palette() {
    return readPalette(this.#swatches);
  }

  /** Call when the board enters the page. */
  connect() {
    this.#print.onchange = () => this.#prepare();
    try {
      // This box also changes when the window is zoomed or moved to a denser screen.
      this.#resizes.observe(this.#canvas, { box: "device-pixel-content-box" });
    } catch {
      this.#resizes.observe(this.#canvas); // Safari lacks it.
    }
  }

  /** Call when it leaves: nothing then refers to it. */
  disconnect() {
    this.#print.onchange = null;
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#nextFrame);
    this.#prepared = null;
  }

  /** @param {import("./scene.js").Scene} scene */
  show(scene) {
    const before = this.scene;
    this.scene = scene;
    if (JSON.stringify(extent(scene)) !== JSON.stringify(extent(before))) this.#layOut();
    else if (this.#prepared && !scene.isDiagram)
      this.#animation.change(before, scene, performance.now());
    updateGrid(this.#grid, scene);
    for (const [column, button] of [...this.#buttons.children].entries()) {
      button.setAttribute("aria-description", scene.room[column] ?? "");
    }
    this.#drawSoon();
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    /** @type {HTMLElement} */ (this.#buttons.querySelector('[tabindex="0"]')).focus(options);
  }

  /** Let the last disc fall, for someone who was not there when it was played. */
  dropAgain() {
    const before = { ...this.scene, discs: this.scene.discs.slice(0, -1) };
    this.#animation.change(before, this.scene, performance.now());
    this.#drawSoon();
  }

  /** Call when the language has changed. */
  relabel() {
    this.#buttons.setAttribute("aria-label", say("drop-a-disc"));
    this.#grid.replaceChildren();
    this.#layOut();
  }

  #layOut() {
    const { width, height } = extent(this.scene);
    const units = { across: width, down: height, rim: RIM, lane: LANE };
    for (const [name, value] of Object.entries(units)) {
      this.element.style.setProperty(`--${name}`, String(value));
    }
    const numbers = range(this.scene.width).map((column) => String(column + 1));
    fill(
      this.#buttons,
      ...numbers.map((number) =>
        make("button", { type: "button", "aria-label": say("column", { column: number }) }, number),
      ),
    );
    this.#buttons.inert = this.#canvas.inert = !!this.scene.isDiagram;
    this.#animation = new Animation();
    this.#aimAt(null);
    this.#prepare();
  }

  /** @param {number | null} column */
  #aimAt(column) {
    this.#aim = column;
    // Tab stops once among the columns, and the arrow keys move between them.
    const stop = column ?? Math.floor(this.scene.width / 2);
    for (const [index, button] of [...this.#buttons.children].entries()) {
      button.setAttribute("tabindex", index === stop ? "0" : "-1");
      button.classList.toggle("aimed", index === column);
    }
    this.#drawSoon();
  }

  #prepare() {
    const density = Math.max(devicePixelRatio, this.scene.isDiagram ? PRINT_DENSITY : 0);
    const pixels = Math.round(this.#canvas.getBoundingClientRect().width * density);
    if (pixels < this.scene.width) return;
    const { palette } = this;
    const frame = prepareFrame(this.scene, palette, pixels);
    this.#canvas.width = frame.width;
    this.#canvas.height = frame.height;
    this.#prepared = { palette, frame };
    this.#draw();
  }

  #drawSoon() {
    cancelAnimationFrame(this.#nextFrame);
    if (this.#prepared) this.#nextFrame = requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    if (!this.#prepared) return;
    const now = performance.now();
    this.#animation.moveHand(columnX(this.#aim ?? Math.floor(this.scene.width / 2)), now);
    const moment = this.#animation.at(this.scene, now);
    drawScene(this.#canvas, this.#prepared.frame, this.scene, this.#prepared.palette, moment);
    if (moment.moving) this.#drawSoon();
  }
}
