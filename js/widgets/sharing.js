/** Links and files that leave the page. */

import { button, make, write } from "../dom.js";
import { say } from "../words.js";
import { closeDialog, showDialog, toast } from "./dialog.js";
import { field } from "./forms.js";

const SHEET_MS = 2000;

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
 * @param {Record<string, string>} query
 * @param {string} fragment
 */
export function linkTo(query, fragment) {
  const link = new URL(location.pathname, location.href);
  link.search = String(new URLSearchParams(query));
  link.hash = fragment;
  return link.href;
}

/**
 * By the system's share sheet, else the clipboard. A sheet that fails cannot be told from one that
 * was dismissed, nor one that hangs from one in use. So behind it waits another way.
 * @param {import("../protocol.js").Share} message
 * @param {() => unknown} onSent
 */
export async function share({ text, query, fragment }, onSent) {
  // One text, since some apps drop the rest of a message that has a `url`.
  const whole = `${text}\n${linkTo(query, fragment)}`.trim();
  const box = make("textarea", { rows: 9, readonly: true }, whole);
  function offerByHand() {
    if (box.isConnected) return;
    showDialog(say("copy-text"), field(say("message"), box), copyButton(say("copy"), box, onSent));
    box.addEventListener("copy", onSent);
    box.select();
  }
  const timer = setTimeout(offerByHand, SHEET_MS);
  try {
    if (text && navigator.share) {
      await navigator.share({ text: whole });
    } else {
      await navigator.clipboard.writeText(whole);
      toast(say(text ? "copied" : "link-copied"));
    }
    if (box.isConnected || !text) closeDialog();
    onSent();
  } catch {
    offerByHand();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} source It is left selected, to copy by hand.
 * @param {() => unknown} [onCopied]
 */
export function copyButton(label, source, onCopied) {
  async function copy() {
    source.select();
    try {
      await navigator.clipboard.writeText(source.value);
    } catch {
      // The browsers inside chat apps often have only this older way.
      if (!document.execCommand("copy")) return source.focus();
    }
    write(control, say(source instanceof HTMLInputElement ? "link-copied" : "copied"));
    onCopied?.();
  }
  const control = button(label, copy, { "aria-live": "polite" });
  return control;
}
