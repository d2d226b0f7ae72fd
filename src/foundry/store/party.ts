// Who counts as the party.
import type { GameId } from "../../rules/common/games";
import { SYSTEM, world } from "../core/system";
import { gameOfType, isCharacterType } from "../models/subtypes";

/** One that the GM runs and has taken into the party. An unlinked token has its actor's flags, and is someone else. */
export const isAlly = (actor: Actor.Implementation): boolean =>
  actor.flags[SYSTEM]?.ally === true && !actor.isToken && !actor.pack;

const actorsOf = (game: GameId): Actor.Implementation[] =>
  world().actors.filter(({ type }) => gameOfType(type) === game);

export const charactersOf = (game: GameId): Actor.Implementation[] =>
  actorsOf(game).filter(({ type }) => isCharacterType(type));

/** The characters that players own, or all characters while nobody has been given one. Then the GM's allies. */
export function partyOf(game: GameId): Actor.Implementation[] {
  const characters = charactersOf(game).filter((actor) => !isAlly(actor));
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return [...(played.length > 0 ? played : characters), ...actorsOf(game).filter(isAlly)];
}

/** Those of the party whom this user may know of. */
export const shownPartyOf = (game: GameId): Actor.Implementation[] =>
  partyOf(game).filter((actor) => actor.hasPlayerOwner || actor.visible || isAlly(actor));
