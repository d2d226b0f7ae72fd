// Where the ledgers are kept: each encounter's in its Combat, and the world's in a setting.
import * as v from "valibot";
import { Ledger, type LedgerJson } from "../../referee/ledger";
import { WORLD } from "../../referee/requests";
import { readStored } from "../../rules/common/stored";
import { SYSTEM, world } from "../core/system";
import { combatOf, encounterData, ownCombats } from "./encounter-data";

const ledgerJsonSchema = v.record(v.string(), v.nullish(v.string()));

/** It is read many times for each request, and can be long. */
let worldLedger: { text: string; ledgerJson: LedgerJson | null } = { text: "{}", ledgerJson: {} };

/** Null if the whole setting is damaged. */
export function worldLedgerJson(): LedgerJson | null {
  const text = world().settings.get(SYSTEM, "ledger");
  if (text !== worldLedger.text) worldLedger = { text, ledgerJson: readStored(ledgerJsonSchema, text) };
  return worldLedger.ledgerJson;
}

export function ledgerJsonOf(fightId: string): LedgerJson {
  if (fightId === WORLD) return worldLedgerJson() ?? {};
  const combat = combatOf(fightId);
  return combat ? encounterData(combat).ledger : {};
}

export const fightIds = (): string[] => [WORLD, ...ownCombats().map(({ uuid }) => uuid)];

export const ledgerOf = (fightId: string): Ledger => new Ledger(ledgerJsonOf(fightId));
