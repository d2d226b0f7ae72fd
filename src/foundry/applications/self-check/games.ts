// The self-check's script for each game.
import type { GameId } from "../../../rules/common/games";
import { D100_SCRIPT } from "./d100";
import { D6_SCRIPT } from "./d6";
import type { GameScript } from "./game-script";

export const SCRIPTS: Record<GameId, GameScript> = { d100: D100_SCRIPT, d6: D6_SCRIPT };
