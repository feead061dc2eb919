/** The two players' cards, and the ladder of opponents. */

import { button, byId, fill, make, write } from "../dom.js";
import { peek } from "../storage.js";
import { drawButtons, redraw } from "../widgets/buttons.js";
import { levels, say } from "../words.js";

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} seat One of the faces that index.html draws. */
function face(seat) {
  const [picture, use] = ["svg", "use"].map((tag) => document.createElementNS(SVG, tag));
  picture.setAttribute("class", "face");
  picture.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#face-${seat}`);
  picture.append(use);
  return picture;
}

/**
 * A guess at the board and the opponent, until Python has read the link and storage.
 * @param {Record<string, string>} parameters
 */
export function guessGame({ mode = "", level, size, moves, pos }) {
  const saved = peek("session/v3:tab") ?? peek("v3:latest");
  return {
    isNew: !saved && !peek("v2:latest"),
    size: String(size ?? ((moves ?? pos) === undefined ? saved?.game?.size : "")),
    opponent: String({ two: "person", friend: "friend" }[mode] ?? level ?? saved?.opponent ?? 3),
  };
}

/**
 * @param {import("../controller/controller.js").Controller} controller
 * @param {ReturnType<typeof guessGame>} guess
 * @param {() => void} editNames
 */
export function connectPlayers(controller, guess, editNames) {
  const { send } = controller;
  const rules = byId("rules");
  const [cards, about, tools, friends] = ["cards", "about", "player-tools", "friends"].map(byId);

  /** @type {Map<string, HTMLElement>} */
  const choices = new Map();
  /** @param {string} seat */
  function choose(seat) {
    if (!controller.view) highlight(seat);
    send({ type: "game.match.choose_opponent", name: seat });
  }
  /** @param {[string, string]} opponent */
  function choice([seat, name]) {
    const control = button(face(seat), () => choose(seat), { title: name });
    control.append(make("span", {}, name));
    choices.set(seat, control);
    return control;
  }
  /** @param {string} chosen */
  function highlight(chosen) {
    for (const [seat, control] of choices)
      control.setAttribute("aria-pressed", String(seat === chosen));
  }
  fill(byId("ladder"), ...levels().map(choice));
  for (const rung of choices.values()) rung.append(make("small"), make("i"));
  fill(byId("people"), choice(["person", say("two-players")]), choice(["friend", say("a-friend")]));
  highlight(guess.opponent);
  if (guess.isNew) write(rules, say("rules", { length: 4 }));

  controller.watch(({ page }) => {
    if (!page) return;
    const { players } = page;
    highlight(players.opponent);
    for (const [seat, control] of choices) {
      if (players.rungs[seat]) drawRung(control, players.rungs[seat]);
    }
    redraw(cards, [players.cards, players.score, !!players.naming], () => {
      const [left, right] = players.cards.map((card) =>
        drawCard(card, players.naming ? editNames : null),
      );
      return [left, make("b", { class: "score" }, players.score), right];
    });
    if (players.rules !== null) write(rules, players.rules);
    write(about, players.about);
    drawButtons(tools, players.tools, send);
    drawButtons(friends, players.friends, send);
  });
}

/**
 * @param {HTMLElement} control
 * @param {import("../protocol.js").Rung} rung
 */
function drawRung(control, { style, record, is_beaten }) {
  const [, , styleLine, recordLine] = control.children;
  write(styleLine, style);
  write(recordLine, record);
  control.classList.toggle("beaten", is_beaten);
}

/**
 * @param {import("../protocol.js").Card} card
 * @param {(() => void) | null} editNames
 */
function drawCard({ name, face: seat, colour, is_to_move, has_won }, editNames) {
  const attributes = {
    class: has_won ? "player winner" : "player",
    "data-colour": colour,
    "data-seat": seat,
    "aria-current": String(is_to_move),
  };
  const picture = face(seat === "person" || seat === "friend" ? "you" : seat);
  const card = editNames
    ? button(picture, editNames, { ...attributes, title: say("names"), "aria-haspopup": "dialog" })
    : make("div", attributes, picture);
  card.append(make("span", {}, name));
  if (editNames) card.append(face("pencil"));
  return card;
}
