// How each game's actors become fighters.
import type { GameId } from "../../rules/common/games";
import { d100Mapping } from "./d100";
import { d6Mapping } from "./d6";
import type { ActorMapping } from "./mapping";

export const ACTOR_MAPPINGS: Record<GameId, ActorMapping> = { d100: d100Mapping, d6: d6Mapping };
