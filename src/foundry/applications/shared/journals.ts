// Opens the rules and the guides in our compendiums.
import type { GameId } from "../../../rules/common/games";
import { contentLanguage, notify, SYSTEM, t, world } from "../../core/system";

/** What the build puts on entries and pages, so that nothing is found by its name. */
interface JournalFlags {
  reader?: "gm" | "player";
  rules?: string[];
  /** The rulings on talents, which both games have beside their own rules. */
  house?: boolean;
}

const flagsOf = ({ flags }: { flags: object }): JournalFlags => (flags as { senretsu?: JournalFlags }).senretsu ?? {};

async function entriesOf(name: string): Promise<JournalEntry.Implementation[]> {
  const pack = world().packs.get(`${SYSTEM}.${name}-${contentLanguage()}`);
  // `getDocuments` would make new documents, and so a second window for a journal that is open (foundryvtt#13679).
  const entries = await Promise.all(pack?.index.map(({ _id }) => pack.getDocument(_id)) ?? []);
  return entries.filter((entry) => entry instanceof JournalEntry);
}

/** The render options with which core's journal sheet opens at a heading. */
interface Bookmark {
  pageId: string | null;
  anchor: string;
}

async function show(entry: JournalEntry.Implementation | undefined, bookmark?: Bookmark): Promise<void> {
  const sheet = entry?.sheet as { render(options: object): Promise<unknown> } | null | undefined;
  if (sheet) await sheet.render({ force: true, ...bookmark });
  else notify("warn", t("Notice.noJournal"));
}

/** Opens a game's rules in the user's language, at a rule such as "A17" if one is given. */
export async function openRules(game: GameId, rule = ""): Promise<void> {
  const entries = await entriesOf(`${game}-rules`);
  const page = entries.flatMap(({ pages }) => pages.contents).find((each) => flagsOf(each).rules?.includes(rule));
  const entry = page?.parent ?? entries.find((each) => !flagsOf(each).house);
  await show(entry, page && { pageId: page.id, anchor: `rule-${rule.toLowerCase()}` });
}

/** Opens the GM's guide for a GM, and the player's for a player. */
export async function openGuide(): Promise<void> {
  const reader = world().user.isGM ? "gm" : "player";
  await show((await entriesOf("guide")).find((entry) => flagsOf(entry).reader === reader));
}
