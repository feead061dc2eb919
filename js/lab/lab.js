/** The lab's page: sends the code and the clicks to Python, and draws the views that come back. */

import { emptyScene } from "../board/scene.js";
import { standaloneBoard } from "../board/standalone.js";
import { button, byId, enable, fill, isEnabled, make, write } from "../dom.js";
import { peek } from "../storage.js";
import { messageOf } from "../words.js";
import { openDrafts } from "./drafts.js";
import { outputIn } from "./output.js";
import { pythonKeeper } from "./python.js";

const [status, detail, exhibits, stop] = ["status", "detail", "exhibits", "stop"].map(byId);
const [level, side] = /** @type {HTMLSelectElement[]} */ (["level", "side-choice"].map(byId));

const { editor, file } = openDrafts();
const output = outputIn(byId("output"));
const freePython = pythonKeeper(output.print, (news) => write(byId("loading"), news));

/** @type {(column: number) => void} */
let onPick = () => {};
const { board, host } = standaloneBoard("yellow", (column) => onPick(column));

/** Each run has a number. One that is no longer the latest has been stopped. */
let latest = 0;

/** @param {LabView} view */
function draw(view) {
  if (view.status) write(status, view.status);
  write(detail, view.detail ?? "");
  if (view.scene) board.show(view.scene);
  if (view.line) editor.blame(view.line);
  enable(stop, !view.done);
  const buttons = (view.exhibits ?? []).map(({ label, caption, scene }, index) =>
    button(label, () => {
      for (const [other, each] of buttons.entries()) {
        each.setAttribute("aria-pressed", String(other === index));
      }
      board.show(scene);
      write(byId("caption"), caption);
    }),
  );
  write(byId("caption"), "");
  fill(exhibits, ...buttons);
  buttons[0]?.click();
}

/**
 * @param {LabView} view
 * @returns {Promise<number | undefined>} The visitor's column, if the view asks for one.
 */
function linger({ asks, pause }) {
  return new Promise((resolve) => {
    if (asks) onPick = resolve;
    // A hidden tab's timers are slowed, and nobody is watching.
    else if (pause && !document.hidden) setTimeout(resolve, pause);
    else resolve(undefined);
  });
}

/** @param {string} action */
async function run(action) {
  const number = ++latest;
  const choices = { level: level.selectedIndex + 1, side: side.selectedIndex };
  /** @type {ToLabWorker} */
  let message = {
    begin: JSON.stringify({ action, code: editor.code, file: file.value, ...choices }),
  };
  draw({ status: "Starting…", scene: emptyScene() });
  editor.blame();
  byId("bench").scrollIntoView({ block: "nearest" });
  try {
    const python = await freePython();
    if (number === latest) output.clear();
    while (number === latest) {
      const view = await python.ask(message);
      if (number !== latest) return;
      draw(view);
      if (view.done) return;
      message = { column: await linger(view) };
    }
  } catch (error) {
    if (number === latest) fail(error);
  }
}

/** @param {unknown} error */
function fail(error) {
  draw({ status: messageOf(error), detail: "Any of the three buttons tries again.", done: true });
}

/** @param {string} news */
function rest(news) {
  const number = ++latest;
  draw({
    status: news,
    detail: detail.textContent,
    scene: { ...board.scene, hand: null },
    done: true,
  });
  freePython().catch((error) => number === latest && fail(error));
}

/** By now the browser's cache has the files, and the service worker copies them from there. */
async function keepForOffline() {
  await navigator.serviceWorker.register("sw.js");
  (await navigator.serviceWorker.ready).active?.postMessage("keep-lab");
}

document.documentElement.dataset.theme = peek("settings")?.theme ?? "auto";
fill(level, ...LAB.levels.map((name, index) => make("option", { selected: index === 2 }, name)));
byId("board").append(host);
board.connect();
for (const action of ["play", "race", "grade"]) byId(action).onclick = () => run(action);
stop.onclick = () => isEnabled(stop) && rest("Stopped.");
rest("Play against your bot, race it against a level, or have the solver grade its moves.");
freePython()
  .then(keepForOffline)
  .catch(() => {}); // With no service worker, the lab still works online.
document.documentElement.toggleAttribute("data-started", true); // For page/guard.js.
