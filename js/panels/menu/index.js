/** The menu: sharing, looks, and other boards. */

import { pictureOf } from "../../board/picture.js";
import { standaloneBoard } from "../../board/standalone.js";
import { button, byId, enable, make } from "../../dom.js";
import { closeDialog, complain, complaintLine, showDialog } from "../../widgets/dialog.js";
import { field, row, select, toggle } from "../../widgets/forms.js";
import { copyLink, download } from "../../widgets/sharing.js";
import { messageOf, say } from "../../words.js";
import { drawBoards } from "./boards.js";

export { speak } from "../../words.js";

/** @typedef {import("../host.js").Host} Host */

/** @param {Host} host */
export function show(host) {
  const { send } = host.controller;
  const links = [...document.querySelectorAll("footer a")].map((link) => link.cloneNode(true));
  // The footer is out of sight on some screens, so the menu repeats it.
  const offline = byId("offline").cloneNode(true);
  if (offline instanceof Element) offline.removeAttribute("id");
  offline.addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLButtonElement)) return;
    closeDialog();
    byId("offline").querySelector("button")?.click();
  });
  const copiers = [
    button(say("embed-this"), () => host.open("embed")),
    button(say("save-picture"), () =>
      savePicture(host).catch((error) => complain(messageOf(error))),
    ),
  ];
  const boards = make("div");
  const closed = showDialog(
    say("menu"),
    row(
      button(say("copy-link"), () => {
        const page = host.controller.view?.page;
        if (page?.players.opponent !== "friend" || page.puzzles) copyLink(page?.link);
        else send({ type: "friends.exchange.copy_link" });
      }),
      button(say("paste-game"), () => {
        closeDialog();
        host.open("paste");
      }),
      ...copiers,
    ),
    ...looks(host),
    boards,
    complaintLine(),
    make("p", { class: "small links" }, offline, ...links),
  );
  // These need the game, and Python may still be loading.
  for (const each of copiers) enable(each, false);
  host.controller.watch((view) => {
    for (const each of copiers) enable(each, true);
    if (view.page && boards.isConnected) boards.replaceWith(drawBoards(view, view.page, send));
  }, closed);
}

/** @param {Host} host */
async function savePicture({ controller: { view }, preferences }) {
  if (!view) return;
  // A board has its colours only while it is in the page.
  const { board, host } = standaloneBoard(preferences.values.discs, () => {});
  document.body.append(host);
  const { palette } = board;
  host.remove();
  const background = getComputedStyle(document.body).backgroundColor;
  const picture = await pictureOf(view.scene, palette, background);
  download(picture, `connect-four-${view.game.moves || "empty"}.png`);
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
  const languages = select(
    [
      ["en", "English"],
      ...Object.entries(LANGUAGES).map(
        ([code, { name }]) => /** @type {[string, string]} */ ([code, name]),
      ),
    ],
    document.documentElement.lang,
    (lang) => {
      preferences.set({ lang });
      // The game is saved, and comes back. The address says it too, in case storage is blocked.
      const url = new URL(location.href);
      url.searchParams.set("lang", lang);
      location.replace(url);
    },
  );
  return [
    field(say("language"), languages),
    make("h3", {}, say("look-and-sound")),
    make("div", { class: "fields" }, field(say("theme"), themes), field(say("discs"), colours)),
    toggle(say("sound"), sound, (sound) => preferences.set({ sound })),
  ];
}
