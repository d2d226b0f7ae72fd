// The pure functions of each game that macros may call.
import type { GameId } from "../../rules/common/games";
import { d100Rules } from "./d100";
import { d6Rules } from "./d6";

export const PUBLIC_RULES = { d100: d100Rules, d6: d6Rules } satisfies Record<GameId, unknown>;
