// Who works out the odds of each game. It is apart from the presenters, so that it is loaded only when someone aims.
import type { GameId } from "../../rules/common/games";
import { d100Reckoner } from "../d100/odds";
import { d6Reckoner } from "../d6/odds";
import type { Reckoner } from "./reckoning";

/** Each must be handed only its own fights and actions. */
export const RECKONERS: Record<GameId, Reckoner> = { d100: d100Reckoner, d6: d6Reckoner };
