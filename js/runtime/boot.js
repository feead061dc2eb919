/** Starts Pyodide on the trimmed, precompiled library, with all downloads side by side. */

import { parseTar } from "nanotar";
import { scriptUrl } from "./addresses.js";
import { fetchAsset, loadFailure, watchDownload } from "./download.js";
import { unpack, writeFiles } from "./files.js";
import { loadFrom } from "./insides.js";

const { glue, wasm, library } = PYTHON_ASSETS;

/** Each report has the page redraw, which takes time from the download. */
const PROGRESS_MS = 100;

/**
 * @typedef {object} Parts
 * @property {Promise<ArrayBuffer>} wasm
 * @property {Promise<ArrayBuffer>} library A tar archive.
 * @property {Promise<ArrayBuffer>} [memory] To resume from.
 */

/**
 * @param {RequestCache} cache
 * @param {(share: number) => void} onProgress
 * @returns {Parts}
 */
export function downloadParts(cache, onProgress) {
  const report = progressMeter([wasm, library], onProgress);
  /** @param {Asset} asset */
  async function download(asset) {
    const response = await fetchAsset(asset, cache);
    const arrival = watchDownload(asset, response.clone(), (share) => report(asset, share));
    const content = unpack(response).catch(() => null);
    await arrival; // If the line breaks, that is the cause to name.
    return (await content) ?? Promise.reject(loadFailure(asset, "damaged"));
  }
  return { library: download(library), wasm: download(wasm) };
}

/**
 * @param {RequestCache} cache
 * @param {Parts} parts
 */
export async function bootPython(cache, parts) {
  const glueModule = import(scriptUrl(`assets/${glue.name}`, cache === "reload").href).then(
    (module) => (module.default ? module : Promise.reject(loadFailure(glue, "damaged"))),
    () => Promise.reject(loadFailure(glue, "broken")),
  );
  const files = parts.library.then(parseTar);
  const wasmModule = parts.wasm.then((bytes) =>
    WebAssembly.compile(bytes).catch((error) => {
      throw loadFailure(wasm, "unusable", error.message);
    }),
  );
  /** @type {import("pyodide").PyodideConfig} */
  const config = {
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: PYODIDE_LOCK,
    env: { PYTHONPATH: "/library", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (fs) => writeFiles(fs, await files),
  };
  const started = loadFrom(config, glueModule, wasmModule, parts.memory);
  await Promise.all([glueModule, wasmModule, files, started]);
  return started;
}

/**
 * Adds up several downloads by their weight on the wire.
 * @param {Asset[]} assets
 * @param {(share: number) => void} onProgress
 * @returns {(asset: Asset, share: number) => void}
 */
function progressMeter(assets, onProgress) {
  const total = assets.reduce((sum, asset) => sum + asset.gzipped, 0);
  /** @type {Map<Asset, number>} */
  const arrived = new Map();
  let isDue = false;
  function report() {
    isDue = false;
    onProgress([...arrived.values()].reduce((sum, bytes) => sum + bytes) / total);
  }
  return (asset, share) => {
    arrived.set(asset, share * asset.gzipped);
    if (share === 1) return report();
    if (!isDue) setTimeout(() => isDue && report(), PROGRESS_MS);
    isDue = true;
  };
}
