/** Draws a view inside the element: the status line, the board, the banner and the buttons. */

import { BOARD_STYLE, Board } from "../board/board.js";
import { emptyScene } from "../board/scene.js";
import { adoptStyles, make, write } from "../dom.js";
import { getRuntime } from "../runtime/client.js";
import { drawButtons } from "../widgets/buttons.js";
import { guardTaps } from "../widgets/taps.js";
import { say, speak, spoken } from "../words.js";
import { Loading } from "./loading.js";
import { followScheme } from "./scheme.js";
import { allowSound, soundMove } from "./sounds.js";
import verdictsCss from "./verdicts.css";
import { drawVerdicts } from "./verdicts.js";
import css from "./view.css";

/** @typedef {import("../protocol.js").View} View */

export class BoardView {
  #host;
  #root;
  #controller;
  #onFailure;
  /** @type {string | undefined} */
  #spoken;
  #entries = spoken();
  #loading = new Loading();
  #chip = make("i", { class: "chip" });
  #status = make("span", { class: "status" });
  #headline = make("div", { class: "headline" }, this.#chip, this.#status, this.#loading.bar);
  #result = make("strong");
  #choices = make("span");
  #banner = make("div", { class: "banner", hidden: true }, this.#result, this.#choices);
  #verdicts = make("ol", { class: "verdicts", "aria-label": say("verdicts"), hidden: true });
  #actions = make("div", { class: "actions" });
  #remark = make("span");
  #slot = make("slot");
  #note = make(
    "div",
    { class: "note", "aria-live": "polite", tabindex: 0, hidden: true },
    this.#remark,
    this.#slot,
  );
  #problem = make("p", { class: "notice problem", role: "alert" });
  #speech = make("p", { class: "unseen speech", role: "status" });

  /**
   * @param {HTMLElement} host
   * @param {import("../controller/controller.js").Controller} controller
   * @param {(message: string) => void} onFailure
   */
  constructor(host, controller, onFailure) {
    this.#host = host;
    this.#controller = controller;
    this.#onFailure = onFailure;
    this.board = new Board((column) => controller.pick(column));
    this.board.lane.append(this.#verdicts, this.#banner);
    this.board.element.append(this.#loading.failure);
    this.#root = host.attachShadow({ mode: "open", slotAssignment: "manual" });
    guardTaps(this.#root);
    adoptStyles(this.#root, BOARD_STYLE, css, verdictsCss);
    // The host's own rules reach the element, but not this.
    const frame = make(
      "div",
      { class: "frame" },
      this.#headline,
      this.board.element,
      this.#actions,
    );
    frame.append(this.#note, this.#problem, this.#loading.warning, this.#speech);
    this.#root.append(frame, followScheme(frame));

    controller.addEventListener("view", () => this.draw());
    controller.addEventListener("pick", () => {
      if (host.hasAttribute("sound")) allowSound();
      if (!controller.view) this.draw();
    });
    controller.onEffect((effect) => {
      if (effect.type === "drop-again") this.board.dropAgain();
      if (effect.type === "sound") soundMove(this.board.scene, effect);
      if (effect.type !== "complaint" || controller.view?.page) return;
      write(this.#problem, effect.text);
      onFailure(effect.text);
    });
    // Frameworks replace and renumber an annotated game's notes at will.
    const notes = { childList: true, subtree: true, attributeFilter: ["data-move"] };
    new MutationObserver(() => this.#assignNotes()).observe(host, notes);
    this.draw();
  }

  connect() {
    this.board.connect();
  }

  disconnect() {
    this.#loading.stop();
    this.board.disconnect();
  }

  watchLoading() {
    this.#loading.watch(
      () => speak(this.#entries),
      () => this.draw(),
      this.#onFailure,
    );
  }

  /** @param {import("../words.js").Entries} entries */
  translate(entries) {
    if (entries === this.#entries) return;
    this.#entries = entries;
    speak(entries);
    getRuntime().passOnLanguage();
    this.board.relabel();
    this.#verdicts.setAttribute("aria-label", say("verdicts"));
    this.draw();
  }

  draw() {
    speak(this.#entries); // Another board on the page may have another language.
    const { view } = this.#controller;
    if (!view) return this.#drawEmpty();
    const { send } = this.#controller;
    this.board.show(view.scene);
    write(this.#status, this.#loading.text || view.status);
    this.#chip.dataset.player = String(view.player);
    drawVerdicts(this.#verdicts, view.columns);
    this.#drawBanner(view.banner);
    // The site's page has these in its side panel.
    drawButtons(this.#actions, view.page ? [] : view.buttons, send);
    this.#note.hidden = !!view.page || (view.note === null && view.annotation === null);
    write(this.#remark, view.note ?? "");
    this.#assignNotes();
    write(this.#problem, view.problem);
    // A board that has only just loaded has nothing to interrupt a reader for.
    if (this.#spoken !== undefined && this.#spoken !== view.speech)
      write(this.#speech, view.speech);
    this.#spoken = view.speech;
  }

  #drawEmpty() {
    const { waiting, expectedSize } = this.#controller;
    const scene = emptyScene(this.#host.getAttribute("size") ?? expectedSize);
    this.board.show({
      ...scene,
      waiting,
      hand: this.#host.getAttribute("side") === "second" ? 1 : 0,
    });
    const kept = waiting === null ? "" : say("waiting", { column: waiting + 1 });
    write(this.#status, [kept, this.#loading.text || say("starting")].filter(Boolean).join(" · "));
    write(this.#speech, kept);
  }

  /** @param {View["banner"]} banner */
  #drawBanner(banner) {
    const hadFocus = this.#banner.contains(this.#root.activeElement);
    this.#headline.classList.toggle("ended", !!banner);
    this.#banner.hidden = !banner;
    write(this.#result, banner?.text ?? "");
    drawButtons(this.#choices, banner?.buttons ?? [], this.#controller.send);
    this.#choices.firstElementChild?.classList.add("primary");
    if (hadFocus && !banner) this.board.focus();
  }

  #assignNotes() {
    const move = this.#controller.view?.annotation ?? -1;
    this.#slot.assign(
      ...(move < 0 ? [] : this.#host.querySelectorAll(`:scope > [data-move="${move}"]`)),
    );
  }
}
