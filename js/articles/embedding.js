/** The embedding page: shows each <template> twice, running and as a snippet to copy. */

import { button, make } from "../dom.js";
import { defineElement } from "../element/element.js";

defineElement();

const SITE = new URL(".", location.href).href;

/** @param {HTMLTemplateElement} template */
function snippetOf(template) {
  const markup = template.innerHTML
    .replaceAll(/^ {10}/gm, "")
    .trim()
    .replaceAll('=""', "");
  if (markup.startsWith("<iframe")) {
    return markup.replace('src="./', `src="${SITE}`).replaceAll("&amp;", "&");
  }
  return `<script type="module" src="${SITE}connect-four.js"></script>\n${markup}`;
}

/** @param {HTMLElement} code */
function copyButton(code) {
  const outcome = make("span", { role: "status" });
  async function copy() {
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      outcome.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(code);
      outcome.textContent = "Selected: now copy it";
    }
  }
  return make("p", { class: "copy" }, button("Copy the snippet", copy), outcome);
}

for (const template of document.querySelectorAll("template")) {
  const code = make("code", {}, snippetOf(template));
  const running = make("div");
  running.append(template.content.cloneNode(true));
  const snippet = make("div", {}, make("pre", {}, code), copyButton(code));
  template.replaceWith(make("div", { class: "example" }, running, snippet));
}

const policy = /** @type {HTMLElement} */ (document.getElementById("policy"));
policy.textContent = policy.textContent.replaceAll("ORIGIN", location.origin);
document.documentElement.toggleAttribute("data-started", true); // For page/guard.js.
