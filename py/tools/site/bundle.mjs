// Bundles with esbuild. Reads its options as JSON, and prints which file each entry point became.

import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { build, transform } from "esbuild";

/** A style sheet that a script imports becomes its minified text, for a shadow root. */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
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
  chunkNames: "assets/[name]-[hash]",
  plugins: options.splitting ? [cssAsText] : [],
  ...options,
}).catch(() => process.exit(1));
console.log(JSON.stringify(metafile.outputs));
