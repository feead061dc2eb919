/** Starts Pyodide on the trimmed, precompiled library, with all downloads side by side. */

import { parseTarGzip } from "nanotar";
import { scriptUrl } from "./addresses.js";
import { fetchAsset, loadFailure, watchDownload } from "./download.js";
import { writeFiles } from "./files.js";
import { loadFrom } from "./insides.js";

const { glue, wasm, library } = PYTHON_ASSETS;

/** Each report has the page redraw, which takes time from the download. */
const PROGRESS_MS = 100;

/**
 * @param {RequestCache} cache
 * @param {(share: number) => void} onProgress
 * @param {Promise<ArrayBuffer>} [snapshot] Memory to resume from.
 */
export async function bootPython(cache, onProgress, snapshot) {
  const report = progressMeter([glue, wasm, library], onProgress);
  const wasmResponse = fetchAsset(wasm, cache);
  const libraryResponse = fetchAsset(library, cache);
  /** @type {(asset: Asset, response: Response) => Promise<void>} */
  const watch = (asset, response) =>
    watchDownload(asset, response.clone(), (share) => report(asset, share));
  // Whoever has a snapshot has the files too, and counting their bytes would only cost time.
  const downloads = snapshot
    ? []
    : [
        wasmResponse.then((response) => watch(wasm, response)),
        libraryResponse.then((response) => watch(library, response)),
      ];
  const glueModule = import(scriptUrl(`assets/${glue.name}`, cache === "reload").href).then(
    (module) => {
      if (!module.default) throw loadFailure(glue, "damaged");
      report(glue, 1);
      return module;
    },
    () => Promise.reject(loadFailure(glue, "broken")),
  );
  const files = libraryResponse.then((response) =>
    response
      .arrayBuffer()
      .then(parseTarGzip)
      .catch(() => Promise.reject(loadFailure(library, "damaged"))),
  );
  const wasmModule = wasmResponse.then((response) =>
    WebAssembly.compileStreaming(response).catch((error) => {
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
  const started = loadFrom(config, glueModule, wasmModule, snapshot);
  await Promise.all([...downloads, glueModule, wasmModule, files, started]);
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
