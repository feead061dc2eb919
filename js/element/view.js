/** Draws a view inside the element: the status line, the board, the banner and the buttons. */

import { BOARD_STYLE, Board } from "../board/board.js";
import { diagramOf } from "../board/diagram.js";
import { extent } from "../board/geometry.js";
import { emptyScene } from "../board/scene.js";
import { stackedScene } from "../board/stacking.js";
import { adoptStyles, make, write } from "../dom.js";
import { getRuntime } from "../runtime/client.js";
import { chooseLanguage } from "../runtime/languages.js";
import { drawButtons } from "../widgets/buttons.js";
import { guardTaps } from "../widgets/taps.js";
import { NO_ENTRIES, say, speak, spoken } from "../words.js";
import { attributesOf, checkLooks, colourNames, glimpseOf } from "./attributes.js";
import { Loading } from "./loading.js";
import { followScheme } from "./scheme.js";
import { allowSound, soundMove } from "./sounds.js";
import verdictsCss from "./verdicts.css";
import { drawVerdicts } from "./verdicts.js";
import css from "./view.css";

/** @typedef {import("../protocol.js").View} View */

/** @param {import("../board/scene.js").Scene} scene */
function positionIn({ width, height, discs }) {
  return { size: `${width}x${height}`, columns: discs.map(({ column }) => column) };
}

export class BoardView {
  #host;
  #root;
  #controller;
  #onFailure;
  /** @type {string | undefined} */
  #spoken;
  #entries = spoken();
  /** @type {string[]} About the attributes that Python does not check. */
  #complaints = [];
  #isDue = false;
  #shell = make("div", { class: "shell" }, make("div", { class: "sizer" }));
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
    frame.append(this.#problem, this.#loading.warning, this.#speech);
    this.#shell.append(frame, this.#note);
    this.#root.append(this.#shell, followScheme(frame));

    controller.addEventListener("view", () => this.draw());
    controller.addEventListener("pick", (event) => {
      if (host.hasAttribute("sound")) allowSound();
      const { scene } = this.board;
      if (controller.view || scene.hand === null) return;
      controller.early = {
        column: /** @type {CustomEvent} */ (event).detail,
        ...positionIn(scene),
      };
      this.draw();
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
    this.#speak(entries);
    getRuntime().passOnLanguage();
    this.draw();
  }

  /** @param {import("../words.js").Entries} entries */
  #speak(entries) {
    speak(entries); // Every time, since another board on the page may have another language.
    if (entries === this.#entries) return;
    this.#entries = entries;
    this.board.relabel();
    this.#verdicts.setAttribute("aria-label", say("verdicts"));
  }

  /** Attributes that change together are drawn together. */
  drawSoon() {
    if (!this.#isDue) queueMicrotask(() => this.draw());
    this.#isDue = true;
  }

  draw() {
    this.#isDue = false;
    const [{ view }, attributes] = [this.#controller, attributesOf(this.#host)];
    const isDiagram = "diagram" in attributes;
    /** @type {string[]} */
    const complaints = [];
    /** @type {(name: string, cause: string) => void} */
    const complain = (name, cause) =>
      void complaints.push(`${name}="${attributes[name].slice(0, 40)}": ${cause}`);
    const code = chooseLanguage(this.#host.closest("[lang]")?.getAttribute("lang"));
    this.#speak(isDiagram ? (LANGUAGES[code]?.diagram ?? NO_ENTRIES) : this.#entries);
    if (isDiagram) this.board.show(diagramOf(attributes, colourNames(attributes), complain));
    else if (view) this.#drawView(view);
    else this.#drawGlimpse(attributes);
    this.#shell.classList.toggle("diagram", isDiagram);
    this.#shell.classList.toggle("puzzle", "puzzle" in attributes);
    this.#shell.style.setProperty("--across", String(extent(this.board.scene).width));
    this.#assignNotes();

    checkLooks(attributes, complain);
    write(this.#problem, [...complaints, (!isDiagram && view?.problem) || ""].join(" ").trim());
    // By then the host's own scripts have had their chance to listen.
    if (!view && !isDiagram) return;
    for (const news of complaints.filter((each) => !this.#complaints.includes(each)))
      setTimeout(this.#onFailure, 0, news);
    this.#complaints = complaints;
  }

  /** @param {View} view */
  #drawView(view) {
    this.board.show(view.scene);
    this.board.element.removeAttribute("aria-busy");
    write(this.#status, this.#loading.text || view.status);
    this.#chip.dataset.player = String(view.player);
    drawVerdicts(this.#verdicts, view.columns);
    this.#drawBanner(view.banner);
    // The site's page has these in its side panel.
    drawButtons(this.#actions, view.page ? [] : view.buttons, this.#controller.send);
    this.#note.hidden = !!view.page || (view.note === null && view.annotation === null);
    write(this.#remark, view.note ?? "");
    // A board that has only just loaded has nothing to interrupt a reader for.
    if (this.#spoken !== undefined && this.#spoken !== view.speech)
      write(this.#speech, view.speech);
    this.#spoken = view.speech;
  }

  /**
   * Until Python has loaded: the position if it is plain, and else a board that takes no tap.
   * @param {Record<string, string>} attributes
   */
  #drawGlimpse(attributes) {
    const controller = this.#controller;
    const glimpse = controller.glimpse ?? glimpseOf(attributes);
    const known = stackedScene(glimpse, colourNames(attributes));
    const scene = known ?? emptyScene(glimpse.size);
    const early = controller.early && { ...controller.early, ...positionIn(scene) };
    if (!known || JSON.stringify(early) !== JSON.stringify(controller.early))
      controller.early = null;
    const waiting = controller.early?.column ?? null;
    const hand = (scene.discs.length + Number(glimpse.isSwapped)) % 2;
    this.board.show({ ...scene, waiting, hand: known && glimpse.mayMove ? hand : null });
    this.board.element.setAttribute("aria-busy", String(!known));
    const kept = waiting === null ? "" : say("waiting", { column: waiting + 1 });
    write(this.#status, [kept, this.#loading.text || say("starting")].filter(Boolean).join(" · "));
    write(this.#speech, kept);
    this.#note.hidden = !("puzzle" in attributes || "annotated" in attributes);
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
    const { view } = this.#controller;
    const isStory = "annotated" in attributesOf(this.#host);
    const move = (view ? view.annotation : isStory ? 0 : null) ?? -1;
    this.#slot.assign(
      ...(move < 0 ? [] : this.#host.querySelectorAll(`:scope > [data-move="${move}"]`)),
    );
  }
}
