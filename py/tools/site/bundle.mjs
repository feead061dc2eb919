// Bundles with esbuild. Reads its options as JSON, and prints which file each entry point became.
// Scripts and style sheets are rewritten for the oldest browsers, in browsers.json.

import { json } from "node:stream/consumers";
import { build } from "esbuild";
import { bundle } from "lightningcss";
import browsers from "./browsers.json" with { type: "json" };

const cssTargets = Object.fromEntries(
  Object.entries(browsers).map(([name, version]) => {
    const [major, minor = 0] = version.split(".").map(Number);
    return [name === "ios" ? "ios_saf" : name, (major << 16) | (minor << 8)];
  }),
);

/** A style sheet that a script imports becomes its text, for the script to adopt. */
const styles = {
  name: "styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => {
      const { code, warnings } = bundle({ filename: path, minify: true, targets: cssTargets });
      const errors = warnings.map(({ message }) => ({ text: `${path}: ${message}` }));
      return { contents: code, errors, loader: options.loader?.[".css"] ?? "text" };
    });
  },
};

const options = await json(process.stdin);
const { metafile } = await build({
  bundle: true,
  minify: true,
  format: "esm",
  target: Object.entries(browsers).map(([name, version]) => name + version),
  charset: "utf8",
  metafile: true,
  plugins: [styles],
  ...options,
}).catch(() => process.exit(1));
console.log(JSON.stringify(metafile.outputs));
