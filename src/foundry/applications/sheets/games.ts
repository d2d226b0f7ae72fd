// The sheets of each game.
import type { GameId } from "../../../rules/common/games";
import { D100_SHEETS } from "./d100";
import { D6_SHEETS } from "./d6";
import type { ActorLayout, GameSheets } from "./layout";

export const GAME_SHEETS: Record<GameId, GameSheets> = { d100: D100_SHEETS, d6: D6_SHEETS };

export const layoutOf = (game: GameId, isCharacter: boolean): ActorLayout =>
  isCharacter ? GAME_SHEETS[game].characterLayout : GAME_SHEETS[game].monsterLayout;
