// A game's short scenario: its journal, its trap and saved encounters, and the starter party, brought into the world.
import type { GameId } from "../../../rules/common/games";
import { contentLanguage, SYSTEM, world } from "../../core/system";
import { gameOfType, isCharacterType } from "../../models/subtypes";
import { importData } from "../../store/copies";
import { scenarioJournal, scenarioOf } from "./scenario-journal";
import { importedStarter, starterFighters, takeUpGame } from "./starter";

const packId = (name: string): string => `${SYSTEM}.${name}-${contentLanguage()}`;

async function documentsIn<T>(name: string): Promise<T[]> {
  const pack = world().packs.get(packId(name));
  if (!pack) throw new Error(`There is no compendium "${name}".`);
  return (await pack.getDocuments()) as T[];
}

async function importParty(game: GameId): Promise<void> {
  const party = (await starterFighters(game)).filter(({ type }) => isCharacterType(type));
  const missing = party.filter((actor) => !importedStarter(actor));
  if (missing.length > 0) await Actor.implementation.createDocuments(missing.map(importData));
}

/** They keep their ids, which the journal's links name, and which are the same in both languages. */
async function importItems(game: GameId): Promise<void> {
  const { items } = world();
  const packed = await documentsIn<Item.Implementation>("scenario-items");
  const missing = packed.filter(({ id, type }) => gameOfType(type) === game && !items.has(id ?? ""));
  const sources = missing.map((item) => items.fromCompendium(item, { keepId: true }) as Item.CreateData);
  if (sources.length > 0) await Item.implementation.createDocuments(sources, { keepId: true });
}

/** Its links go to the world's trap and encounters, which the GM can edit. */
async function importJournal(game: GameId): Promise<void> {
  const entry = (await documentsIn<JournalEntry.Implementation>("scenarios")).find((each) => scenarioOf(each) === game);
  if (!entry) throw new Error(`There is no scenario for "${game}".`);
  const packed = JSON.stringify(world().journal.fromCompendium(entry, { keepId: true }));
  const source = JSON.parse(
    packed.replaceAll(`Compendium.${packId("scenario-items")}.`, ""),
  ) as JournalEntry.CreateData;
  await JournalEntry.implementation.create(source, { keepId: true });
}

/** Brings in only what the world lacks, and opens the journal. That comes last, so a load that was cut off can be repeated. */
export async function loadScenario(game: GameId): Promise<void> {
  const isNew = !scenarioJournal(game);
  if (isNew) {
    await takeUpGame(game);
    await importParty(game);
  }
  await importItems(game);
  if (isNew) await importJournal(game);
  const sheet = scenarioJournal(game)?.sheet as { render(options: object): Promise<unknown> } | null | undefined;
  await sheet?.render({ force: true });
}
