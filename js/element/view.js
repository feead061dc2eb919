/** Shows a match: the status line, the board, the banner and the buttons. */

import { BOARD_STYLE, Board } from "../board/board.js";
import { EMPTY_SCENE } from "../board/scene.js";
import { button, enable, fill, make, stylesheet, write } from "../dom.js";
import { playing } from "./activity.js";
import { Loading } from "./loading.js";
import { isCancellation, messageOf } from "./python.js";
import { allowSound, soundMove } from "./sounds.js";
import css from "./view.css";
import { lastMoveText, sentence, statusText } from "./wording.js";

/** @typedef {import("./activity.js").Action} Action */
/** @typedef {import("./python.js").Position} Position */

const STYLE = stylesheet(css);
const LARGEST_SIDE = 15;

export class View {
  names = ["Red", "Yellow"];
  sound = false;
  board = new Board((column) => this.pick(column));
  loading = new Loading();
  /** @type {{of: Position | null, cell: import("../board/scene.js").Cell | null}} */
  hint = { of: null, cell: null };
  /** @type {import("./overlays.js").Overlays | null} */
  overlays = null;
  /** @type {Action | null} One more button for the banner. */
  offer = null;

  #match;
  #root;
  #onProblem;
  #activity;
  /** @type {Position | null} */
  #announced = null;
  /** @type {unknown} A complaint lasts until the next move or the next game. */
  #opening = null;
  #chip = make("i", { class: "chip" });
  #status = make("span", { class: "status" });
  #result = make("strong");
  #choices = make("span");
  #banner = make("div", { class: "banner", hidden: true }, this.#result, this.#choices);
  #note = make("div");
  #actions = make("div", { class: "actions" });
  #problem = make("p", { class: "notice problem", role: "alert" });
  #speech = make("p", { class: "unseen speech", role: "status" });

  /** The activity's note and buttons. The site's page moves them to its side panel. */
  footer = make("div", { class: "footer" }, this.#actions, this.#note);

  /**
   * @param {ShadowRoot} root
   * @param {import("./match.js").Match} match
   * @param {(message: string) => void} onProblem
   */
  constructor(root, match, onProblem) {
    this.#root = root;
    this.#match = match;
    this.#onProblem = onProblem;
    this.#activity = playing(match);
    const { board, loading } = this;
    const headline = make("div", { class: "headline" }, this.#chip, this.#status, loading.bar);
    board.lane.append(this.#banner);
    board.element.append(loading.failure);
    root.adoptedStyleSheets = [BOARD_STYLE, STYLE];
    root.append(headline, board.element, this.footer, this.#problem, loading.warning, this.#speech);

    match.addEventListener("change", () => this.render());
    match.addEventListener("problem", (event) =>
      this.complain(/** @type {CustomEvent} */ (event).detail),
    );
    match.addEventListener("move", (event) => {
      write(this.#problem, "");
      if (this.sound) soundMove(/** @type {CustomEvent} */ (event).detail.position, match.person);
    });
    this.begin(this.#activity);
  }

  /** @param {import("./activity.js").Activity} activity */
  begin(activity) {
    this.#activity = activity;
    fill(this.#note, activity.note ?? null);
    fill(this.#actions, ...activity.actions.map((action) => this.#button(action)));
    this.#banner.hidden = true;
    this.render();
  }

  /** @param {number} column */
  pick(column) {
    if (this.sound) allowSound();
    this.#match.pick(column);
  }

  /** @param {unknown} error */
  complain(error) {
    if (isCancellation(error)) return;
    write(this.#problem, sentence(messageOf(error)));
    this.#onProblem(messageOf(error));
  }

  render() {
    const { shown, waiting, study, opening } = this.#match;
    if (this.#opening && this.#opening !== opening) write(this.#problem, "");
    this.#opening = opening;
    this.#activity.refresh?.();
    this.overlays?.follow(this.#match);
    this.board.show(this.#scene(), this.names);

    const status = shown
      ? this.#activity.status?.() || statusText(this.#match, shown, this.names)
      : "";
    const kept = waiting === null ? "" : `Column ${waiting + 1} is waiting`;
    write(this.#status, [kept, this.loading.text || status].filter(Boolean).join(" · "));
    const player = shown?.over ? shown.winner : (shown?.player ?? null);
    this.#chip.dataset.player = String(player);
    for (const [index, action] of this.#activity.actions.entries()) {
      enable(this.#actions.children[index], action.enabled?.() ?? true);
    }
    this.#showBanner(shown?.over && !study ? status : "");
    this.#announce(kept || status);
  }

  /** @returns {import("../board/scene.js").Scene} */
  #scene() {
    const { shown, waiting, isComputersTurn, players, board } = this.#match;
    if (!shown)
      return { ...EMPTY_SCENE, ...guessDimensions(board.size), waiting, hand: players.side ?? 0 };
    const isLaneFree = !shown.over && !isComputersTurn && !this.overlays?.showsAnalysis;
    return {
      width: shown.width,
      height: shown.height,
      discs: shown.discs,
      last: shown.discs.at(-1) ?? null,
      lines: shown.lines,
      threats: this.overlays?.threats ?? [],
      hand:
        waiting === null && !isLaneFree
          ? null
          : isComputersTurn
            ? this.#match.person
            : shown.player,
      waiting,
      hint: this.hint.of === shown ? this.hint.cell : null,
    };
  }

  /** @param {string} result */
  #showBanner(result) {
    write(this.#result, result);
    this.#status.parentElement?.classList.toggle("ended", !!result);
    if (this.#banner.hidden === !result) return;
    const hadFocus = this.#banner.contains(this.#root.activeElement);
    this.#banner.hidden = !result;
    const again = this.#button(this.#activity.again);
    again.className = "primary";
    fill(this.#choices, ...(result ? [again, this.offer && this.#button(this.offer)] : []));
    if (hadFocus && this.#root.host.isConnected) this.board.focus();
  }

  /** @param {string} status */
  #announce(status) {
    const { shown, remark, waiting } = this.#match;
    if (shown && shown !== this.#announced) {
      // A board that has only just loaded has nothing to interrupt a reader for.
      if (this.#announced)
        write(this.#speech, `${lastMoveText(shown, this.names)} ${sentence(status)}`);
      this.#announced = shown;
    } else if (waiting !== null || (remark && !this.#speech.textContent.includes(status))) {
      write(this.#speech, sentence(status));
    }
  }

  /** @param {Action} action */
  #button({ label, run }) {
    return button(label, () => run()?.catch((error) => this.complain(error)));
  }
}

/**
 * Enough to draw an empty board while Python, which checks the size, is loading.
 * @param {string} size
 */
function guessDimensions(size) {
  const [width, height] = size.split(/\D+/).map(Number);
  return [width, height].every((side) => side > 0 && side <= LARGEST_SIDE) ? { width, height } : {};
}
