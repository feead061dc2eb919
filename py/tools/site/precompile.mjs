// Runs precompile.py in Pyodide, because bytecode only suits the Python that wrote it.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Node.js would quote the line of the error, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message, error.cause ?? "");
  process.exit(1);
});

const [script, folder, ...modules] = process.argv.slice(2);
const pyodide = await loadPyodide({
  env: {
    PYTHONPATH: "/library",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONNODEBUGRANGES: "1", // Tracebacks keep their lines, and lose their columns.
    MODULES: modules.join(" "),
  },
  async fsInit(fs) {
    fs.mkdir("/library");
    fs.mount(fs.filesystems.NODEFS, { root: folder }, "/library");
  },
});
pyodide.runPython(readFileSync(script, "utf8"));
