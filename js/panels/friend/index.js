/** Beside a game with a friend: its tools and dialogs, the tab's title, and its carrier. */

import { adoptStyles, byId, make } from "../../dom.js";
import { drawButtons } from "../../widgets/buttons.js";
import css from "./friend.css";
import { connectLobby } from "./lobby.js";

export { speak } from "../../words.js";

/** @typedef {import("../host.js").Host} Host */

const RETRY_MS = 5000;

/** @param {Host} host */
export function show(host) {
  const { controller } = host;
  const [tools, title] = [make("div", { id: "friend-tools" }), document.title];
  adoptStyles(document, css);
  byId("notice").after(tools);
  function draw() {
    const friend = controller.view?.page?.friend;
    drawButtons(tools, friend?.tools ?? [], controller.send);
    document.title = document.hidden && friend?.title ? `● ${friend.title} · ${title}` : title;
  }
  controller.watch(draw);
  document.addEventListener("visibilitychange", draw);
  connectLobby(host);
  connectCarrier(host);
}

/** @param {Host} host */
function connectCarrier({ controller, load, relays }) {
  /** @type {import("../live/carrier.js").Carrier | null} */
  let carrier = null;
  /** @type {string | undefined} */
  let seat;
  const wanted = () => controller.view?.page?.friend?.carrier;

  async function start() {
    const mine = seat;
    const isDue = () => mine === seat && !carrier;
    try {
      const { Carrier } = await load("live");
      const orders = wanted();
      if (orders && isDue()) carrier = new Carrier(relays, orders, controller.send);
    } catch {
      // Its script is out of reach, and so will the relays be.
      if (mine) controller.send({ type: "friends.live.report", seat: mine, accepted: "" });
      setTimeout(() => isDue() && start(), RETRY_MS);
    }
  }
  controller.watch(() => {
    const orders = wanted();
    if (orders?.seat === seat) return orders && carrier?.update(orders);
    carrier?.close();
    [carrier, seat] = [null, orders?.seat];
    if (seat) start();
  });
}
