/** Which game the page opens with: a link's, a saved one, or a new one. */

import { messageOf, STANDARD } from "../element/python.js";
import { DEFAULT_PLAYERS, readPlayers } from "../element/settings.js";
import { openingOf } from "./games.js";
import { GAME_PARAMETERS, linkedMoves, updateAddress } from "./links.js";

/**
 * @param {import("./site.js").Site} site
 * @param {URLSearchParams} parameters
 */
export async function openFirstGame({ match, view, keeper }, parameters) {
  const { game, isOwn } = keeper.recall();
  const saved = game ? openingOf(game) : { ...STANDARD, players: DEFAULT_PLAYERS };
  const fresh = { size: saved.size, connect: saved.connect, players: saved.players };
  const resumable = game && (isOwn || !game.result) ? game : null;

  async function openSaved() {
    try {
      await (resumable ? keeper.resume(resumable, isOwn) : match.open(fresh));
    } catch {
      await match.open(STANDARD);
    }
  }

  const moves = linkedMoves(parameters);
  const players = readPlayers(
    (name) => parameters.get(name),
    (message) => view.complain(message),
  );
  // A link that names a level means a game against it.
  if (players.level) players.mode ??= "ai";
  // A link's moves are for the standard board, unless it names another.
  const usual = moves === null ? fresh : STANDARD;
  const linked = {
    size: parameters.get("size") || usual.size,
    connect: parameters.get("connect") || usual.connect,
    players: { ...saved.players, ...(moves !== null && { side: null }), ...players },
  };
  const describesSaved = moves === null && describe(linked) === describe(fresh);

  try {
    await (describesSaved ? openSaved() : match.open({ ...linked, moves: moves ?? "" }));
  } catch (error) {
    view.complain(`that link cannot be opened: ${messageOf(error)}`);
    await openSaved();
  }
  forgetLinkOnceStale(match);
}

/** @param {import("../element/match.js").Opening} opening */
function describe({ size, connect, players }) {
  return String([size, connect, players?.mode, players?.level, players?.side]);
}

/**
 * Otherwise a reload would go back to the link, and not to the game.
 * @param {import("../element/match.js").Match} match
 */
function forgetLinkOnceStale(match) {
  const { game, players } = match;
  match.addEventListener("change", () => {
    if (match.game?.moves !== game?.moves || match.players !== players)
      updateAddress(GAME_PARAMETERS);
  });
}
