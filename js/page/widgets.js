/** Dialogs and form controls, for the parts of the page that load later. */

import { button, make, stylesheet, write } from "../dom.js";
import { messageOf } from "../element/python.js";
import { sentence } from "../element/wording.js";
import { closeDialog, toast } from "./shell.js";
import css from "./widgets.css";

/** @typedef {import("../dom.js").Child} Child */

/** @param {string} css */
export function addStyle(css) {
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, stylesheet(css)];
}
addStyle(css);

let fieldCount = 0;

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function showDialog(title, ...content) {
  const close = button("✕", () => dialog.close(), { class: "close", "aria-label": "Close" });
  const heading = make("div", { class: "heading" }, make("h2", {}, title), close);
  const dialog = make(
    "dialog",
    { "aria-label": title, closedby: "any" },
    make("div", { class: "stack" }, heading, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  closeDialog();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.id = `field-${++fieldCount}`;
  return make("div", {}, make("label", { for: control.id }, label), control);
}

/**
 * @param {[string | number, string][]} options Values and their labels.
 * @param {string | number} value
 * @param {(value: string) => void} [onChange]
 */
export function select(options, value, onChange) {
  const control = make(
    "select",
    {},
    ...options.map(([value, label]) => make("option", { value }, label)),
  );
  control.value = String(value);
  control.addEventListener("change", () => onChange?.(control.value));
  return control;
}

/**
 * @param {string} label
 * @param {import("./preferences.js").Preferences} preferences
 * @param {"sound" | "analysis" | "threats"} name
 */
export function preferenceSwitch(label, preferences, name) {
  const input = make("input", {
    type: "checkbox",
    role: "switch",
    checked: preferences.values[name],
  });
  input.addEventListener("change", () => preferences.set({ [name]: input.checked }));
  return make("label", { class: "switch" }, input, label);
}

/** @param {Child[]} children */
export function row(...children) {
  return make("div", { class: "row" }, ...children);
}

/** A place for the cause of a refusal, next to what was refused. */
export class Complaint {
  element = make("p", { class: "complaint", role: "alert" });

  /** @param {() => Promise<unknown>} action */
  async guard(action) {
    write(this.element, "");
    try {
      await action();
    } catch (error) {
      write(this.element, sentence(messageOf(error)));
      this.element.scrollIntoView({ block: "nearest" });
    }
  }
}

/**
 * Where the clipboard is out of reach, the link is offered for copying by hand.
 * @param {string} link
 */
export async function copyLink(link) {
  try {
    await navigator.clipboard.writeText(link);
    closeDialog();
    toast("Link copied");
  } catch {
    const input = make("input", { type: "text", readonly: true, value: link });
    showDialog("Copy this link", field("Link", input));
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
