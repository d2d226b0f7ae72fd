// What each game adds to core's documents.
import type { GameId } from "../../rules/common/games";
import { d100Documents } from "./d100";
import { d6Documents } from "./d6";
import type { GameDocuments } from "./game-documents";

export const GAME_DOCUMENTS: Record<GameId, GameDocuments> = { d100: d100Documents, d6: d6Documents };
