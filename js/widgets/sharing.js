/** Links and files that leave the page. */

import { make } from "../dom.js";
import { say } from "../words.js";
import { closeDialog, showDialog, toast } from "./dialog.js";
import { field } from "./forms.js";

/**
 * Where the clipboard is out of reach, the link is offered for copying by hand.
 * @param {Record<string, string>} [parameters] Without them, it is the page's own address.
 */
export async function copyLink(parameters) {
  const query = parameters ? `?${new URLSearchParams(parameters)}` : location.search;
  const link = location.origin + location.pathname + query;
  try {
    await navigator.clipboard.writeText(link);
    closeDialog();
    toast(say("link-copied"));
  } catch {
    const input = make("input", { type: "text", readonly: true, value: link });
    showDialog(say("copy-by-hand"), field(say("link"), input));
    input.focus();
    input.select();
  }
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * By the system's share sheet, else the clipboard, else by hand.
 * @param {import("../protocol.js").Share} message
 * @returns Whether it has been passed on.
 */
export async function share({ text, query, fragment }) {
  const link = new URL(location.pathname, location.href);
  link.search = String(new URLSearchParams(query));
  link.hash = fragment;
  // One text, since some apps drop the rest of a message that has a `url`.
  const whole = `${text}\n${link}`;
  try {
    await navigator.share({ text: whole });
    return true;
  } catch (error) {
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name))
      return false;
  }
  try {
    await navigator.clipboard.writeText(whole);
    toast(say("copied"));
  } catch {
    const box = make("textarea", { rows: 9, readonly: true }, whole);
    showDialog(say("copy-text"), field(say("message"), box));
    box.select();
  }
  return true;
}
