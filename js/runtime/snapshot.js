/**
 * Python's memory as it is once the search is compiled, so that later visits can resume from it.
 * Only the site's own page saves one. It is a shortcut: whatever goes wrong, Python starts afresh.
 */

import { memoryOf } from "./insides.js";

// The worker's name is a hash of everything that went into that memory.
const KEY = import.meta.url.split("?")[0];
const CACHE = `connect4-snapshot ${new URL("..", KEY)}`;

export async function findSnapshot() {
  try {
    return await caches.match(KEY, { cacheName: CACHE });
  } catch {
    return undefined;
  }
}

/** @param {import("pyodide").PyodideAPI} pyodide */
export async function saveSnapshot(pyodide) {
  try {
    const memory = memoryOf(pyodide);
    await caches.delete(CACHE); // Another version's.
    await (await caches.open(CACHE)).put(KEY, new Response(withoutTrailingZeros(memory)));
  } catch (error) {
    console.warn("The next start will be no faster than this one:", error);
  }
}

/**
 * Half of the memory has never been used, and a new one is all zeros anyway.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function withoutTrailingZeros(bytes) {
  const words = new Uint32Array(bytes.buffer);
  let length = words.length;
  while (words[length - 1] === 0) length--;
  return words.subarray(0, length);
}
