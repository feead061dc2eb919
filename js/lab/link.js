/** A bot as a link. The code is in the fragment, which no server is sent. See docs/bots.md. */

const VERSION = "1";

/** In bytes, for a link or a file. */
export const LARGEST_BOT = 1_000_000;

/**
 * @param {LabBot} bot
 * @returns {Promise<string>}
 */
export async function linkTo({ file, code }) {
  const packed = new Blob([code]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = new URLSearchParams({ v: VERSION, name: file, code: text });
  return `${location.origin}${location.pathname}#${fragment}`;
}

/**
 * Throws an error that says what is wrong with the link.
 * @param {string} hash
 * @returns {Promise<LabBot | null>} Null if it is no bot's link.
 */
export async function botIn(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  if (!fields.has("v")) return null;
  if (fields.get("v") !== VERSION) throw new Error("This link is from a newer lab. Reload.");
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, next) {
      size += chunk.length;
      if (size > LARGEST_BOT) throw new RangeError();
      next.enqueue(chunk);
    },
  });
  try {
    const base64 = (fields.get("code") ?? "").replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]);
    const bytes = packed.stream().pipeThrough(new DecompressionStream("deflate"));
    const code = await new Response(bytes.pipeThrough(limit)).text();
    return { file: fields.get("name") ?? "", code };
  } catch {
    if (size > LARGEST_BOT) throw new Error("The bot in this link is over 1 MB.");
    throw new Error("This link has been cut short or damaged. Ask for it again.");
  }
}
