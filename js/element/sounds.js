/** Soft sounds, made on the spot so that there is nothing to download. */

import { fallMs } from "../board/animation.js";

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound to start only in answer to a click or a key. */
export function allowSound() {
  if (!("AudioContext" in globalThis)) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

/**
 * A knock as the disc lands, higher up a fuller column, and a chime if the game has ended.
 * @param {import("../board/geometry.js").Dimensions} board
 * @param {import("../protocol.js").Sound} sound
 */
export function soundMove(board, { row, ending }) {
  const landing = fallMs(board, row) / 1000;
  tone(190 + 22 * row, landing, 0.09, 0.22);
  if (!ending) return;
  for (const [index, pitch] of (ending === "glad" ? [523, 659, 784] : [392, 330]).entries()) {
    tone(pitch, landing + 0.2 + 0.13 * index, 0.45, 0.07);
  }
}

/**
 * @param {number} pitch In hertz.
 * @param {number} delay In seconds, like `length`.
 * @param {number} length
 * @param {number} volume
 */
function tone(pitch, delay, length, volume) {
  if (audio?.state !== "running") return;
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { frequency: pitch });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}
