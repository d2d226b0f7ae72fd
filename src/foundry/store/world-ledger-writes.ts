// Saves the world's ledger. New texts go onto free shelves first, so the one write that lists them changes it all.
import { isSeldomWritten, type LedgerJson } from "../../referee/ledger";
import { SHELVES } from "../core/settings";
import { SYSTEM, world } from "../core/system";
import { refusable } from "./confirmed";
import { checksumOf, type Place, textOnShelf, worldLedger } from "./world-ledger";

/** Gives the places of those that have landed. */
async function shelve(texts: readonly string[], taken: readonly Place[]): Promise<Place[]> {
  const free = [...SHELVES.entries()].filter(([shelf]) => !taken.some((place) => place.shelf === shelf));
  const writes = free.slice(0, texts.length).map(async ([shelf, key], index): Promise<Place[]> => {
    const text = texts[index] ?? "";
    await refusable(world().settings.set(SYSTEM, key, text));
    return textOnShelf(shelf) === text ? [{ shelf, checksum: checksumOf(text), text }] : [];
  });
  return (await Promise.all(writes)).flat();
}

/** A text that has no place stays in the setting, as all those of an earlier release did. */
function settingOf(texts: readonly [string, string][], places: readonly Place[]): string {
  const inSetting: Record<string, string> = {};
  const shelved: string[] = [];
  for (const [key, text] of texts) {
    const place = isSeldomWritten(key) && places.find((each) => each.text === text);
    if (place) shelved.push(`${key}:${place.shelf}:${place.checksum}`);
    else inSetting[key] = text;
  }
  return JSON.stringify({ ...inSetting, shelved: shelved.join(" ") });
}

export async function saveWorldLedger(changed: LedgerJson, beforeWrite: () => void): Promise<void> {
  const { ledgerJson, places } = worldLedger();
  const texts = Object.entries({ ...ledgerJson, ...changed }).filter((each): each is [string, string] =>
    Boolean(each[1]),
  );
  const unshelved = texts
    .filter(([key, text]) => isSeldomWritten(key) && !places.some((place) => place.text === text))
    .map(([, text]) => text);
  const added = await shelve(unshelved, places);
  beforeWrite();
  await refusable(world().settings.set(SYSTEM, "ledger", settingOf(texts, [...places, ...added])));
}
