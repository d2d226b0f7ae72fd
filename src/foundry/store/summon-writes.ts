// A summoned monster is made as a reinforcement, which arrives with the encounter's own write.
import type { Summoned } from "../../rules/common/fight";
import { SYSTEM, world } from "../core/system";
import { publicName } from "./appearance";
import { monsterAt } from "./bestiary";
import { AS_COPIES, copyData, sweepCopies } from "./copies";
import { encounterData } from "./encounter-data";

const summonedIn = (combat: Combat.Implementation): string[] =>
  encounterData(combat).encounter.summoned?.map(({ id }) => id) ?? [];

/** Deletes those whose summons has been undone, or was never finished, and their copies. */
export async function dismissStrays(combat: Combat.Implementation): Promise<void> {
  const summoned = summonedIn(combat);
  const strays = combat.combatants.filter(
    ({ id, flags }) => Boolean(flags[SYSTEM]?.summoned) && !summoned.includes(id ?? ""),
  );
  if (strays.length === 0) return;
  const copies = strays.map(({ actorId }) => actorId);
  await combat.deleteEmbeddedDocuments(
    "Combatant",
    strays.map(({ id }) => id ?? ""),
  );
  await sweepCopies(({ id }) => copies.includes(id));
}

/** Makes those of `summoned` that the encounter does not have yet. */
export async function prepareSummoned(combat: Combat.Implementation, summoned: readonly Summoned[]): Promise<void> {
  const known = summonedIn(combat);
  const due = summoned.flatMap((each) => {
    const monster = known.includes(each.id) ? null : monsterAt(each.uuid);
    return monster
      ? { ...each, copy: copyData(monster, { combat, name: publicName(monster), unlettered: true, hidden: false }) }
      : [];
  });
  if (due.length === 0) return;
  await dismissStrays(combat);
  await Actor.implementation.createDocuments(
    due.map(({ copy }) => copy),
    { [AS_COPIES]: true, keepId: true } as object,
  );
  const combatants = due
    .filter(({ copy }) => world().actors.has(String(copy._id)))
    .map(({ id, side, rank, copy }) => ({
      _id: id,
      actorId: String(copy._id),
      hidden: true,
      flags: { [SYSTEM]: { side, rank, reserve: true, summoned: true } },
    }));
  await combat.createEmbeddedDocuments("Combatant", combatants, { keepId: true });
}
