/** The dialog that invites, joins, or hands over a link. */

import { button, make, write } from "../../dom.js";
import { drawButtons } from "../../widgets/buttons.js";
import { closeDialog, complain, complaintLine, showDialog } from "../../widgets/dialog.js";
import { field } from "../../widgets/forms.js";
import { copyButton, linkTo } from "../../widgets/sharing.js";
import { messageOf, say } from "../../words.js";

/** @import { Form, Handover, LobbyView } from "../../protocol.js" */
/** @typedef {import("../host.js").Host} Host */

/** @param {Host} host */
export function connectLobby(host) {
  const { send } = host.controller;
  const text = make("p", { role: "status" });
  const buttons = make("div", { class: "row" });
  /** Which dialog is on show. */
  let shown = "";

  /** @param {LobbyView} lobby */
  function open({ title, form, handover }) {
    const mine = shown;
    const parts = [form ? formOf(form, text, host) : text, handover && handoverOf(handover, host)];
    showDialog(title, ...parts, buttons).addEventListener("abort", () => {
      if (shown !== mine) return;
      // Or else the same link, opened again in this tab, would do nothing.
      history.replaceState(null, "", location.pathname + location.search);
      send({ type: "friends.lobby.close" });
    });
  }
  host.controller.watch(({ page }) => {
    const lobby = page?.friend?.lobby;
    const wanted = lobby ? `${lobby.title} ${!!lobby.form}` : "";
    if (lobby) write(text, lobby.text);
    drawButtons(buttons, lobby?.buttons ?? [], send);
    if (wanted === shown) return;
    shown = wanted;
    if (lobby) open(lobby);
    else if (text.isConnected) closeDialog();
  });
}

/**
 * @param {Form} form
 * @param {HTMLElement} text What the player agrees to, which stands beside the button.
 * @param {Host} host
 */
function formOf({ label, name, submit }, text, { controller, load }) {
  const input = make("input", { type: "text", value: name, maxlength: 16, autofocus: true });
  const form = make(
    "form",
    { class: "stack" },
    field(label, input),
    text,
    complaintLine(),
    make("button", { class: "primary" }, submit.label),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      const keys = (await load("live")).makeKeys();
      controller.send(Object.assign({}, submit.action, { name: input.value, keys }));
    } catch (error) {
      complain(messageOf(error));
    }
  });
  return form;
}

/**
 * @param {Handover} handover
 * @param {Host} host
 */
function handoverOf({ fragment, text, share_label, code_label }, { load }) {
  const link = linkTo({}, fragment);
  const code = make("img", { class: "qr-code", alt: code_label });
  const input = make("input", { type: "text", readonly: true, value: link });
  const share = () => navigator.share({ text: `${text}\n${link}` }).catch(() => {});
  load("live").then(
    ({ qrCode }) => code.setAttribute("src", qrCode(link)),
    () => code.remove(),
  );
  return make(
    "div",
    { class: "stack" },
    make(
      "div",
      { class: "row first-leads" },
      text !== "" && "share" in navigator && button(share_label, share),
      copyButton(say("copy-link"), input),
    ),
    code,
    field(say("link"), input),
  );
}
