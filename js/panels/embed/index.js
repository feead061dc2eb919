/** The markup that puts what is on show into another page. */

import { signsOf } from "../../board/diagram.js";
import { button, make, write } from "../../dom.js";
import { showDialog } from "../../widgets/dialog.js";
import { field, row } from "../../widgets/forms.js";
import { copyButton } from "../../widgets/sharing.js";
import { say } from "../../words.js";

export { speak } from "../../words.js";

/** @param {import("../host.js").Host} host */
export function show({ controller, preferences }) {
  const script = make("script", {
    type: "module",
    src: new URL("connect-four.js", location.href).href,
  });
  const [kinds, code] = [row(), make("textarea", { rows: 8, readonly: true })];
  const copy = copyButton(say("copy"), code, () => write(copy, say("snippet-copied")));
  const closed = showDialog(say("embed-this"), kinds, field(say("snippet"), code), copy);
  controller.watch((view) => {
    if (kinds.firstChild) return;
    for (const [label, markup] of snippets(view, preferences.values.discs)) {
      const choice = button(label, () => {
        for (const each of kinds.children)
          each.setAttribute("aria-pressed", String(each === choice));
        write(copy, say("copy"));
        code.value = `${script.outerHTML}\n${markup.outerHTML.replace(/(diagram|annotated)=""/, "$1")}`;
      });
      kinds.append(choice);
    }
    kinds.querySelector("button")?.click();
  }, closed);
}

/**
 * The likeliest first.
 * @param {import("../../protocol.js").View} view
 * @param {string} discs
 * @returns {[string, Element][]}
 */
function snippets({ game, scene, page, advice, note }, discs) {
  const { puzzle, connect, level, mode, setup } = page?.link ?? {};
  const size = `${scene.width}x${scene.height}`;
  const position = {
    moves: game.moves,
    size: size !== "7x6" && size,
    starts: scene.discs[0]?.player === 1 && "2",
  };
  /** @param {Record<string, string | boolean | undefined>} attributes */
  function board(attributes) {
    attributes.discs = discs !== "yellow" && discs;
    // In a template it stays markup, and does not come to life.
    const element = make("template").content.ownerDocument.createElement("connect-four");
    for (const [name, value] of Object.entries(attributes))
      if (value) element.setAttribute(name, value === true ? "" : value);
    return element;
  }
  const isPlan = scene.marks.length > 0;
  const diagram = board({ diagram: true, ...position, ...signsOf(scene) });
  const figure = diagram.ownerDocument.createElement("figure");
  if (isPlan) figure.append(diagram, make("figcaption", {}, advice || note));
  /** @type {[string, Element][]} */
  const all = [[say("as-diagram"), isPlan ? figure : diagram]];
  if (puzzle) return [[say("as-puzzle"), board({ puzzle })], ...all];
  if (game.moves && !setup)
    all.splice(game.over ? 0 : 1, 0, [
      say("as-replay"),
      board({ annotated: true, ...position, connect }),
    ]);
  if (!game.over)
    all.splice(game.moves || isPlan ? 1 : 0, 0, [
      say("as-game"),
      board({ ...position, connect, level, mode }),
    ]);
  return all;
}
