/** The editor and its files: one for each example, kept on the device. See docs/bots.md. */

import { byId, enable, fill, isEnabled, make, write } from "../dom.js";
import { hasUnsaved, peek, store } from "../storage.js";
import { download } from "../widgets/sharing.js";
import { Editor } from "./editor.js";

const VERSION = 1;

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function recall(name) {
  const record = peek(`lab:${name}`);
  return record?.version === VERSION && typeof record.text === "string" ? record.text : undefined;
}

/**
 * @param {string} name
 * @param {string | null} text
 */
function keep(name, text) {
  const record = text === null ? null : JSON.stringify({ version: VERSION, text });
  store([{ key: `lab:${name}`, text: record, replaces: [] }]);
}

export function openDrafts() {
  const file = /** @type {HTMLSelectElement} */ (byId("file"));
  const [restore, kept] = [byId("restore"), byId("kept")];
  const promise = kept.textContent;
  const example = () => LAB.examples[file.value].code;
  const draft = () => recall(file.value) ?? example();

  const editor = new Editor(byId("editor"), () => {
    keep(file.value, editor.code === example() ? null : editor.code);
    enable(restore, editor.code !== example());
    write(kept, hasUnsaved() ? "This browser cannot keep your changes: download them." : promise);
    kept.classList.toggle("warning", hasUnsaved());
  });

  function open() {
    editor.open(draft());
    enable(restore, editor.code !== example());
  }

  const examples = Object.entries(LAB.examples);
  fill(file, ...examples.map(([value, { title }]) => make("option", { value }, title)));
  file.value = recall("open") ?? "";
  if (!file.value) file.selectedIndex = 0;
  open();

  file.onchange = () => {
    keep("open", file.value);
    open();
  };
  restore.onclick = () => {
    const question = "Replace your changes with the example?";
    if (isEnabled(restore) && confirm(question)) editor.replace(example());
  };
  byId("download").onclick = () =>
    download(new Blob([editor.code], { type: "text/x-python" }), file.value);
  // Without this, typing here would overwrite what was typed in another tab.
  addEventListener("storage", ({ key }) => key?.endsWith(`lab:${file.value}`) && open());

  return { editor, file };
}
