// The ids of the latest requests that a ledger remembers. They are never packed, so a sender can look at once.
import type { LedgerJson } from "./ledger";

/** The newest are in `seen`. Once that is full, it replaces the oldest of these. */
export const SEEN_PAGES = Array.from({ length: 10 }, (_, page) => `seen${page}`);

export const hasSeen = (ledgerJson: LedgerJson, requestId: string): boolean =>
  ["seen", ...SEEN_PAGES].some((key) => String(ledgerJson[key]).includes(`"${requestId}"`));
