/** The lab's page: sends the code and the clicks to Python, and draws the views that come back. */

import { emptyScene } from "../board/scene.js";
import { standaloneBoard } from "../board/standalone.js";
import { button, byId, enable, fill, isEnabled, make, write } from "../dom.js";
import { peek } from "../storage.js";
import { messageOf } from "../words.js";
import { botOptions, openDrafts } from "./drafts.js";
import { outputIn } from "./output.js";
import { pythonKeeper } from "./python.js";
import { codeOf } from "./shelf.js";

const [status, detail, exhibits, stop] = ["status", "detail", "exhibits", "stop"].map(byId);
const [level, side] = /** @type {HTMLSelectElement[]} */ (["level", "side-choice"].map(byId));

const { editor, current } = openDrafts(listOpponents);
const output = outputIn(byId("output"));
const freshPython = pythonKeeper(output.print, (news) => write(byId("loading"), news));

/** @type {(column: number) => void} */
let onPick = () => {};
const { board, host } = standaloneBoard("yellow", (column) => onPick(column));

/** Each run has a number. One that is no longer the latest has been stopped. */
let latest = 0;

function listOpponents() {
  const chosen = level.value;
  const levels = LAB.levels.map((name, index) => make("option", { value: index + 1 }, name));
  fill(level, make("optgroup", { label: "Levels" }, ...levels), ...botOptions());
  level.value = chosen;
  if (!level.value) level.value = "3";
}

/** @param {LabView} view */
function draw(view) {
  if (view.status) write(status, view.status);
  write(detail, view.detail ?? "");
  if (view.scene) board.show(view.scene);
  document.body.classList.toggle("failed", Boolean(view.failed));
  if (view.failed) byId("output").scrollIntoView({ block: "nearest" });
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
  const [bot, code] = [current(), codeOf(level.value)];
  const rival = code === undefined ? null : { file: level.value, code };
  const choices = { level: Number(level.value), side: side.selectedIndex, rival };
  /** @type {ToLabWorker} */
  let message = { begin: JSON.stringify({ action, ...bot, ...choices }) };
  draw({ status: "Starting…", scene: emptyScene() });
  editor.blame();
  byId("bench").scrollIntoView({ block: "nearest" });
  try {
    const python = await freshPython();
    if (number === latest) output.clear();
    while (number === latest) {
      const view = await python.ask(message);
      if (number !== latest) return;
      draw(view);
      // The editor may hold another file by now, or other lines.
      const failed = [bot, rival].find((each) => each?.file === view.file);
      if (failed?.file === current().file && failed.code === editor.code) editor.blame(view.line);
      if (view.done) return prepareNext(number);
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
  prepareNext(number);
}

/** @param {number} number Of the run that has ended. */
function prepareNext(number) {
  freshPython().catch((error) => number === latest && fail(error));
}

/** By now the browser's cache has the files, and the service worker copies them from there. */
async function keepForOffline() {
  await navigator.serviceWorker.register("sw.js");
  (await navigator.serviceWorker.ready).active?.postMessage("keep-lab");
}

document.documentElement.dataset.theme = peek("settings")?.theme ?? "auto";
// Where it has no column of its own, it would push the buttons far from the editor.
byId("members").toggleAttribute("open", matchMedia("(min-width: 1100px)").matches);
byId("board").append(host);
board.connect();
for (const action of ["play", "race", "grade"]) byId(action).onclick = () => run(action);
stop.onclick = () => isEnabled(stop) && rest("Stopped.");
rest(
  "Play against your bot, race it against a level or another bot, or have the solver grade its moves.",
);
freshPython()
  .then(keepForOffline)
  .catch(() => {}); // With no service worker, the lab still works online.
document.documentElement.toggleAttribute("data-started", true); // For page/guard.js.
