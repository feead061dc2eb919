/** How Python is doing: progress, a failed load, or a handicap that players should know of. */

import { button, make, write } from "../dom.js";
import { reloadNewVersion } from "../runtime/addresses.js";
import { getRuntime } from "../runtime/client.js";
import { say } from "../words.js";

function retry() {
  if (getRuntime().status.isOutdated) reloadNewVersion();
  else getRuntime().retry();
}

export class Loading {
  bar = make("progress", { max: 1, value: 0, "aria-label": say("loading-bar") });
  /** What to show instead of whose turn it is; empty once Python is ready. */
  text = say("loading");

  #heading = make("strong");
  #cause = make("p", { role: "alert" });
  #handicap = make("span", { role: "status" });
  #retry = button(null, retry, { class: "primary" });
  #retryBook = button(null, retry, { hidden: true });
  /** @type {(() => void) | null} */
  #unsubscribe = null;

  failure = make(
    "div",
    { class: "failure", hidden: true },
    this.#heading,
    this.#cause,
    this.#retry,
  );
  warning = make("p", { class: "notice", hidden: true }, this.#handicap, " ", this.#retryBook);

  /**
   * Starts Python, unless another board has.
   * @param {() => void} beforeChange
   * @param {() => void} onChange
   * @param {(message: string) => void} onFailure
   */
  watch(beforeChange, onChange, onFailure) {
    this.#unsubscribe ??= getRuntime().subscribe((status) => {
      beforeChange();
      write(this.#heading, say("load-failed"));
      this.bar.setAttribute("aria-label", say("loading-bar"));
      const failed = status.phase === "failed";
      const cause = status.isOutdated ? say("outdated") : (status.error ?? "");
      if (failed && this.failure.hidden) onFailure(cause);
      this.failure.hidden = !failed;
      write(this.#cause, failed ? cause : "");
      for (const control of [this.#retry, this.#retryBook]) {
        write(control, say(status.isOutdated ? "offline-updated" : "try-again"));
      }

      const percent = Math.floor(100 * status.progress);
      const loading = percent < 100 ? say("loading-percent", { percent }) : say("starting");
      this.text = { loading, failed: say("not-loaded"), ready: "" }[status.phase];
      this.bar.hidden = status.phase !== "loading";
      this.bar.value = status.progress;

      const handicaps = status.phase === "ready" ? handicapsOf(status) : "";
      this.warning.hidden = !handicaps;
      this.#retryBook.hidden = status.book !== "failed";
      write(this.#handicap, handicaps);
      onChange();
    });
  }

  stop() {
    this.#unsubscribe?.();
    this.#unsubscribe = null;
  }
}

/** @param {import("../runtime/protocol.js").Status} status */
function handicapsOf({ compiled, fallbackReason, bookProblem }) {
  const slow = compiled ? null : say("interpreted", { cause: fallbackReason ?? "" });
  return [slow, bookProblem].filter(Boolean).join(" ");
}
