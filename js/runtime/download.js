/** Fetches the site's assets, with failures that name the file. */

import { say } from "../words.js";

/**
 * @param {Asset} asset
 * @param {"unreachable" | "refused" | "broken" | "damaged" | "unusable"} fault
 * @param {string | number} [detail]
 */
export function loadFailure(asset, fault, detail = "") {
  return new Error(say(`file-${fault}`, { file: asset.name, detail }));
}

/**
 * @param {Asset} asset
 * @param {RequestCache} cache
 * @param {AbortSignal} [signal]
 */
export async function fetchAsset(asset, cache, signal) {
  const response = await fetch(new URL(asset.name, import.meta.url), { cache, signal }).catch(
    () => {
      throw loadFailure(asset, "unreachable");
    },
  );
  if (!response.ok) throw loadFailure(asset, "refused", response.status);
  return response;
}

/**
 * Reads a response to its end, reporting the share that has arrived.
 * @param {Asset} asset
 * @param {Response} response
 * @param {(share: number) => void} onProgress
 */
export async function watchDownload(asset, response, onProgress) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let received = 0;
  for (;;) {
    const { done, value } = await reader.read().catch(() => {
      throw loadFailure(asset, "broken");
    });
    if (done) break;
    received += value.length;
    onProgress(Math.min(received / asset.bytes, 1));
  }
  if (received !== asset.bytes) throw loadFailure(asset, "damaged");
}
