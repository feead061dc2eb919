/** The menu: sharing, looks, and other boards. */

import { pictureOf } from "../board/picture.js";
import { button, make, range } from "../dom.js";
import { partsOf } from "../element/element.js";
import { linkTo } from "./links.js";
import { showPaste } from "./paste.js";
import { byId, report } from "./shell.js";
import {
  Complaint,
  copyLink,
  download,
  field,
  preferenceSwitch,
  row,
  select,
  showDialog,
} from "./widgets.js";

/** @typedef {import("./site.js").Site} Site */

/** @param {Site} site */
export function showMenu(site) {
  const links = [...document.querySelectorAll("footer a")].map((link) => link.cloneNode(true));
  showDialog(
    "Menu",
    ...sharing(site),
    ...looks(site),
    ...boards(site),
    make("p", { class: "small links" }, make("span", {}, byId("offline").textContent), ...links),
  );
}

/** @param {Site} site */
function sharing(site) {
  const onTable = /** @type {Element} */ (byId("table").firstElementChild);
  const { match, view } = partsOf(onTable);
  async function savePicture() {
    const background = getComputedStyle(document.body).backgroundColor;
    const picture = await pictureOf(view.board.scene, view.board.palette, background);
    download(picture, `connect-four-${match.shown?.moves || "empty"}.png`);
  }
  return [
    row(
      button("Copy link", () => copyLink(onTable === site.element ? linkTo(match) : location.href)),
      button("Paste a game", () => showPaste(site)),
      button("Save picture", () => savePicture().catch(report)),
    ),
  ];
}

/** @param {Site} site */
function looks({ preferences }) {
  const { theme, discs } = preferences.values;
  const themes = select(
    [
      ["auto", "Automatic"],
      ["light", "Light"],
      ["dark", "Dark"],
    ],
    theme,
    (theme) => preferences.set({ theme }),
  );
  const colours = select(
    [
      ["yellow", "Red, yellow"],
      ["black", "Red, black"],
    ],
    discs,
    (discs) => preferences.set({ discs }),
  );
  return [
    make("h3", {}, "Look and sound"),
    make("div", { class: "fields" }, field("Theme", themes), field("Discs", colours)),
    preferenceSwitch("Sound", preferences, "sound"),
  ];
}

/**
 * Python says which of these combinations fit in a bitboard.
 * @param {Site} site
 */
function boards(site) {
  const { scene } = site.view.board;
  const columns = numbers(4, 12, scene.width);
  const rows = numbers(4, 15, scene.height);
  const connect = numbers(3, 5, site.match.board.connect);
  const complaint = new Complaint();
  async function start() {
    await site.match.open({ size: `${columns.value}x${rows.value}`, connect: connect.value });
    await site.showGame();
  }
  return [
    make("h3", {}, "Board"),
    make(
      "div",
      { class: "fields" },
      field("Columns", columns),
      field("Rows", rows),
      field("Line to win", connect),
    ),
    complaint.element,
    button("Start on this board", () => complaint.guard(start)),
  ];
}

/**
 * @param {number} least
 * @param {number} most
 * @param {number | string} value
 */
function numbers(least, most, value) {
  return select(
    range(most - least + 1).map((step) => [least + step, String(least + step)]),
    value,
  );
}
