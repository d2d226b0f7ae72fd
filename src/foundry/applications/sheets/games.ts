// The sheets of each game.
import type { GameId } from "../../../rules/common/games";
import { D100_SHEETS } from "./d100";
import { D6_SHEETS } from "./d6";
import type { GameSheets } from "./layout";

export const GAME_SHEETS: Record<GameId, GameSheets> = { d100: D100_SHEETS, d6: D6_SHEETS };
