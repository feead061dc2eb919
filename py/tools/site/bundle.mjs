// Bundles with esbuild. Reads its options as JSON, and prints which file each entry point became.

import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { build, transform } from "esbuild";

/** A style sheet that a script imports becomes its minified text, for it to adopt. */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onResolve({ filter: /\.css$/ }, ({ kind, path, resolveDir }) =>
      kind === "import-statement" ? { path: `${resolveDir}/${path}`, suffix: "?text" } : undefined,
    );
    bundler.onLoad({ filter: /\.css$/ }, async ({ path, suffix }) => {
      if (!suffix) return undefined;
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

const options = await json(process.stdin);
const { metafile } = await build({
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  metafile: true,
  plugins: [cssAsText],
  ...options,
}).catch(() => process.exit(1));
console.log(JSON.stringify(metafile.outputs));
