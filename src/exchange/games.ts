// Each game's side of the exchange.
import type { GameId } from "../rules/common/games";
import { d100Format } from "./d100";
import { d6Format } from "./d6";
import type { GameFormat } from "./format";

/** Each must be handed only its own fights. */
export const FORMATS: Record<GameId, GameFormat> = { d100: d100Format, d6: d6Format };
