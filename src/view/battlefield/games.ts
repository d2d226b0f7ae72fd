// The battlefield's facts of each game. They are apart from the presenters, so that only the battlefield loads them.
import type { GameId } from "../../rules/common/games";
import { d100Facts } from "../d100/battlefield";
import { d6Facts } from "../d6/battlefield";
import type { GameFacts } from "./game-facts";

/** Each must be handed only its own fights and actions. */
export const GAME_FACTS: Record<GameId, GameFacts> = { d100: d100Facts, d6: d6Facts };
