const TICK_MS = 500;
const USUAL_PATIENCE = 10;

/**
 * Notices a worker that has died or hung, for which browsers have no event.
 * It counts ticks, not time, so a laptop that slept raises no alarm.
 */
export class Watchdog {
  #ping;
  #alarm;
  #patience = USUAL_PATIENCE;
  #silentTicks = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;

  /**
   * @param {() => void} ping Asks the worker for a sign of life.
   * @param {() => void} alarm
   */
  constructor(ping, alarm) {
    this.#ping = ping;
    this.#alarm = alarm;
  }

  /** @param {boolean} answerIsDue */
  watch(answerIsDue) {
    if (answerIsDue) {
      this.#timer ??= setInterval(() => this.#tick(), TICK_MS);
    } else {
      clearInterval(this.#timer);
      this.#timer = undefined;
      this.heard();
    }
  }

  /** Call when nothing is left of the work that raised an alarm. */
  reset() {
    this.#patience = USUAL_PATIENCE;
  }

  heard() {
    this.#silentTicks = 0;
  }

  #tick() {
    if (++this.#silentTicks <= this.#patience) {
      this.#ping();
    } else {
      this.#patience *= 2; // In case the device is only slow.
      this.#alarm();
    }
  }
}
