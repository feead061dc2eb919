/** What the visitor's code prints. */

const CHARACTERS_KEPT = 50_000;

/** @param {HTMLElement} element */
export function outputIn(element) {
  let text = "";
  let isDue = false;

  function draw() {
    isDue = false;
    const follows = element.scrollTop + element.clientHeight >= element.scrollHeight - 20;
    element.textContent = text.replace(/^\n/, "");
    if (follows) element.scrollTop = element.scrollHeight;
  }

  return {
    /** @param {string} more */
    print(more) {
      text += more;
      if (text.length > 2 * CHARACTERS_KEPT) text = text.slice(-CHARACTERS_KEPT);
      if (!isDue) setTimeout(draw, 50);
      isDue = true;
    },
    clear() {
      text = "";
      draw();
    },
  };
}
