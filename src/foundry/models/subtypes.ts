// What the name of a subtype says: whose game it is, and whether it is a player's character.
import { type GameId, GAMES } from "../../rules/common/games";
import { type ItemType, SUBTYPES } from "./games";

/** Subtypes are named after their game. */
export const gameOfType = (type: string): GameId | null => GAMES.find((game) => type.startsWith(game)) ?? null;

/** For an actor or an item that is known to be of one of our subtypes. */
export function gameOf({ type }: { type: string }): GameId {
  const game = gameOfType(type);
  if (!game) throw new Error(`The subtype "${type}" is not one of Senretsu's.`);
  return game;
}

export const isCharacterType = (type: string): boolean => type.endsWith("Character");

/** The item subtypes that are saved encounters. */
export const ENCOUNTER_TYPES: readonly ItemType[] = GAMES.map((game) => SUBTYPES[game].encounter);

export const isPassiveType = (type: string): boolean =>
  GAMES.some((game) => SUBTYPES[game].passive.some((each) => each === type));

export const isPassiveTalent = ({ type, system }: { type: string; system: object }): boolean =>
  GAMES.some((game) => SUBTYPES[game].talent === type) && !(system as { active?: boolean }).active;
