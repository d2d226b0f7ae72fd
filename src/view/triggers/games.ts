// What each game's presets are made of.
import type { GameId } from "../../rules/common/games";
import { D100_EDITING } from "./d100";
import { D6_EDITING } from "./d6";
import type { GameEditing } from "./presets";

export const EDITING: Record<GameId, GameEditing> = { d100: D100_EDITING, d6: D6_EDITING };
