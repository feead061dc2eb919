/** The editor, and the controls that choose, name, open, save and share what is in it. */

import { byId, enable, fill, isEnabled, make, write } from "../dom.js";
import { hasUnsaved } from "../storage.js";
import { download } from "../widgets/sharing.js";
import { messageOf } from "../words.js";
import { Editor } from "./editor.js";
import { botIn, LARGEST_BOT, linkTo } from "./link.js";
import { adopt, codeOf, exampleOf, fileName, keep, ownFiles, recall } from "./shelf.js";

const [FIRST_EXAMPLE] = Object.keys(LAB.examples);

/** The examples and the visitor's own bots, for a `select`. */
export function botOptions() {
  const examples = Object.entries(LAB.examples);
  const own = ownFiles().map((file) => make("option", { value: file }, file));
  return [
    own.length > 0 && make("optgroup", { label: "Your bots" }, ...own),
    make(
      "optgroup",
      { label: "Examples" },
      ...examples.map(([value, { title }]) => make("option", { value }, title)),
    ),
  ];
}

/** @param {() => void} onList Called when the bots may have changed. */
export function openDrafts(onList) {
  const chooser = /** @type {HTMLSelectElement} */ (byId("file"));
  const [name, upload] = /** @type {HTMLInputElement[]} */ (["name", "upload"].map(byId));
  const [restore, kept, notice] = ["restore", "kept", "notice"].map(byId);
  const promise = kept.textContent;
  let file = "";

  const editor = new Editor(byId("editor"), () => {
    keep(file, editor.code === exampleOf(file) ? null : editor.code);
    fill(notice);
    refresh();
  });
  const current = () => ({ file, code: editor.code });

  function refresh() {
    write(restore, exampleOf(file) ? "Start again" : "Delete");
    enable(restore, editor.code !== exampleOf(file));
    write(kept, hasUnsaved() ? "This browser cannot keep your changes: download them." : promise);
    kept.classList.toggle("warning", hasUnsaved());
  }

  function list() {
    fill(chooser, ...botOptions());
    chooser.value = file;
    onList();
  }

  /** @param {string} wanted */
  function show(wanted) {
    file = codeOf(wanted) === undefined ? FIRST_EXAMPLE : wanted;
    const code = codeOf(file) ?? "";
    if (code !== editor.code || name.value !== file) editor.open(code);
    name.value = file;
    list();
    refresh();
  }

  /** @param {string} wanted */
  function choose(wanted, news = "") {
    keep("open", wanted);
    show(wanted);
    fill(notice, news);
  }

  async function followLink() {
    try {
      const bot = await botIn(location.hash);
      if (!bot) return;
      const news = "This bot came in a link. It runs only when you press a button.";
      choose(adopt(bot), news);
      history.replaceState(null, "", location.pathname); // Or a reload would bring it again.
    } catch (error) {
      fill(notice, messageOf(error));
    }
  }

  chooser.onchange = () => choose(chooser.value);
  name.onchange = () => {
    const wanted = fileName(name.value);
    const isTaken = wanted !== file && codeOf(wanted) !== undefined;
    if (isTaken || wanted === file || !name.value.trim()) {
      name.value = file;
      return fill(notice, isTaken && `There is already a bot called ${wanted}.`);
    }
    keep(wanted, editor.code, file);
    name.value = wanted; // It is the same text, so Ctrl-Z goes on working.
    choose(wanted);
  };
  restore.onclick = () => {
    const example = exampleOf(file);
    if (example) {
      if (isEnabled(restore) && confirm("Replace your changes with the example?")) {
        editor.replace(example);
      }
    } else if (confirm(`Delete ${file} from this device?`)) {
      keep(file, null);
      choose(FIRST_EXAMPLE);
    }
  };
  byId("open").onclick = () => upload.click();
  upload.onchange = async () => {
    const [chosen] = upload.files ?? [];
    upload.value = "";
    if (!chosen) return;
    if (chosen.size > LARGEST_BOT) return fill(notice, `${chosen.name} is over 1 MB.`);
    const code = await chosen.text().catch(() => "\0");
    if (/[\0\ufffd]/.test(code)) fill(notice, `${chosen.name} is not a Python file in UTF-8.`);
    else choose(adopt({ file: chosen.name, code }));
  };
  byId("download").onclick = () =>
    download(new Blob([editor.code], { type: "text/x-python" }), file);
  byId("share").onclick = async () => {
    const bot = current();
    if (new Blob([bot.code]).size > LARGEST_BOT) return fill(notice, "This bot is over 1 MB.");
    const value = await linkTo(bot);
    const box = make("input", { type: "text", readonly: true, value, "aria-label": "Link" });
    try {
      await navigator.clipboard.writeText(value);
      fill(notice, `Copied a link that holds ${bot.file} as it is now.`, box);
    } catch {
      fill(notice, `Copy this link. It holds ${bot.file} as it is now.`, box);
      box.select();
    }
  };
  // Without this, typing here would overwrite what was typed in another tab.
  addEventListener("storage", ({ key }) => {
    if (key?.endsWith(`lab:${file}`)) show(file);
    else if (key?.includes("lab:")) list();
  });
  addEventListener("hashchange", followLink);

  show(recall("open") ?? "");
  followLink();
  return { editor, current };
}
