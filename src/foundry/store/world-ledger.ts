// Reads the ledger of play outside any encounter. A setting is sent whole, so what seldom changes is on shelves.
import * as v from "valibot";
import type { LedgerJson } from "../../referee/ledger";
import { stableId } from "../../rules/common/stable-id";
import { readStored } from "../../rules/common/stored";
import { SHELVES } from "../core/settings";
import { SYSTEM, world } from "../core/system";

/** Where one text of the ledger is kept. */
export interface Place {
  shelf: number;
  /** Of the text. A late write from a tab that has lost the writing could have put another there. */
  checksum: string;
  text: string;
}

interface WorldLedger {
  /** Null if the whole setting is damaged. */
  ledgerJson: LedgerJson | null;
  places: Place[];
}

export const checksumOf = (text: string): string => stableId(text).slice(0, 4);

export function textOnShelf(shelf: number): string {
  const key = SHELVES[shelf];
  return key ? world().settings.get(SYSTEM, key) : "";
}

const WRONG = "?";

/** A wrong text is made unreadable, so that it counts as damaged and is never undone in the right one's stead. */
function placeOf(shelf: number, checksum: string, known: readonly Place[]): Place {
  const place = known.find((each) => each.shelf === shelf && each.checksum === checksum);
  // The right text may have come since.
  if (place && !place.text.startsWith(WRONG)) return place;
  const text = textOnShelf(shelf);
  return { shelf, checksum, text: checksumOf(text) === checksum ? text : WRONG + text };
}

const settingSchema = v.record(v.string(), v.nullish(v.string()));

/** The setting holds texts by key, and under `shelved` a `key:shelf:checksum` for each of the others. */
function read(setting: string, known: readonly Place[]): WorldLedger {
  const stored = readStored(settingSchema, setting);
  if (!stored) return { ledgerJson: null, places: [] };
  const { shelved, ...ledgerJson } = stored;
  const places: Place[] = [];
  for (const [, key = "", shelf, checksum = ""] of shelved?.matchAll(/(\w+):(\d+):(\w+)/g) ?? []) {
    const place = placeOf(Number(shelf), checksum, known);
    places.push(place);
    ledgerJson[key] ??= place.text;
  }
  return { ledgerJson, places };
}

/** It is read many times for each request and each redraw. */
let latest: WorldLedger & { setting: string } = { setting: "{}", ledgerJson: {}, places: [] };

export function worldLedger(): WorldLedger {
  const setting = world().settings.get(SYSTEM, "ledger");
  if (setting !== latest.setting) latest = { setting, ...read(setting, latest.places) };
  return latest;
}
