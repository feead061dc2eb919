/** Python's files: out of their archives, and into its file system. */

import { XzReadableStream } from "xz-decompress";

/**
 * As it arrives. Browsers have no xz of their own, and Chromium no Brotli for scripts.
 * @param {Response} response
 */
export function unpack({ body }) {
  const stream = new XzReadableStream(/** @type {ReadableStream} */ (body));
  return new Response(stream).arrayBuffer();
}

/**
 * Puts files, and the folders that they need, into Python's file system.
 * @param {import("pyodide").PyodideAPI["FS"]} fs
 * @param {{name: string, data?: Uint8Array}[]} files An empty one has no data.
 */
export function writeFiles(fs, files) {
  for (const { name, data } of files) {
    fs.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    fs.writeFile(`/${name}`, data ?? "");
  }
}
