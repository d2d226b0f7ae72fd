// Saves a ledger where `ledgers.ts` reads it.
import type { LedgerJson } from "../../referee/ledger";
import { WORLD } from "../../referee/requests";
import type { Fight } from "../../rules/common/fight";
import { refusable } from "./confirmed";
import { combatOf } from "./encounter-data";
import { saveEncounter } from "./encounter-writes";
import { saveWorldLedger } from "./world-ledger-writes";

export async function saveLedger(
  fightId: string,
  ledgerJson: LedgerJson,
  fight: Fight | undefined,
  { beforeWrite, isRepeat }: { beforeWrite(): void; isRepeat: boolean },
): Promise<void> {
  const combat = combatOf(fightId);
  if (combat) await refusable(saveEncounter(combat, ledgerJson, fight, isRepeat));
  else if (fightId === WORLD) await saveWorldLedger(ledgerJson, beforeWrite);
}
