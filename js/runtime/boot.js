/** Starts Pyodide on the trimmed, precompiled library, with all downloads side by side. */

import { loadPyodide } from "pyodide";
import { assetUrl, fetchAsset, loadFailure, watchDownload } from "./download.js";
import { readArchive } from "./tar.js";

const { glue, wasm, library } = PYTHON_ASSETS;

/** Each report has the page redraw, which takes time from the download. */
const PROGRESS_MS = 100;

/** Pyodide insists on a zip of its library. Ours goes in as plain files, which import faster. */
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));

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
  const glueModule = import(assetUrl(glue)).then(
    (module) => {
      report(glue, 1);
      return module;
    },
    () => Promise.reject(loadFailure(glue, "broken")),
  );
  const files = libraryResponse.then((response) =>
    readArchive(response).catch(() => Promise.reject(loadFailure(library, "damaged"))),
  );
  const wasmModule = wasmResponse.then((response) =>
    WebAssembly.compileStreaming(response).catch((error) => {
      throw loadFailure(wasm, "unusable", error.message);
    }),
  );
  const started = start(glueModule, wasmModule, files, snapshot);
  await Promise.all([...downloads, wasmModule, files, started]);
  return started;
}

/**
 * @param {Promise<{default: (settings: object) => Promise<never>}>} glueModule
 * @param {Promise<WebAssembly.Module>} wasmModule
 * @param {Promise<Map<string, Uint8Array>>} files
 * @param {Promise<ArrayBuffer>} [snapshot]
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
function start(glueModule, wasmModule, files, snapshot) {
  // Pyodide would fetch its binaries itself, compile only once its script has run, and wait
  // for ever if that failed. So it is handed what we already have under way.
  return new Promise((resolve, reject) => {
    globalThis.fetch = async () => new Response(EMPTY_ZIP);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await wasmModule;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    loadPyodide({
      indexURL: new URL(".", import.meta.url).href,
      lockFileContents: PYODIDE_LOCK,
      ...{ _loadSnapshot: snapshot },
      env: { PYTHONPATH: "/library", PYTHONDONTWRITEBYTECODE: "1" },
      createPyodideModule: async (settings) => (await glueModule).default(settings),
      async fsInit(fs) {
        for (const [path, bytes] of await files) {
          fs.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
          fs.writeFile(`/${path}`, bytes);
        }
      },
    }).then(resolve, reject);
  });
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
