/** Texts as Nostr events: encrypted with the match's secret (NIP-44), and signed by one seat. */

import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";

/** Addressable, and the game's own: NIP-78's 30078 may be served to its author alone. */
const KIND = 37464;
const LIFETIME_SECONDS = 30 * 86_400;
const LONGEST_CONTENT = 4096;
const CLOCK_TOLERANCE_MS = 60_000;

export class Envelopes {
  #key;
  #address;
  #cipher;
  /** Each tab replaces only its own event, so no two clocks need agree. */
  #tab = newName();
  #lastTime = 0;
  #clockError = 0;
  /** @type {{text: string, event: import("nostr-tools").Event} | null} */
  #last = null;

  /** @param {{secret: string, key: string}} keys */
  constructor({ secret, key }) {
    this.#key = hexToBytes(key);
    this.#address = getPublicKey(hexToBytes(secret));
    this.#cipher = getConversationKey(hexToBytes(secret), this.#address);
  }

  /** @param {string[]} authors */
  filter(authors) {
    return { kinds: [KIND], "#p": [this.#address], ...(authors.length > 0 && { authors }) };
  }

  /** @param {string} text */
  seal(text) {
    if (text !== this.#last?.text) {
      // Of two events of one second, a relay keeps either (NIP-01).
      const now = Math.floor((Date.now() - this.#clockError) / 1000);
      const created_at = Math.max(now, this.#lastTime + 1);
      const expiration = String(created_at + LIFETIME_SECONDS);
      const tags = Object.entries({ d: this.#tab, p: this.#address, expiration });
      const content = encrypt(text, this.#cipher);
      this.#lastTime = created_at;
      this.#last = {
        text,
        event: finalizeEvent({ kind: KIND, created_at, tags, content }, this.#key),
      };
    }
    return this.#last.event;
  }

  /**
   * Null for this tab's own, and for what was not made with the secret.
   * @param {import("nostr-tools").Event} event Its signature has been checked.
   * @returns {import("../../protocol.js").Post | null}
   */
  open({ pubkey, tags, content, created_at }) {
    const tab = tags.find(([name]) => name === "d")?.[1] ?? "";
    if (tab === this.#tab || content.length > LONGEST_CONTENT) return null;
    try {
      return { author: pubkey, tab, time: created_at, text: decrypt(content, this.#cipher) };
    } catch {
      return null;
    }
  }

  /** Relays refuse an event whose time is far off. The site's own server knows the time. */
  async checkClock() {
    const answer = await fetch(location.pathname, {
      method: "HEAD",
      cache: "no-store",
      signal: AbortSignal.timeout(5000),
    }).catch(() => null);
    const error = Date.now() - Date.parse(answer?.headers.get("date") ?? "");
    if (Math.abs(error - this.#clockError) > CLOCK_TOLERANCE_MS) {
      this.#clockError = error;
      this.#tab = newName();
      this.#lastTime = 0;
      this.#last = null;
    }
  }
}

function newName() {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}
