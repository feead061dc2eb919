/** Keeps a sandbox ready: downloads its files once, and replaces one that has been used. */

import { fetchAsset, watchDownload } from "../runtime/download.js";
import { unpack } from "../runtime/files.js";
import { Sandbox } from "./sandbox.js";

const DOWNLOAD_MS = 300_000;

/**
 * @param {(text: string) => void} print
 * @param {(news: string) => void} onProgress
 * @returns {() => Promise<Sandbox>} Stops whatever is running, and gives a sandbox that is fresh.
 */
export function pythonKeeper(print, onProgress) {
  /** @type {LabFiles | null} */
  let files = null;
  /** @type {Sandbox | null} */
  let sandbox = null;
  /** @type {Promise<Sandbox> | null} */
  let preparing = null;
  /** @type {RequestCache} */
  let cache = "default";

  async function prepare() {
    if (sandbox?.isFresh) return sandbox;
    sandbox?.end("Stopped.");
    try {
      files ??= await downloadAll(cache, onProgress);
      if (!files.snapshot) onProgress("Starting Python…");
      sandbox = new Sandbox(files, print);
      await sandbox.started;
      if (sandbox.snapshot) files.snapshot = sandbox.snapshot;
      return sandbox;
    } catch (error) {
      [files, cache] = [null, "reload"]; // The browser's copy may be to blame.
      throw error;
    } finally {
      onProgress("");
    }
  }

  return () => {
    preparing ??= prepare().finally(() => {
      preparing = null;
    });
    return preparing;
  };
}

/**
 * @param {RequestCache} cache
 * @param {(news: string) => void} onProgress
 * @returns {Promise<LabFiles>}
 */
async function downloadAll(cache, onProgress) {
  const assets = Object.entries(LAB.assets);
  const total = assets.reduce((sum, [, asset]) => sum + asset.gzipped, 0);
  const arrived = assets.map(() => 0);
  const abandon = new AbortController();
  const timer = setTimeout(() => abandon.abort(), DOWNLOAD_MS);
  const downloads = assets.map(async ([name, asset], index) => {
    const response = await fetchAsset(asset, cache, abandon.signal);
    await watchDownload(asset, response.clone(), (share) => {
      arrived[index] = share * asset.gzipped;
      const percent = (100 * arrived.reduce((sum, bytes) => sum + bytes)) / total;
      if (!abandon.signal.aborted) onProgress(`Loading Python… ${Math.floor(percent)}%`);
    });
    return [name, await (asset.name.endsWith(".xz") ? unpack(response) : response.arrayBuffer())];
  });
  try {
    return Object.fromEntries(await Promise.all(downloads));
  } finally {
    clearTimeout(timer);
    abandon.abort();
  }
}
