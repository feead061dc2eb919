/**
 * Records in the browser's storage: one JSON object to a key, each with the format's version.
 *
 * Storage may be blocked or full, so nothing here throws. A record that cannot be read is moved
 * to another key, never erased.
 */

const PREFIX = "connect4:";
const SET_ASIDE = "unreadable:";
export const VERSION = 1;

/** @typedef {Record<string, any>} Data */
/** @typedef {"localStorage" | "sessionStorage"} Area */

/** Reports `unsaved` when a write fails, and `unreadable` when a record is set aside. */
export const storageEvents = new EventTarget();

/** @type {Map<string, string>} What could not be written, kept for as long as the page is open. */
const unsaved = new Map();
/** @type {Set<string>} Keys of unreadable records that there was no room to set aside. */
const stuck = new Set();

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {(data: Data) => boolean} isValid
 * @param {Area} [area]
 * @returns {Data | null}
 */
export function read(key, isValid, area = "localStorage") {
  const text = unsaved.get(key) ?? attempt(() => window[area].getItem(PREFIX + key));
  if (text === null) return null;
  const { version, ...data } = attempt(() => JSON.parse(text)) ?? {};
  if (version === VERSION && isValid(data)) return data;
  setAside(key, area);
  return null;
}

/**
 * @param {string} key
 * @param {Data} data
 * @param {Area} [area]
 * @returns Whether it will outlast the page.
 */
export function write(key, data, area = "localStorage") {
  const text = JSON.stringify({ version: VERSION, ...data });
  try {
    if (stuck.has(key)) throw new Error("an unreadable record still holds this key");
    window[area].setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    storageEvents.dispatchEvent(new Event("unsaved"));
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/**
 * @param {string} key
 * @param {Area} [area]
 */
export function setAside(key, area = "localStorage") {
  unsaved.delete(key);
  try {
    const text = window[area].getItem(PREFIX + key);
    if (text === null) return;
    localStorage.setItem(`${PREFIX}${SET_ASIDE}${Date.now()}:${key}`, text);
    window[area].removeItem(PREFIX + key);
  } catch {
    stuck.add(key);
  }
  storageEvents.dispatchEvent(new Event("unreadable"));
}

/**
 * Every readable record whose key starts with `kind`.
 * @param {string} kind
 * @param {(data: Data) => boolean} isValid
 */
export function readAll(kind, isValid) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  const keys = [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(kind));
  return keys.flatMap((key) => read(key, isValid) ?? []);
}
