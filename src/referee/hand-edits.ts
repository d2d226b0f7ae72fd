// An edit by hand is no action, but what the rules make of it can rest on one. Undoing that action takes it back too.
import { type Fight, findFighter } from "../rules/common/fight";
import { type Change, isOnActor } from "./changes";
import { changesOf, type Entry, Ledger } from "./ledger";
import type { Store } from "./store";

const isSameField = (one: Change, other: Change): boolean =>
  one.group === other.group && one.fighter === other.fighter && one.key === other.key;

/** Each field stands once, with its oldest value before and its newest after. */
function withFollowed(entry: Entry, changes: readonly Change[]): Entry {
  const { followed = [] } = entry;
  const added = changes.map((change) => ({
    ...change,
    before: (followed.find((each) => isSameField(each, change)) ?? change).before,
  }));
  const others = followed.filter((each) => !changes.some((change) => isSameField(each, change)));
  return { ...entry, followed: [...added, ...others] };
}

/** A fighter who is given HP again wakes, and lies prone only because the newest action on its statuses felled it. */
async function noteStatuses(store: Store, place: string, uuid: string | undefined, changes: Change[]): Promise<void> {
  const ledger = new Ledger(store.pages(place));
  let age = 0;
  for (const entry of ledger.entries()) {
    const fighter = entry.receipt?.cast.find((member) => member.uuid === uuid)?.id;
    const earlier = changesOf(entry).filter((change) => change.group === "statuses" && change.fighter === fighter);
    if (fighter && earlier.length > 0) {
      const later = changes.map((change) => ({ ...change, fighter }));
      const reverses = later.some((change) => earlier.some((each) => isSameField(each, change)));
      if (reverses) await store.save(place, ledger.replacing(age, withFollowed(entry, later)));
      return;
    }
    age++;
  }
}

/** A side is closed, or an engagement ended, by the state that the newest action left. Who has joined stays. */
async function noteEncounter(store: Store, place: string, changes: readonly Change[]): Promise<void> {
  const own = changes.filter((change) => !isOnActor(change) && change.key !== "joined");
  if (own.length === 0) return;
  const ledger = new Ledger(store.pages(place));
  const [newest] = ledger.entries();
  if (newest) await store.save(place, ledger.replacing(0, withFollowed(newest, own)));
}

/** `changes` are what the rules have made of edits by hand. */
export async function noteFollowed(store: Store, place: string, fight: Fight, changes: Change[]): Promise<void> {
  await noteEncounter(store, place, changes);
  const statuses = changes.filter(({ group }) => group === "statuses");
  for (const id of new Set(statuses.map(({ fighter }) => fighter))) {
    const own = statuses.filter(({ fighter }) => fighter === id);
    for (const each of store.places()) await noteStatuses(store, each, findFighter(fight, id)?.uuid, own);
  }
}
