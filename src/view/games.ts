// How each game appears in the tracker and on sheets.
import type { Fight } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import { d100Presenter } from "./d100";
import { d6Presenter } from "./d6";
import type { Presenter } from "./presenter";

/** Each must be handed only its own fights. */
export const PRESENTERS: Record<GameId, Presenter> = { d100: d100Presenter, d6: d6Presenter };

export const presenterOf = (fight: Fight): Presenter => PRESENTERS[fight.game];
