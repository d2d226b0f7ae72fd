import { ledgerIn } from "../../src/referee/store";
import { heldStatuses } from "../../src/rules/common/statuses";
import type { MemoryStore } from "./memory-store";

/** JSON, by what it is of. */
type Snapshot = Map<string, string>;

/** Everything that people can see. The end of a round gets a new id whenever it is begun anew, so ids are left out. */
export function snapshot(store: MemoryStore): Snapshot {
  const parts: Snapshot = new Map([["the encounter", JSON.stringify(store.fight.encounter)]]);
  for (const { id, pools, statuses, stock, levels, carried, combatant } of store.fight.fighters) {
    const held = heldStatuses(statuses);
    parts.set(id, JSON.stringify([pools, held.sort(), stock, levels, carried, combatant]));
  }
  for (const fightId of store.fightIds()) {
    const ledger = ledgerIn(store, fightId);
    const [newest] = ledger.entries();
    parts.set(`the undo list of ${fightId}`, JSON.stringify([ledger.depth, newest?.receipt]));
    // A waiting card that is posted again goes to the head of the queue, which nobody sees.
    const queued = ledger.jobs.map(({ receipt }) => JSON.stringify(receipt));
    parts.set(`the queue of ${fightId}`, queued.sort().join());
  }
  return parts;
}

/** How much of the text is quoted on each side of a difference. */
const CONTEXT = 60;

export function differenceBetween(found: Snapshot, expected: Snapshot): string | null {
  for (const [part, text] of found) {
    const other = expected.get(part) ?? "";
    if (text === other) continue;
    const at = text.split("").findIndex((letter, i) => letter !== other[i]);
    const around = (whole: string): string => whole.slice(Math.max(0, at - CONTEXT), at + CONTEXT);
    return `${part} has …${around(text)}… for …${around(other)}…`;
  }
  return null;
}
