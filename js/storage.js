/**
 * Keys and texts in the browser's storage. What they mean is Python's business.
 *
 * Storage may be blocked or full, so nothing here throws: what cannot be written is kept for as
 * long as the page is open.
 */

/** @import { Write } from "./protocol.js" */

const PREFIX = "connect4:";
const THIS_TAB = "session/";
const FINGERPRINT = "fingerprint/";
const UNSAVED = "unsaved/";

/** Reports `unsaved` when a write fails. */
export const storageEvents = new EventTarget();

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<string>} Keys whose replacement found no room, and that must so stay as they are. */
const held = new Set();

/**
 * @template T
 * @param {string} key
 * @param {(area: Storage, name: string) => T} use
 */
function attempt(key, use) {
  try {
    return key.startsWith(THIS_TAB)
      ? use(sessionStorage, PREFIX + key.slice(THIS_TAB.length))
      : use(localStorage, PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * For each prefix, every key that starts so, and its text. connect4/app/store.py explains the two
 * that are questions.
 * @param {string[]} prefixes
 * @returns {import("./protocol.js").Stored}
 */
export function read(prefixes) {
  const keys = new Set([...keysIn(""), ...keysIn(THIS_TAB), ...unsaved.keys()]);
  const under = (/** @type {string} */ prefix) => [...keys].filter((key) => key.startsWith(prefix));
  /** @type {(prefix: string) => [string, string][]} */
  const entries = (prefix) => {
    if (prefix === UNSAVED) return [...unsaved.keys()].map((key) => [UNSAVED + key, ""]);
    if (!prefix.startsWith(FINGERPRINT))
      return under(prefix).map((key) => [key, textOf(key) ?? ""]);
    return [[prefix, String(fingerprint(under(prefix.slice(FINGERPRINT.length))))]];
  };
  return Object.fromEntries(
    prefixes.map((prefix) => [prefix, Object.fromEntries(entries(prefix))]),
  );
}

/** @param {string} place */
function keysIn(place) {
  const names = attempt(place, (area) => Object.keys(area)) ?? [];
  return names
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => place + name.slice(PREFIX.length));
}

/** @param {string} key */
function textOf(key) {
  return unsaved.get(key) ?? attempt(key, (area, name) => area.getItem(name));
}

/** @param {string[]} keys */
function fingerprint(keys) {
  let total = 0;
  for (const key of keys) {
    let code = 0;
    for (const character of key.slice(-8)) code = code * 31 + character.charCodeAt(0);
    total = (total + code) % 2 ** 32;
  }
  return total;
}

/**
 * One record, for the first paint. If it is damaged, Python will say so.
 * @param {string} key
 * @returns {any}
 */
export function peek(key) {
  try {
    return JSON.parse(textOf(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Write[]} writes */
export function store(writes) {
  for (const { key, text, replaces } of writes) {
    const isDone = text === null ? remove(key) : put(key, text);
    for (const old of replaces) {
      if (isDone) remove(old);
      else if (!unsaved.delete(old)) held.add(old);
    }
  }
  // Deleting makes room.
  if (writes.some(({ text }) => text === null)) for (const pair of [...unsaved]) put(...pair);
}

let hasAsked = false;

/** Ask the browser not to clear this storage by itself. Firefox asks the player, so only once. */
export function askToLast() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export async function isLasting() {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

export function hasUnsaved() {
  return unsaved.size > 0;
}

/**
 * @param {string} key
 * @param {string} text
 */
function put(key, text) {
  const isDone = !held.has(key) && attempt(key, (area, name) => area.setItem(name, text)) !== null;
  if (isDone) {
    unsaved.delete(key);
  } else {
    unsaved.set(key, text);
    storageEvents.dispatchEvent(new Event("unsaved"));
  }
  return isDone;
}

/** @param {string} key */
function remove(key) {
  unsaved.delete(key);
  held.delete(key);
  attempt(key, (area, name) => area.removeItem(name));
  return true;
}
