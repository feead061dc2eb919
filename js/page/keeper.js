/**
 * Saves the game at every change, without ever writing over one that could still be wanted.
 *
 * Each game has its own key. A copy under "tab" lets this tab find its game after a reload,
 * and one under "latest" lets a new tab go on from where the last one stopped.
 */

import { newId } from "../element/match.js";
import { SIDES } from "../element/settings.js";
import { read, remove, setAside, write } from "../storage.js";
import { gameKey, haveSameMoves, isSavedGame, openingOf, resultOf, savedGames } from "./games.js";

/** @typedef {import("./games.js").SavedGame} SavedGame */

export class Keeper {
  #match;
  /** @type {SavedGame | null} The game as this tab last saved or opened it. */
  #known = null;
  /** @type {SavedGame | null} A saved game that is being opened. */
  #opening = null;
  /** The moves that were there when this tab took the game up. Another tab may still have them. */
  #borrowed = "";

  /** @param {import("../element/match.js").Match} match */
  constructor(match) {
    this.#match = match;
    match.addEventListener("change", () => this.#save());
  }

  /** The game that this tab had, or else the last that any tab had. */
  recall() {
    const own = /** @type {SavedGame | null} */ (read("tab", isSavedGame, "sessionStorage"));
    const game = own ?? /** @type {SavedGame | null} */ (read("latest", isSavedGame));
    return { game, isOwn: own !== null };
  }

  /**
   * @param {SavedGame} game
   * @param {boolean} [isOwn] Whether this tab was the one playing it.
   */
  async resume(game, isOwn = false) {
    this.#opening = game;
    this.#borrowed = isOwn ? "" : game.moves;
    try {
      await this.#match.open(openingOf(game));
    } catch (error) {
      if (/** @type {{refused?: boolean}} */ (error).refused) {
        for (const key of [gameKey(game.id), "latest"]) setAside(key);
        setAside("tab", "sessionStorage");
      }
      throw error;
    }
  }

  #save() {
    const match = this.#match;
    if (!match.game) return;
    if (this.#opening?.id === match.id) {
      this.#known = this.#opening;
      this.#opening = null;
      this.#point(this.#known);
    } else if (this.#known?.id !== match.id) {
      this.#known = null;
      this.#borrowed = "";
    }
    const known = this.#known;
    const game = this.#describe(match.game);
    if (known && isAlike(known, game)) return;
    if (known?.result && haveSameMoves(known, game)) return;

    if (known && !this.#mayReplace(known, game)) {
      game.id = newId();
      this.#borrowed = "";
    }
    const twin = this.#twinOf(game);
    if (twin && known?.id === game.id && twin.id !== game.id) remove(gameKey(game.id));
    if (twin?.result) game.id = twin.id;
    else if (!twin && (game.moves || game.undone.length > 0)) write(gameKey(game.id), game);
    match.id = game.id;
    this.#known = game;
    this.#point(game);
  }

  /** @param {SavedGame} game */
  #point(game) {
    write("tab", game, "sessionStorage");
    write("latest", game);
  }

  /**
   * @param {SavedGame} known
   * @param {SavedGame} game
   */
  #mayReplace(known, game) {
    const stored = /** @type {SavedGame | null} */ (read(gameKey(known.id), isSavedGame));
    if (!stored) return true;
    return !stored.result && haveSameMoves(stored, known) && game.moves.startsWith(this.#borrowed);
  }

  /**
   * A link opened twice, or a last move undone and redone, is still one game.
   * @param {SavedGame} game
   */
  #twinOf(game) {
    if (!game.moves || (this.#known && !game.result)) return undefined;
    return savedGames().find(
      (other) => haveSameMoves(other, game) && (!this.#known || other.started === game.started),
    );
  }

  /**
   * @param {import("../element/python.js").Position} position
   * @returns {SavedGame}
   */
  #describe(position) {
    const { id, undone, players, person } = this.#match;
    return {
      id,
      size: position.size,
      connect: position.connect,
      moves: position.moves,
      undone: undone.map((column) => column + 1),
      mode: players.mode,
      level: players.level,
      side: person === null ? null : SIDES[person],
      result: resultOf(position),
      started: this.#known?.started ?? Date.now(),
      updated: Date.now(),
    };
  }
}

/**
 * @param {SavedGame} one
 * @param {SavedGame} other
 */
function isAlike(one, other) {
  const details = /** @type {const} */ (["undone", "mode", "level", "side"]);
  return (
    haveSameMoves(one, other) && details.every((name) => String(one[name]) === String(other[name]))
  );
}
