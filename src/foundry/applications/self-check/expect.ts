// The self-check's assertions. Each throws a sentence for the report.
import { t } from "../../core/system";

/** `what` is a name from the code, for whoever reads the report to look up. */
export function expectSame(what: string, found: unknown, expected: unknown): void {
  const [one, other] = [JSON.stringify(found), JSON.stringify(expected)];
  if (one !== other) throw new Error(t("SelfCheck.differs", { what, found: String(one), expected: String(other) }));
}

export function required<T>(what: string, value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error(t("SelfCheck.missing", { what }));
  return value;
}

const POLL_MS = 100;
const POLLS = 300;

export async function until(what: string, isThere: () => boolean): Promise<void> {
  for (let poll = 0; poll < POLLS; poll++) {
    if (isThere()) return;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  if (!isThere()) throw new Error(t("SelfCheck.missing", { what }));
}
