// Damaged data is read as if it were absent, and is soon written over. The GM is told, and a journal keeps its text.
import { joinList } from "../../text/translate";
import { isFormatUsable } from "./migration";
import { inBackground, SYSTEM, t, world } from "./system";

interface Damage {
  label: string;
  text: string;
}

/** So that damage that is found together makes one journal and one message. */
const GATHER_MS = 200;

const known = new Set<string>();
let found: Damage[] = [];

/** The page shows the text, and its flag has it to the letter. */
const pageOf = ({ label, text }: Damage): JournalEntryPage.CreateData => ({
  name: label,
  type: "text",
  text: { content: `<pre>${foundry.utils.escapeHTML(text)}</pre>` },
  flags: { [SYSTEM]: { damaged: text } } as JournalEntryPage.CreateData["flags"],
});

function copiedTexts(): Set<unknown> {
  const pages = world().journal.contents.flatMap((journal) => journal.pages.contents);
  return new Set(pages.map(({ flags }) => foundry.utils.getProperty(flags, `${SYSTEM}.damaged`)));
}

/** What has a copy has been told of before, and a damaged card can stay in the chat for good. */
async function copyAndTell(): Promise<void> {
  const copied = copiedTexts();
  const fresh = found.filter(({ text }) => !copied.has(text));
  found = [];
  if (fresh.length === 0) return;
  const name = t("Damaged.journal", { date: new Date().toLocaleString(world().i18n.lang) });
  const data = { name, pages: fresh.map(pageOf) } as JournalEntry.CreateData;
  const journal = await JournalEntry.implementation.create(data).catch((error: unknown) => console.warn(error));
  if (!journal) console.warn(fresh);
  const what = joinList(t, [...new Set(fresh.map(({ label }) => label))]);
  const text = t(journal ? "Damaged.kept" : "Damaged.notKept", { what, name });
  ui.notifications?.warn(foundry.utils.escapeHTML(text), { permanent: true, console: false });
}

/** Any seat may call this as often as it reads the text. The active GM's acts on it, once. */
export function keepDamaged(label: string, stored: unknown): void {
  const text = typeof stored === "string" ? stored : JSON.stringify(stored);
  // What a later release has stored is not damaged for being unreadable here.
  if (!world().user.isActiveGM || !isFormatUsable() || known.has(text)) return;
  known.add(text);
  found.push({ label, text });
  if (found.length === 1) setTimeout(() => inBackground(copyAndTell()), GATHER_MS);
}
