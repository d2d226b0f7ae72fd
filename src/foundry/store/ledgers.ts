// Where the ledgers are kept: each encounter's in its Combat, and the world's in settings.
import type { LedgerJson } from "../../referee/ledger";
import { WORLD } from "../../referee/requests";
import { combatOf, encounterData, ownCombats } from "./encounter-data";
import { worldLedger } from "./world-ledger";

export function ledgerJsonOf(fightId: string): LedgerJson {
  if (fightId === WORLD) return worldLedger().ledgerJson ?? {};
  const combat = combatOf(fightId);
  return combat ? encounterData(combat).ledger : {};
}

export const fightIds = (): string[] => [WORLD, ...ownCombats().map(({ uuid }) => uuid)];
