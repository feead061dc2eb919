/** The visitor's bots, and their changes to the examples, kept on the device. See docs/bots.md. */

import { peek, read, store } from "../storage.js";

const VERSION = 1;
const PREFIX = "lab:";
const LONGEST_NAME = 60;

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function recall(name) {
  const record = peek(PREFIX + name);
  return record?.version === VERSION && typeof record.text === "string" ? record.text : undefined;
}

/**
 * @param {string} name
 * @param {string | null} text
 * @param {string} [replaced] Is removed, unless there is no room for the new one.
 */
export function keep(name, text, replaced) {
  const record = text === null ? null : JSON.stringify({ version: VERSION, text });
  store([{ key: PREFIX + name, text: record, replaces: replaced ? [PREFIX + replaced] : [] }]);
}

/** @param {string} file */
export function exampleOf(file) {
  return Object.hasOwn(LAB.examples, file) ? LAB.examples[file].code : undefined;
}

/** @param {string} file */
export function codeOf(file) {
  return recall(file) ?? exampleOf(file);
}

export function ownFiles() {
  const files = Object.keys(read([PREFIX])[PREFIX]).map((key) => key.slice(PREFIX.length));
  return files
    .filter((file) => file.endsWith(".py") && !exampleOf(file) && recall(file) !== undefined)
    .sort();
}

/**
 * A name that any system can give a file.
 * @param {string} typed
 */
export function fileName(typed) {
  const stem = typed
    .trim()
    .replace(/\.(py|txt)$/i, "")
    .replace(/[^\p{L}\p{M}\p{N} _-]+/gu, "_");
  return `${[...stem].slice(0, LONGEST_NAME).join("").trim() || "my_bot"}.py`;
}

/**
 * Keeps a bot that has come from outside, and never in place of another.
 * @param {LabBot} bot
 * @returns {string} The name that it is kept under.
 */
export function adopt({ file, code }) {
  const text = code.replace(/\r\n?/g, "\n");
  const wanted = fileName(file);
  let name = wanted;
  for (let number = 2; ![undefined, text].includes(codeOf(name)); number++) {
    name = wanted.replace(/\.py$/, `_${number}.py`);
  }
  if (codeOf(name) === undefined) keep(name, text);
  return name;
}
