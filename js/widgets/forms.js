/** Form controls for the page's panels. */

import { make } from "../dom.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.id = `field-${label.replaceAll(/\s/g, "-")}`;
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
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(label, checked, onChange) {
  const input = make("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return make("label", { class: "switch" }, input, label);
}

/** @param {import("../dom.js").Child[]} children */
export function row(...children) {
  return make("div", { class: "row" }, ...children);
}
