// What is particular to each game on our screens.
import type { GameId } from "../../rules/common/games";
import { d100Screens } from "./d100/screens";
import { d6Screens } from "./d6/screens";
import type { GameScreens } from "./shared/game-screens";

export const GAME_SCREENS: Record<GameId, GameScreens> = { d100: d100Screens, d6: d6Screens };
