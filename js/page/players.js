/** The two players' cards. The opponent's opens the chooser. */

import { button, byId, fill, make, write } from "../dom.js";
import { drawButtons, redraw } from "../widgets/buttons.js";
import { face } from "../widgets/faces.js";
import { levels, say } from "../words.js";

/** @typedef {import("../protocol.js").Card} Card */

/**
 * @param {import("../controller/controller.js").Controller} controller
 * @param {ReturnType<typeof import("./guess.js").guessGame>} guess
 * @param {import("../panels/host.js").Host["open"]} open
 */
export function connectPlayers(controller, guess, open) {
  const [rules, friends] = ["rules", "friends"].map(byId);
  // The same two buttons throughout, so that a dialog can give the focus back to one.
  const dialogs = { class: "player", "aria-haspopup": "dialog" };
  const own = button(null, () => open("names"), { ...dialogs, title: say("names") });
  const nameless = make("div", { class: "player" });
  const opponent = button(null, () => open("opponents"), { ...dialogs, id: "opponent" });
  const score = make("b", { class: "score" });
  fill(byId("cards"), own, nameless, score, opponent);

  /** @param {Pick<import("../protocol.js").PlayersView, "cards" | "score" | "naming">} players */
  function drawCards({ cards: [left, right], score: points, naming }) {
    own.hidden = !naming;
    nameless.hidden = !!naming;
    drawCard(naming ? own : nameless, left, naming && "pencil");
    write(score, points);
    drawCard(opponent, right, "choose");
    const label = say("opponent-card", { name: right.name });
    opponent.setAttribute("aria-label", [label, right.detail].filter(Boolean).join(", "));
  }
  const blank = { detail: "", is_to_move: false, has_won: false };
  const rival = new Map(levels()).get(guess.opponent) ?? "…";
  const cards = [
    { ...blank, name: say("you"), face: "person", colour: 0 },
    { ...blank, name: rival, face: guess.opponent, colour: 1 },
  ];
  drawCards({ cards, score: "", naming: null });
  if (guess.isNew) write(rules, say("rules", { length: 4 }));

  controller.watch(({ page }) => {
    if (!page) return;
    drawCards(page.players);
    if (page.players.rules !== null) write(rules, page.players.rules);
    drawButtons(friends, page.players.friends, controller.send);
  });
}

/**
 * @param {HTMLElement} element
 * @param {Card} card
 * @param {string | null} sign Of what a tap on it does.
 */
function drawCard(element, card, sign) {
  const { name, detail, face: seat, colour, is_to_move, has_won } = card;
  element.classList.toggle("winner", has_won);
  element.dataset.colour = String(colour);
  element.setAttribute("aria-current", String(is_to_move));
  redraw(element, [name, detail, seat], () => [
    face(seat === "person" || seat === "friend" ? "you" : seat),
    make("div", {}, make("span", {}, name), " ", make("small", {}, detail)),
    sign && face(sign),
  ]);
}
