/**
 * Python's memory as it is once it has started, and its files unpacked, so that later visits
 * can resume. Only the site's own page saves these. Whatever goes wrong, Python starts afresh.
 */

import { memoryOf } from "./insides.js";

// The worker's name is a hash of everything that went into that memory.
const KEY = import.meta.url.split("?")[0];
const CACHE = `connect4-snapshot ${new URL("..", KEY)}`;

/** @returns {Promise<import("./boot.js").Parts | undefined>} */
export async function findSnapshot() {
  try {
    const [wasm, library, memory] = await Promise.all(
      ["wasm", "library", "memory"].map((name) =>
        caches.match(`${KEY}/${name}`, { cacheName: CACHE }),
      ),
    );
    if (!wasm || !library || !memory) return undefined;
    return {
      wasm: wasm.arrayBuffer(),
      library: library.arrayBuffer(),
      memory: memory.arrayBuffer(),
    };
  } catch {
    return undefined;
  }
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {import("./boot.js").Parts} parts
 */
export async function saveSnapshot(pyodide, parts) {
  try {
    const memory = withoutTrailingZeros(memoryOf(pyodide));
    await caches.delete(CACHE); // Another version's.
    const cache = await caches.open(CACHE);
    for (const [name, bytes] of Object.entries({ ...parts, memory }))
      await cache.put(`${KEY}/${name}`, new Response(await bytes));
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
