const BLOCK = 512;

/**
 * The files in a gzipped tar archive, as the build writes it: plain files with short names.
 * @param {Response} response
 * @returns {Promise<Map<string, Uint8Array>>}
 */
export async function readArchive(response) {
  const unzipped = response.body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unzipped).arrayBuffer());
  const decoder = new TextDecoder();
  /** @type {(start: number, length: number) => string} */
  const field = (start, length) =>
    decoder.decode(bytes.subarray(start, start + length)).replace(/\0.*/s, "");

  const files = new Map();
  for (let header = 0; bytes[header]; ) {
    const start = header + BLOCK;
    const size = Number.parseInt(field(header + 124, 12), 8);
    files.set(field(header, 100), bytes.subarray(start, start + size));
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
