import * as v from "valibot";
import { Ledger, type Pages } from "../../referee/ledger";
import { WORLD } from "../../referee/requests";
import type { Store } from "../../referee/store";
import type { Fight, GameId } from "../../rules/common/fight";
import type { Reason } from "../../rules/common/rule-set";
import { readStored } from "../../rules/common/stored";
import { reasonText } from "../../view/viewer";
import { throwDice } from "../dice/throw";
import { notify, SYSTEM, viewer, world } from "../system";
import { writeActors } from "./actor-writes";
import { markCard, showCard } from "./cards";
import { confirmed, refusable } from "./confirmed";
import { saveEncounter } from "./encounter-writes";
import { combatAt, encounterData, loadFight, ownCombats } from "./fights";

const pagesSchema = v.record(v.string(), v.nullish(v.string()));

/** It is read many times for each request, and can be long. */
let worldLedger: { text: string; pages: Pages | null } = { text: "{}", pages: {} };

/** Null if the whole setting is damaged. */
export function worldPages(): Pages | null {
  const text = world().settings.get(SYSTEM, "ledger");
  if (text !== worldLedger.text) worldLedger = { text, pages: readStored(pagesSchema, text) };
  return worldLedger.pages;
}

export function pagesAt(place: string): Pages {
  if (place === WORLD) return worldPages() ?? {};
  const combat = combatAt(place);
  return combat ? encounterData(combat).ledger : {};
}

export const places = (): string[] => [WORLD, ...ownCombats().map(({ uuid }) => uuid)];

export const ledgerAt = (place: string): Ledger => new Ledger(pagesAt(place));

async function saveWorld(pages: Pages): Promise<void> {
  const kept = Object.entries({ ...pagesAt(WORLD), ...pages }).filter(([, text]) => text);
  await world().settings.set(SYSTEM, "ledger", JSON.stringify(Object.fromEntries(kept)));
}

async function save(place: string, pages: Pages, fight: Fight | undefined, isRepeat: boolean): Promise<void> {
  const combat = combatAt(place);
  if (combat) await saveEncounter(combat, pages, fight, isRepeat);
  else if (place === WORLD) await saveWorld(pages);
}

export interface Writer {
  /** Throws once this tab may no longer write. */
  guard(): void;
  /** Whether other requests are waiting, so that no time should go on dice. */
  isHurried(): boolean;
}

function report(place: string, game: GameId, reason: Reason): void {
  if (reason.data?.error) console.error(reason.data.error);
  const fight = loadFight(place, game, reason.who ? [reason.who] : []);
  // A write to an encounter that has just been deleted fails too, and is no news.
  if (fight) notify("warn", reasonText(viewer(), fight, reason));
}

export function documentStore({ guard, isHurried }: Writer): Store {
  /** A card only displays, so one that is deleted in mid-write, or never confirmed, must not stop its action. */
  const display = (write: () => Promise<void>): Promise<void> => {
    guard();
    return confirmed(write, guard).catch((error: unknown) => console.warn(error));
  };
  return {
    load: loadFight,
    places,
    pages: pagesAt,
    save: (place, pages, fight) => confirmed((_, isRepeat) => refusable(save(place, pages, fight, isRepeat)), guard),
    async writeActors(fight, changes) {
      let wasRepeated = false;
      await confirmed((beforeWrite, isRepeat) => {
        wasRepeated = isRepeat;
        return writeActors(fight, changes, { guard: beforeWrite, isRepeat });
      }, guard);
      return wasRepeated ? "unseen" : "seen";
    },
    showCard: (place, job, state) => display(() => showCard(place, job, state, isHurried())),
    markCard: (card, state) => display(() => markCard(card, state)),
    hasCard: (card) => world().messages.has(card),
    report,
    roll: throwDice,
    newId: () => foundry.utils.randomID(),
  };
}

/** For a plain check while no GM is online: its owner writes the card and any SP, and the ledger is in memory. */
export function ownStore(): Store {
  let pages: Pages = {};
  return {
    ...documentStore({ guard: () => undefined, isHurried: () => false }),
    places: () => [],
    pages: () => pages,
    save: async (_, patch) => void (pages = { ...pages, ...patch }),
  };
}
