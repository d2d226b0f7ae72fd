// An edit by hand is no action, but what the rules make of it can rest on one. Undoing that action takes it back too.
// An action of another fight is, to this one's undo list, the same as an edit.
import { rulesOf } from "../rules";
import type { Fight, Fighter } from "../rules/common/fight";
import { isOnActor } from "./change-fields";
import { type Change, reversed, withChanges } from "./changes";
import { holdsUp } from "./job";
import { changesOf, type Entry, type Ledger } from "./ledger";
import { ledgerIn, type Store } from "./store";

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
async function noteStatuses(store: Store, fightId: string, uuid: string, changes: Change[]): Promise<void> {
  const ledger = ledgerIn(store, fightId);
  let age = 0;
  for (const entry of ledger.entries()) {
    const fighter = entry.receipt?.cast.find((member) => member.uuid === uuid)?.id;
    const earlier = changesOf(entry).filter((change) => change.group === "statuses" && change.fighter === fighter);
    if (fighter && earlier.length > 0) {
      const later = changes.map((change) => ({ ...change, fighter }));
      const reverses = later.some((change) => earlier.some((each) => isSameField(each, change)));
      if (reverses) await store.save(fightId, ledger.replacing(age, withFollowed(entry, later)));
      return;
    }
    age++;
  }
}

/** A side is closed, or an engagement ended, by the state that the newest action left. Who has joined stays. */
async function noteEncounter(store: Store, fightId: string, changes: readonly Change[]): Promise<void> {
  // A count that has moved from an actor into its combatant would be lost.
  const moved = changes.filter(({ group }) => group === "carried").map(({ fighter }) => fighter);
  const own = changes.filter(
    (change) => !isOnActor(change) && change.key !== "joined" && !moved.includes(change.fighter),
  );
  if (own.length === 0) return;
  const ledger = ledgerIn(store, fightId);
  const [newest] = ledger.entries();
  if (newest) await store.save(fightId, ledger.replacing(0, withFollowed(newest, own)));
}

/** Notes changed statuses on the actions in `fightIds` that they reverse. */
export async function noteReversals(
  store: Store,
  fightIds: readonly string[],
  cast: readonly Pick<Fighter, "id" | "uuid">[],
  changes: readonly Change[],
): Promise<void> {
  for (const { id, uuid } of cast) {
    const own = changes.filter(({ group, fighter }) => group === "statuses" && fighter === id);
    if (own.length > 0) for (const fightId of fightIds) await noteStatuses(store, fightId, uuid, own);
  }
}

/** `changes` are what the rules have made of edits by hand. */
export async function noteFollowed(store: Store, fightId: string, fight: Fight, changes: Change[]): Promise<void> {
  await noteEncounter(store, fightId, changes);
  await noteReversals(store, store.fightIds(), fight.fighters, changes);
}

/** Opens a side again that edits alone have closed, so that the rules decide afresh now that there is another edit. */
export function withSidesReopened(fight: Fight, ledger: Ledger): Fight {
  const [newest] = fight.encounter.phase === "none" ? [] : ledger.entries();
  const closings = newest?.followed?.filter(
    ({ group, key }) => group === "encounter" && rulesOf(fight).phaseFields.includes(key),
  );
  return closings?.length && !ledger.jobs.some(holdsUp) ? withChanges(fight, closings.map(reversed)) : fight;
}
