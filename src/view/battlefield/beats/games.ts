// What the show must ask of each game, because a receipt does not say it.
import type { GameId } from "../../../rules/common/games";
import { d100Staging } from "../../d100/staging";
import { d6Staging } from "../../d6/staging";
import type { Staging } from "./staging";

/** Each must be handed only its own fighters and actions. */
export const STAGINGS: Record<GameId, Staging> = { d100: d100Staging, d6: d6Staging };
