/** Past games, the results against each level, and the file that carries them elsewhere. */

import { button, fill, make, write } from "../dom.js";
import { STANDARD } from "../element/python.js";
import { LEVELS, SIDES } from "../element/settings.js";
import { savedGames } from "../page/games.js";
import { addStyle, Complaint, download, row, showDialog } from "../page/widgets.js";
import { exportArchive, importArchive } from "./archive.js";
import css from "./history.css";

/** @typedef {import("../page/games.js").SavedGame} SavedGame */

addStyle(css);

const PAGE = 30;
const OUTCOMES = ["Won", "Drawn", "Lost"];
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {import("../page/site.js").Site} site */
export function showHistory(site) {
  const content = make("div", { class: "stack" });
  const news = make("p", { role: "status" });
  const complaint = new Complaint();
  const chooser = make("input", { type: "file", accept: ".json,application/json", hidden: true });

  /** @param {SavedGame} game */
  async function open(game) {
    await site.keeper.resume(game);
    await site.showGame();
    if (game.result) await (await site.coach()).review();
  }

  /** @param {number} count */
  function list(count) {
    const games = savedGames();
    const entries = games.slice(0, count).map((game) =>
      make(
        "li",
        {},
        describe(game, site.view.names),
        button(game.result ? "Review" : "Resume", () => complaint.guard(() => open(game))),
      ),
    );
    fill(
      content,
      results(games),
      games.length > 0
        ? make("ul", { class: "games", "aria-label": "Games" }, ...entries)
        : make("p", {}, "No games yet. Every game that you play is kept here, on this device."),
      games.length > count && button("Show more", () => list(count + PAGE)),
    );
  }

  chooser.addEventListener("change", () =>
    complaint.guard(async () => {
      const [file] = chooser.files ?? [];
      chooser.value = "";
      write(news, "");
      const { games, puzzles, unsaved } = await importArchive(file);
      write(news, `Added ${counted(games, "game")} and ${counted(puzzles, "puzzle record")}.`);
      list(PAGE);
      if (unsaved > 0)
        throw new Error(`storage is blocked or full: ${counted(unsaved, "game")} will not be kept`);
    }),
  );

  list(PAGE);
  const save = button("Export", () => download(exportArchive(), "connect-four-history.json"));
  showDialog(
    "History",
    row(
      save,
      button("Import", () => chooser.click()),
    ),
    chooser,
    news,
    complaint.element,
    content,
  );
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * How a finished game against the computer went for the person.
 * @param {SavedGame} game
 */
function outcome({ result, side }) {
  if (result === null || side === null) return null;
  if (result === "draw") return "Drawn";
  return result === side ? "Won" : "Lost";
}

/** @param {SavedGame[]} games */
function results(games) {
  const rows = LEVELS.flatMap((name, index) => {
    const outcomes = games
      .filter((game) => game.level === index + 1)
      .flatMap((game) => outcome(game) ?? []);
    const counts = OUTCOMES.map((kind) =>
      make("td", {}, String(outcomes.filter((each) => each === kind).length)),
    );
    return outcomes.length > 0 ? make("tr", {}, make("th", { scope: "row" }, name), ...counts) : [];
  });
  const headings = ["Against", ...OUTCOMES].map((text) => make("th", { scope: "col" }, text));
  return (
    rows.length > 0 &&
    make("table", { "aria-label": "Results by level" }, make("tr", {}, ...headings), ...rows)
  );
}

/**
 * @param {SavedGame} game
 * @param {string[]} names
 */
function describe(game, names) {
  const { result, side, level, size, connect, moves, updated } = game;
  const ending = result === "draw" ? "Draw" : result && `${names[SIDES.indexOf(result)]} won`;
  const against = side === null ? ", two players" : ` against ${LEVELS[level - 1]}`;
  const details = [
    WHEN.format(updated),
    counted(moves.length, "move"),
    size !== STANDARD.size && size,
    connect !== STANDARD.connect && `connect ${connect}`,
  ];
  return make(
    "div",
    {},
    make("b", {}, (outcome(game) ?? ending ?? "Unfinished") + against),
    make("p", { class: "small" }, details.filter(Boolean).join(" · ")),
  );
}
