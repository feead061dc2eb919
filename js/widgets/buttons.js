/** Draws the buttons and lists of a view. */

import { enable, fill, isEnabled, make, write } from "../dom.js";

/** @import { Action, Button } from "../protocol.js" */
/** @typedef {(action: Action) => unknown} Send */

/** @type {WeakMap<Element, Action>} */
const actions = new WeakMap();
/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * @param {Button} button
 * @param {Send} send
 */
export function actionButton(button, send) {
  const control = make("button", { type: "button" });
  control.addEventListener(
    "click",
    () => isEnabled(control) && send(/** @type {Action} */ (actions.get(control))),
  );
  update(control, button);
  return control;
}

/**
 * The same elements serve from view to view, so that the keyboard's focus stays where it is.
 * @param {Element} parent Holds nothing else.
 * @param {Button[]} buttons
 * @param {Send} send
 */
export function drawButtons(parent, buttons, send) {
  while (parent.children.length > buttons.length) parent.lastChild?.remove();
  for (const [index, button] of buttons.entries()) {
    if (parent.children[index]) update(parent.children[index], button);
    else parent.append(actionButton(button, send));
  }
}

/**
 * Fills `parent` anew if `data` has changed. The focus goes to whatever takes its place.
 * @template T
 * @param {Element} parent
 * @param {T} data
 * @param {(data: T) => import("../dom.js").Child[]} build
 */
export function redraw(parent, data, build) {
  const json = JSON.stringify(data);
  if (drawn.get(parent) === json) return;
  drawn.set(parent, json);
  const path = [];
  let node = document.activeElement;
  for (
    ;
    node?.parentElement && node !== parent && parent.contains(node);
    node = node.parentElement
  ) {
    path.unshift([...node.parentElement.children].indexOf(node));
  }
  fill(parent, ...build(data));
  const heir = path.reduce((at, index) => at.children[index] ?? at.lastElementChild ?? at, parent);
  if (path.length > 0 && heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * @param {Element} control
 * @param {Button} button
 */
function update(control, { label, action, enabled }) {
  write(control, label);
  enable(control, enabled);
  actions.set(control, action);
}
