// Saves a ledger where `ledgers.ts` reads it.
import type { LedgerJson } from "../../referee/ledger";
import { WORLD } from "../../referee/requests";
import type { Fight } from "../../rules/common/fight";
import { SYSTEM, world } from "../core/system";
import { combatOf } from "./encounter-data";
import { saveEncounter } from "./encounter-writes";
import { ledgerJsonOf } from "./ledgers";

async function saveWorld(ledgerJson: LedgerJson): Promise<void> {
  const kept = Object.entries({ ...ledgerJsonOf(WORLD), ...ledgerJson }).filter(([, text]) => text);
  await world().settings.set(SYSTEM, "ledger", JSON.stringify(Object.fromEntries(kept)));
}

export async function saveLedger(
  fightId: string,
  ledgerJson: LedgerJson,
  fight: Fight | undefined,
  isRepeat: boolean,
): Promise<void> {
  const combat = combatOf(fightId);
  if (combat) await saveEncounter(combat, ledgerJson, fight, isRepeat);
  else if (fightId === WORLD) await saveWorld(ledgerJson);
}
