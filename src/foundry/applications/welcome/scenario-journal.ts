// Finds the journal of a game's scenario, by which the world is known to have loaded it.
import type { GameId } from "../../../rules/common/games";
import { world } from "../../core/system";

export const scenarioOf = ({ flags }: { flags: object }): string | undefined =>
  (flags as { senretsu?: { scenario?: string } }).senretsu?.scenario;

export const scenarioJournal = (game: GameId): JournalEntry.Implementation | undefined =>
  world().journal.find((entry) => scenarioOf(entry) === game);
