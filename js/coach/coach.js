/** The coach's panel: analysis, the moves and their variations, and the review. */

import { button, enable, make, write } from "../dom.js";
import { playOut } from "../element/advice.js";
import { askSolver } from "../element/python.js";
import { LEVELS } from "../element/settings.js";
import { isSpokenFor } from "../page/keys.js";
import { byId, report, toast } from "../page/shell.js";
import { addStyle, preferenceSwitch, row } from "../page/widgets.js";
import css from "./coach.css";
import { MoveList } from "./move-list.js";
import { ReviewPanel } from "./review.js";
import { showSetUp } from "./set-up.js";

addStyle(css);

export class Coach {
  #site;
  #moves;
  #review;
  #panel;
  #level = make(
    "select",
    { "aria-label": "Level to play from here" },
    ...LEVELS.map((name, index) => make("option", { value: index + 1 }, `against ${name}`)),
  );
  #bestLine = button("Best line", () => this.#showBestLine().catch(report));
  #reviewButton = button("Review", () => this.review().catch(report));
  #back = button("Back to game", () => this.#returnToGame());
  #playOn = button("Play from here", () => this.#playFromHere().catch(report));
  #legend = make("p", { class: "small" });

  /** @param {import("../page/site.js").Site} site */
  constructor(site) {
    const { match, preferences } = site;
    this.#site = site;
    this.#moves = new MoveList(site);
    this.#review = new ReviewPanel(site, this.#moves);
    this.#moves.steps.children[1].after(this.#back);
    this.#level.value = String(match.players.level);
    this.#panel = make(
      "section",
      { id: "coach", class: "panel stack", "aria-label": "Coach", hidden: true },
      row(
        preferenceSwitch("Analysis", preferences, "analysis"),
        preferenceSwitch("Threats", preferences, "threats"),
      ),
      this.#moves.steps,
      row(
        this.#bestLine,
        this.#reviewButton,
        button("Set up", () => showSetUp(site)),
      ),
      this.#review.element,
      this.#moves.element,
      this.#review.mistakes,
      row(this.#playOn, this.#level),
      this.#legend,
    );
    byId("controls").append(this.#panel);
    match.addEventListener("change", () => this.#refresh());
    preferences.addEventListener("change", () => this.#refresh());
    document.addEventListener("keydown", (event) => {
      const isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
      const isOnShow = !this.#panel.hidden && site.element.isConnected;
      if (isOnShow && isPlain && !isSpokenFor(event) && this.#moves.press(event.key))
        event.preventDefault();
    });
    this.#refresh();
  }

  toggle(open = !!this.#panel.hidden) {
    this.#panel.hidden = !open;
    byId("open-coach").setAttribute("aria-expanded", String(open));
    if (!open && this.#site.match.study) this.#returnToGame();
  }

  async review() {
    this.toggle(true);
    await this.#review.start();
  }

  #refresh() {
    const { match, preferences } = this.#site;
    const isOpen = !!match.shown && !match.shown.over;
    enable(this.#bestLine, isOpen);
    enable(this.#playOn, isOpen);
    enable(this.#reviewButton, !!match.game?.moves);
    enable(this.#back, !!match.study);
    this.#back.classList.toggle("primary", !!match.study);
    const legends = [
      preferences.values.analysis &&
        "“Win in 3” counts the winner's own discs. A star marks the best columns.",
      preferences.values.threats &&
        "A threat is an empty cell that would win. As the board fills, odd rows tend to fall to the first player and even rows to the second.",
    ];
    write(this.#legend, legends.filter(Boolean).join(" "));
  }

  #returnToGame() {
    const { match } = this.#site;
    match.show(() => match.game?.columns ?? []).catch(report);
  }

  async #showBestLine() {
    const { match } = this.#site;
    const from = await match.settled();
    write(this.#bestLine, "Looking…");
    const { columns, complete } = await askSolver("best_line", from).finally(() => {
      write(this.#bestLine, "Best line");
    });
    if (match.shown !== from) return;
    if (!complete) toast("This position is too hard to solve to the end in time");
    this.#moves.follow(columns);
    await playOut(match, columns);
  }

  async #playFromHere() {
    const { match } = this.#site;
    const { moves } = await match.settled();
    await match.open({
      moves,
      players: { mode: "ai", level: Number(this.#level.value), side: null },
    });
    toast("A new game starts here. The last one is in your history");
  }
}
