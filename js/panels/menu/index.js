/** The menu: sharing, looks, and other boards. */

import { pictureOf } from "../../board/picture.js";
import { emptyScene } from "../../board/scene.js";
import { standaloneBoard } from "../../board/standalone.js";
import { button, byId, make, range } from "../../dom.js";
import { closeDialog, complain, complaintLine, showDialog } from "../../widgets/dialog.js";
import { field, row, select, toggle } from "../../widgets/forms.js";
import { copyLink, download } from "../../widgets/sharing.js";
import { messageOf, say } from "../../words.js";

/** @typedef {import("../host.js").Host} Host */

/** @param {Host} host */
export function show(host) {
  const links = [...document.querySelectorAll("footer a")].map((link) => link.cloneNode(true));
  // The footer is out of sight on some screens, so the menu repeats it.
  const offline = byId("offline").cloneNode(true);
  if (offline instanceof Element) offline.removeAttribute("id");
  offline.addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLButtonElement)) return;
    closeDialog();
    byId("offline").querySelector("button")?.click();
  });
  showDialog(
    say("menu"),
    row(
      button(say("copy-link"), () => copyLink(host.controller.view?.page?.link)),
      button(say("paste-game"), () => {
        closeDialog();
        host.open("paste");
      }),
      button(say("save-picture"), () =>
        savePicture(host).catch((error) => complain(messageOf(error))),
      ),
    ),
    ...looks(host),
    ...boards(host),
    make("p", { class: "small links" }, offline, ...links),
  );
}

/** @param {Host} host */
async function savePicture({ controller: { view }, preferences }) {
  // A board has its colours only while it is in the page.
  const { board, host } = standaloneBoard(preferences.values.discs, () => {});
  document.body.append(host);
  const { palette } = board;
  host.remove();
  const background = getComputedStyle(document.body).backgroundColor;
  const picture = await pictureOf(view?.scene ?? emptyScene(), palette, background);
  download(picture, `connect-four-${view?.game.moves || "empty"}.png`);
}

/** @param {Host} host */
function looks({ preferences }) {
  const { theme, discs, sound } = preferences.values;
  const themes = select(
    /** @type {const} */ (["auto", "light", "dark"]).map((name) => [name, say(`theme-${name}`)]),
    theme,
    (theme) => preferences.set({ theme }),
  );
  const colours = select(
    /** @type {const} */ (["yellow", "black"]).map((name) => [name, say(`discs-${name}`)]),
    discs,
    (discs) => preferences.set({ discs }),
  );
  return [
    make("h3", {}, say("look-and-sound")),
    make("div", { class: "fields" }, field(say("theme"), themes), field(say("discs"), colours)),
    toggle(say("sound"), sound, (sound) => preferences.set({ sound })),
  ];
}

/**
 * Python says which of these combinations fit in a bitboard.
 * @param {Host} host
 */
function boards({ controller: { view, send } }) {
  const scene = view?.scene ?? emptyScene();
  const columns = numbers(4, 12, scene.width);
  const rows = numbers(4, 15, scene.height);
  const connect = numbers(3, 5, view?.page?.connect ?? 4);
  const start = () =>
    send({
      type: "playing.new_board",
      size: `${columns.value}x${rows.value}`,
      connect: Number(connect.value),
    });
  return [
    make("h3", {}, say("board")),
    make(
      "div",
      { class: "fields" },
      field(say("columns"), columns),
      field(say("rows"), rows),
      field(say("line-to-win"), connect),
    ),
    complaintLine(),
    button(say("start-on-board"), start),
  ];
}

/**
 * @param {number} least
 * @param {number} most
 * @param {number} value
 */
function numbers(least, most, value) {
  return select(
    range(most - least + 1).map((step) => [least + step, String(least + step)]),
    value,
  );
}
