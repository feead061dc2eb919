/** The whole history as one file. docs/storage.md describes the format. */

import { newId } from "../element/match.js";
import { ask, messageOf } from "../element/python.js";
import { gameKey, haveSameMoves, isSavedGame, resultOf, savedGames } from "../page/games.js";
import { VERSION, write } from "../storage.js";
import { addMarks, isMark, marks } from "./progress.js";

/** @typedef {import("../page/games.js").SavedGame} SavedGame */

const FORMAT = "connect4-history";
const MAX_MEGABYTES = 5;

export function exportArchive() {
  const archive = {
    format: FORMAT,
    version: VERSION,
    games: savedGames(),
    solved: marks("solved"),
    mistakes: marks("mistake"),
  };
  return new Blob([JSON.stringify(archive, null, 1)], { type: "application/json" });
}

/**
 * Adds what is new and changes nothing that is there. A file with any fault adds nothing.
 * @param {File} file
 */
export async function importArchive(file) {
  const archive = await parse(file);
  const games = await Promise.all(archive.games.map(replay));
  const kept = savedGames();
  const added = { games: 0, unsaved: 0, puzzles: 0 };
  for (const game of games) {
    if (kept.some((other) => covers(other, game))) continue;
    if (kept.some((other) => other.id === game.id)) game.id = newId();
    kept.push(game);
    added.games++;
    if (!write(gameKey(game.id), game)) added.unsaved++;
  }
  added.puzzles = addMarks("solved", archive.solved) + addMarks("mistake", archive.mistakes);
  return added;
}

/**
 * Whether `game` is `kept`, or `kept` as it stood earlier.
 * @param {SavedGame} kept
 * @param {SavedGame} game
 */
function covers(kept, game) {
  const earlier = { ...kept, moves: kept.moves.slice(0, game.moves.length) };
  return kept.started === game.started && haveSameMoves(earlier, game);
}

/** @param {File} file */
async function parse(file) {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Error(`that file is over the limit of ${MAX_MEGABYTES} MB`);
  const text = await file.text();
  let archive;
  try {
    archive = JSON.parse(text);
  } catch {
    throw new Error("that file is not a Connect Four history, or it is cut short: it is not JSON");
  }
  if (archive?.format !== FORMAT) throw new Error("that file is not a Connect Four history");
  if (archive.version !== VERSION) {
    throw new Error(
      `that history is in format ${archive.version}, and this page reads format ${VERSION}`,
    );
  }
  for (const [name, isValid] of Object.entries({
    games: isSavedGame,
    solved: isMark,
    mistakes: isMark,
  })) {
    if (!Array.isArray(archive[name])) throw new Error(`that history has no list of "${name}"`);
    const damaged = archive[name].findIndex((/** @type {unknown} */ entry) => !isValid(entry));
    if (damaged >= 0)
      throw new Error(`entry ${damaged + 1} of "${name}" in that history is damaged`);
  }
  return /** @type {{games: SavedGame[], solved: any[], mistakes: any[]}} */ (archive);
}

/**
 * The rules, not the file, say how a game ended.
 * @param {SavedGame} game
 * @param {number} index
 * @returns {Promise<SavedGame>}
 */
async function replay(
  { id, moves, size, connect, undone, mode, level, side, started, updated },
  index,
) {
  const position = await ask("read", { moves, size, connect }).catch((error) => {
    throw new Error(`game ${index + 1} in that history cannot be played: ${messageOf(error)}`);
  });
  const played = { moves: position.moves, size: position.size, result: resultOf(position) };
  return { id, ...played, connect, undone, mode, level, side, started, updated };
}
