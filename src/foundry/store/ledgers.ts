// Where the ledgers are kept: each encounter's in its Combat, and the world's in settings.
import { LedgerHead, type LedgerJson } from "../../referee/ledger-head";
import { WORLD } from "../../referee/requests";
import { combatOf, encounterData, ownCombats } from "./encounter-data";
import { worldLedger } from "./world-ledger";

export function ledgerJsonOf(fightId: string): LedgerJson {
  if (fightId === WORLD) return worldLedger().ledgerJson ?? {};
  const combat = combatOf(fightId);
  return combat ? encounterData(combat).ledger : {};
}

export const fightIds = (): string[] => [WORLD, ...ownCombats().map(({ uuid }) => uuid)];

/** Without its undo list, which `whole-ledgers.ts` has. */
export const ledgerOf = (fightId: string): LedgerHead => new LedgerHead(ledgerJsonOf(fightId));
