/** Who plays, read from attributes or URL parameters. */

/** The names in connect4/levels.py, for showing before Python is ready. */
export const LEVELS = ["Beginner", "Easy", "Medium", "Hard", "Expert", "Master", "Perfect"];
export const SIDES = ["first", "second"];

/**
 * @typedef {object} Players
 * @property {string} mode "ai" or "two".
 * @property {number} level From 1.
 * @property {number | null} side The person's; null for whoever is to move at the start.
 */

/** @type {Players} */
export const DEFAULT_PLAYERS = { mode: "ai", level: 3, side: null };

/**
 * The settings that are given and valid. Each invalid one is complained of, and left out.
 * @param {(name: string) => string | null} read
 * @param {(message: string) => void} complain
 */
export function readPlayers(read, complain) {
  /**
   * @param {string} name
   * @param {string[]} choices
   * @param {string} advice
   */
  function choose(name, choices, advice) {
    const text = read(name)?.trim().toLowerCase();
    if (!text) return -1;
    const index = choices.findIndex((choice) => choice.toLowerCase() === text);
    if (index < 0) complain(`there is no ${name} "${text.slice(0, 20)}": choose ${advice}`);
    return index;
  }
  const numbers = LEVELS.map((_, index) => String(index + 1));
  const mode = choose("mode", ["ai", "two"], "ai or two");
  const level = choose("level", [...numbers, ...LEVELS], `1 to ${LEVELS.length}`);
  const side = choose("side", SIDES, "first or second");
  /** @type {Partial<Players>} */
  const players = {};
  if (mode >= 0) players.mode = ["ai", "two"][mode];
  if (level >= 0) players.level = (level % LEVELS.length) + 1;
  if (side >= 0) players.side = side;
  return players;
}
