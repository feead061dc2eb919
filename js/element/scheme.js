/**
 * Tells a board's style sheets whether the page around it is light or dark.
 *
 * Before Safari 17.5 there is no `light-dark()`. What the build puts in its place knows only of
 * a `color-scheme` in the site's own CSS. But a system colour follows the page's in every browser.
 */

import { make } from "../dom.js";

/**
 * @param {HTMLElement} frame Gets the class `dark` when that is right.
 * @returns An element to put beside it.
 */
export function followScheme(frame) {
  const probe = make("i", { class: "probe" });
  function update() {
    const [red] = getComputedStyle(probe).color.match(/\d+/) ?? [];
    frame.classList.toggle("dark", Number(red) > 127);
  }
  probe.addEventListener("transitionend", update);
  new ResizeObserver(update).observe(probe); // For when it first shows, or shows again.
  return probe;
}
