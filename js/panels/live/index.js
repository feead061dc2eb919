/** All that only a live game needs. The friend's panel loads it, and it is not kept offline. */

import { generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { bytesToHex } from "nostr-tools/utils";
import { renderSVG } from "uqr";

export { Carrier } from "./carrier.js";

/** @returns {import("../../protocol.js").Keys} */
export function makeKeys() {
  const [secret, key] = [generateSecretKey(), generateSecretKey()];
  return { secret: bytesToHex(secret), key: bytesToHex(key), public: getPublicKey(key) };
}

/**
 * The address of a picture.
 * @param {string} link
 */
export function qrCode(link) {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`;
}
