/** Past games, the results against each level, and the file that carries them elsewhere. */

import { adoptStyles, button, make, write } from "../../dom.js";
import { actionButton, redraw } from "../../widgets/buttons.js";
import { complain, complaintLine, showDialog } from "../../widgets/dialog.js";
import { row } from "../../widgets/forms.js";
import { messageOf, say } from "../../words.js";
import css from "./history.css";

export { speak } from "../../words.js";

/** @import { HistoryEntry, Listing, Total } from "../../protocol.js" */
/** @typedef {import("../../widgets/buttons.js").Send} Send */

adoptStyles(document, css);

const WHEN = new Intl.DateTimeFormat(
  document.documentElement.lang === "en" ? undefined : document.documentElement.lang,
  { dateStyle: "medium", timeStyle: "short" },
);

/** @param {import("../host.js").Host} host */
export function show({ controller, storage }) {
  const { send } = controller;
  const content = make("div", { class: "stack" }, say("loading"));
  const news = make("p", { role: "status" });
  const keeping = make("p", { class: "small" });
  const chooser = make("input", { type: "file", accept: ".json,application/json", hidden: true });
  const closed = showDialog(
    say("history"),
    row(
      button(say("export"), () => send({ type: "page.history.export" })),
      button(say("import"), () => chooser.click()),
    ),
    chooser,
    keeping,
    news,
    complaintLine(),
    content,
  );
  const opened = send({ type: "page.history.show" });
  closed.addEventListener("abort", () => send({ type: "page.history.close" }));

  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    await opened;
    const limit = controller.view?.page?.history?.import_limit ?? Infinity;
    try {
      send({
        type: "page.history.import_file",
        size: file.size,
        text: file.size > limit ? "" : await file.text(),
      });
    } catch (error) {
      complain(messageOf(error));
    }
  });

  controller.watch(({ page }) => {
    storage.isLasting().then((isLasting) => {
      write(
        keeping,
        storage.hasUnsaved() ? say("not-all-kept") : isLasting ? "" : say("not-lasting"),
      );
    });
    write(news, page?.history?.news ?? "");
    const listing = page?.history?.listing;
    if (listing) redraw(content, listing, () => drawListing(listing, send));
  }, closed);
}

/**
 * @param {Listing} listing
 * @param {Send} send
 */
function drawListing({ totals, entries, has_more }, send) {
  return [
    make("div", { hidden: totals.length === 0 }, totals.length > 0 && drawTotals(totals)),
    entries.length > 0
      ? make(
          "ul",
          { class: "games", "aria-label": say("games") },
          ...entries.map((entry) => drawEntry(entry, send)),
        )
      : make("p", {}, say("no-games")),
    has_more && button(say("show-more"), () => send({ type: "page.history.show_more" })),
  ];
}

/** @param {Total[]} totals */
function drawTotals(totals) {
  const headings = /** @type {const} */ (["against-heading", "won", "drawn", "lost"]);
  return make(
    "table",
    { "aria-label": say("results") },
    make("tr", {}, ...headings.map((key) => make("th", { scope: "col" }, say(key)))),
    ...totals.map(({ label, counts }) =>
      make(
        "tr",
        {},
        make("th", { scope: "row" }, label),
        ...counts.map((count) => make("td", {}, String(count))),
      ),
    ),
  );
}

/**
 * @param {HistoryEntry} entry
 * @param {Send} send
 */
function drawEntry({ title, time, details, buttons }, send) {
  return make(
    "li",
    {},
    make(
      "div",
      {},
      make("b", {}, title),
      make("p", { class: "small" }, [WHEN.format(time), ...details].join(" · ")),
    ),
    ...buttons.map((button) => actionButton(button, send)),
  );
}
