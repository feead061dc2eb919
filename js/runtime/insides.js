/** Every reach into Pyodide's insides. Each lasts only for as long as it has to. */

/** Pyodide insists on a zip of its library. Ours goes in as plain files, which import faster. */
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));
const OWN_DOWNLOADS = /(pyodide\.asm\.wasm|python_stdlib\.zip)$/;

/**
 * Two helpers of Pyodide's use wasm-gc if they can, and on iOS 18 that kills the tab (WebKit's
 * fault; Pyodide's issues 5428 and 5670). An iPad says that it is a Mac, and a worker cannot ask
 * about its screen, so this goes by the engine. Every browser on iOS has the same one.
 */
const AVOIDS_WASM_GC =
  /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);

/**
 * @template {object} T
 * @param {T} owner
 * @param {Partial<T>} replacements
 * @returns A function that puts back what was there.
 */
function replace(owner, replacements) {
  const originals = Object.keys(replacements).map((name) => [name, Reflect.get(owner, name)]);
  Object.assign(owner, replacements);
  return () => Object.assign(owner, Object.fromEntries(originals));
}

/** The loader compiles the first helper as it is imported, and has a fallback if that fails. */
async function importLoader() {
  const refuse = () => Promise.reject(new WebAssembly.CompileError("wasm-gc is kept off"));
  const restore = replace(WebAssembly, AVOIDS_WASM_GC ? { compile: refuse } : {});
  return import("pyodide").finally(restore);
}

/**
 * Pyodide would fetch its binaries itself, compile only once its script has run, and wait for
 * ever if that failed. So it is handed what is already under way.
 * @param {import("pyodide").PyodideConfig} config
 * @param {Promise<{default: (settings: object) => Promise<never>}>} glueModule
 * @param {Promise<WebAssembly.Module>} wasmModule
 * @param {Promise<ArrayBuffer>} [snapshot]
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function loadFrom(config, glueModule, wasmModule, snapshot) {
  const { loadPyodide } = await importLoader();
  const { fetch } = globalThis;
  const restoreFetch = replace(globalThis, {
    fetch: async (url, options) =>
      OWN_DOWNLOADS.test(String(url)) ? new Response(EMPTY_ZIP) : fetch(url, options),
  });
  let restoreInstantiate = () => {};
  return new Promise((resolve, reject) => {
    /** @param {object} settings */
    async function createPyodideModule(settings) {
      restoreFetch(); // The settings hold both responses by now.
      const [glue, module] = await Promise.all([glueModule, wasmModule]);
      restoreInstantiate = replace(WebAssembly, {
        async instantiateStreaming(_, imports) {
          restoreInstantiate();
          const instance = WebAssembly.instantiate(module, imports);
          instance.catch(reject);
          return { module, instance: await instance };
        },
      });
      // The second helper looks at this: see py/tools/site/runtime.py.
      return glue.default(Object.assign(settings, { avoidsWasmGc: AVOIDS_WASM_GC }));
    }
    loadPyodide({ ...config, ...{ _loadSnapshot: snapshot }, createPyodideModule }).then(
      resolve,
      reject,
    );
  }).finally(() => {
    restoreFetch();
    restoreInstantiate();
  });
}

/**
 * Python must hold no JavaScript objects yet: they are not part of its memory.
 * @param {any} pyodide Snapshots are not in its public interface.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function memoryOf(pyodide) {
  // Set at the start, this would also put a slow proxy around every JavaScript object.
  const restore = replace(pyodide._api.config, { _makeSnapshot: true });
  try {
    return pyodide.makeMemorySnapshot();
  } finally {
    restore();
  }
}
