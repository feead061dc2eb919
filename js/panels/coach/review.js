/** The review of a game: who was winning, each side's accuracy, and the mistakes. */

import { make, write } from "../../dom.js";
import { actionButton, drawButtons, redraw } from "../../widgets/buttons.js";
import { row } from "../../widgets/forms.js";
import { say } from "../../words.js";

/** @import { Bar, Mistake, Report, ReviewView } from "../../protocol.js" */

export class ReviewPanel {
  #send;
  #text = make("p", { class: "summary", role: "status" });
  #progress = make("progress", { max: 1, "aria-label": say("review-progress") });
  #buttons = make("div", { class: "row first-leads" });
  #graph = make("div", { class: "graph", role: "img" });
  #comment = make("p", { class: "comment", role: "status" });
  #accuracies = row();
  #news = make("p", { class: "small" });
  #report = make(
    "div",
    { class: "stack" },
    this.#graph,
    this.#comment,
    this.#accuracies,
    this.#news,
  );

  element = make(
    "section",
    { class: "review card stack", "aria-label": say("game-review"), hidden: true, tabindex: -1 },
    this.#text,
    this.#progress,
    this.#buttons,
    this.#report,
  );
  mistakes = make("ul", { class: "mistakes stack", "aria-label": say("mistakes"), hidden: true });

  /** @param {import("../../widgets/buttons.js").Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {ReviewView | null} review */
  draw(review) {
    const isNews = !!review && (this.element.hidden || review.text !== this.#text.textContent);
    const mistakes = review?.report?.mistakes ?? [];
    this.element.hidden = !review;
    this.mistakes.hidden = mistakes.length === 0;
    redraw(this.mistakes, mistakes, () => mistakes.map((mistake) => this.#mistake(mistake)));
    if (!review) return;
    write(this.#text, review.text);
    this.#progress.hidden = review.progress === null;
    this.#progress.value = review.progress ?? 0;
    this.#buttons.hidden = review.buttons.length === 0;
    drawButtons(this.#buttons, review.buttons, this.#send);
    this.#report.hidden = !review.report;
    if (review.report) this.#drawReport(review.report);
    if (!isNews) return;
    if (!document.querySelector("dialog[open]")) this.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Report} report */
  #drawReport({ bars, graph_label, leaders, comment, accuracies, news }) {
    this.#graph.setAttribute("aria-label", graph_label);
    redraw(this.#graph, [bars, leaders], () => [
      make("small", {}, leaders[0]),
      make("div", {}, ...bars.map((bar) => this.#bar(bar))),
      make("small", {}, leaders[1]),
    ]);
    write(this.#comment, comment);
    redraw(this.#accuracies, accuracies, () =>
      accuracies.map(({ figure, label }) =>
        make("p", { class: "accuracy" }, make("b", {}, figure), ` ${label}`),
      ),
    );
    write(this.#news, news);
  }

  /**
   * Up for the first player, down for the second.
   * @param {Bar} bar
   */
  #bar({ leader, height, is_mistake, is_shown, label, action }) {
    const fill =
      height !== null && make("i", { class: leader === null ? "level" : `player-${leader}` });
    const bar = make("span", { title: label }, fill);
    bar.classList.toggle("mistake", is_mistake);
    bar.classList.toggle("marked", is_shown);
    bar.style.setProperty("--height", String(height));
    bar.addEventListener("click", () => this.#send(action));
    return bar;
  }

  /** @param {Mistake} mistake */
  #mistake({ title, tag, comment, buttons }) {
    return make(
      "li",
      { class: "card stack" },
      make("p", {}, make("b", {}, title), tag !== "" && make("span", { class: "tag" }, tag)),
      make("p", { class: "small" }, comment),
      row(...buttons.map((button) => actionButton(button, this.#send))),
    );
  }
}
