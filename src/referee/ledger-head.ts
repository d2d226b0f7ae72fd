// What every seat reads of a ledger. None of it grows with the fight. `ledger.ts` adds the undo list and the writes.
import type * as v from "valibot";
import { readStored } from "../rules/common/stored";
import type { Job } from "./job";
import type { Commit } from "./ledger";
import { unpacked } from "./packed";
import { fromStored } from "./spelling";
import { LEDGER_SCHEMAS } from "./stored";

/**
 * A ledger as it is stored: texts of JSON, plain or packed, by key. A write then sends only the keys that changed,
 * however long the undo list is, and Foundry neither merges the values nor expands the dots in them.
 */
export type LedgerJson = Readonly<Record<string, string | null | undefined>>;

export const readText = <T>(schema: v.GenericSchema<T, unknown>, text: unknown, primer?: string): T | null =>
  readStored(schema, unpacked(text, primer), fromStored);

/** The ids of the latest requests are in `seen`. Once that is full, it replaces the oldest of these. */
export const SEEN_PAGES = Array.from({ length: 10 }, (_, page) => `seen${page}`);

/** The queue, the unfinished commit and the latest requests of one fight. A damaged text reads as an empty one. */
export class LedgerHead {
  constructor(protected readonly ledgerJson: LedgerJson) {}

  get jobs(): Job[] {
    return readText(LEDGER_SCHEMAS.jobs, this.ledgerJson.jobs) ?? [];
  }

  get commit(): Commit | null {
    return readText(LEDGER_SCHEMAS.commit, this.ledgerJson.commit);
  }

  hasSeen(requestId: string): boolean {
    return ["seen", ...SEEN_PAGES].some((key) => String(this.ledgerJson[key]).includes(`"${requestId}"`));
  }
}
