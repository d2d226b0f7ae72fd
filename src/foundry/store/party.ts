// Who counts as the party.
import type { GameId } from "../../rules/common/games";
import { world } from "../core/system";
import { gameOfType, isCharacterType } from "../models/subtypes";

/** The characters that players own, or all characters while nobody has been given one. */
export function partyOf(game: GameId): Actor.Implementation[] {
  const characters = world().actors.filter(({ type }) => isCharacterType(type) && gameOfType(type) === game);
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return played.length > 0 ? played : characters;
}
