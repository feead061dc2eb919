/** What the build (py/tools/site/) supplies to the scripts. */

interface Asset {
  /** A file in the site's assets/ folder. */
  name: string;
  /** Its length, and its length on the wire once gzipped. */
  bytes: number;
  gzipped: number;
}

/** In the worker: the files that make up Python. */
declare const PYTHON_ASSETS: { glue: Asset; wasm: Asset; library: Asset; book: Asset | null };

/** In the worker: Pyodide's lock file, without its packages. */
declare const PYODIDE_LOCK: import("pyodide").Lockfile;

/** In the page: the worker's script, from the root of the site. */
declare const WORKER_PATH: string;

/** In the page: each panel's script, likewise. */
declare const PANEL_PATHS: Record<string, string>;

/** In the page: the languages besides English, by their codes. */
declare const LANGUAGES: Record<
  string,
  { path: string; name: string; diagram: Record<string, string> }
>;

/** In the page and the worker: the English that each script needs, by whole keys. */
declare const WORDS: Record<string, string>;

/** In the service worker: this version of the site, and the integrity hash of each file. */
declare const SITE: {
  version: string;
  files: Record<string, string>;
  lab?: Record<string, string>;
};

declare module "*.css" {
  const text: string;
  export default text;
}
