/** The second half of a double tap must not press whatever the first has put under the finger. */

const DOUBLE_TAP_MS = 500;
const FINGER_PIXELS = 30;

/** @type {{x: number, y: number, time: number, control: Element, meaning: string} | undefined} */
let last;
/** @type {WeakSet<Event>} A board's own guard also sees what the page's has let through. */
const judged = new WeakSet();

/** @param {EventTarget} root Everything inside it is guarded. */
export function guardTaps(root) {
  // A list opens, and a field takes the focus, before the click.
  for (const type of ["mousedown", "click"]) root.addEventListener(type, judge, true);
}

/** @param {Event} event */
function judge(event) {
  const isByKeyboard = !(event instanceof MouseEvent) || event.detail === 0;
  if (isByKeyboard || judged.has(event)) return;
  judged.add(event);
  const { clientX: x, clientY: y, timeStamp: time } = event;
  const target = /** @type {Element} */ (event.composedPath()[0]);
  const control = target.closest("button, a, label, summary") ?? target;
  const meaning = meaningOf(control);
  const isStray =
    last &&
    time - last.time < DOUBLE_TAP_MS &&
    Math.hypot(x - last.x, y - last.y) < FINGER_PIXELS &&
    (control !== last.control || meaning !== last.meaning);
  if (isStray) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    last = { x, y, time, control, meaning };
  }
}

/**
 * A button can stay where it is, and come to do something else.
 * @param {Element} control
 */
function meaningOf(control) {
  const states = ["aria-pressed", "aria-expanded"].map((name) => control.getAttribute(name));
  return control instanceof HTMLButtonElement ? [control.textContent, ...states].join() : "";
}
