// C3: monsters that a trigger brings into the fight.
import { note } from "./effects";
import { draftOf, type Fight, type Fighter, findFighter, MAX_FIGHTERS, type Side, type Summoned } from "./fight";
import { stableId } from "./stable-id";

/** They become fighters once the action is over, so nothing else of it can reach them. */
export function summon(fight: Fight, summoner: Fighter, side: Side, uuid: string, wanted: number): void {
  const { encounter, fighters, reserves = 0, bestiary } = fight;
  const monster = bestiary?.[uuid];
  if (!monster) return;
  const room = Math.max(0, MAX_FIGHTERS - fighters.length - reserves - (fight.summoning?.length ?? 0));
  const count = Math.min(wanted, room);
  const newcomers = Array.from({ length: count }, (_, i): Summoned => {
    const id = stableId(`${encounter.summoned.length + i}/${uuid}`);
    return { id, uuid, side, rank: monster.combatant.rank };
  });
  encounter.summoned = [...encounter.summoned, ...newcomers];
  encounter.arrived = [...encounter.arrived, ...newcomers.map(({ id }) => id)];
  fight.summoning = [...(fight.summoning ?? []), ...newcomers];
  const listed = newcomers.map(({ id }) => id);
  // A trap has no bearer, and its victim stands in.
  const key = side === summoner.combatant.side ? "summoned" : "summonedByTrap";
  if (count > 0) note(fight, key, { who: summoner.id, listed, data: { name: monster.name, count } });
  if (count < wanted) note(fight, "noRoom", { data: { max: MAX_FIGHTERS } });
}

/** For a draft, whose list of fighters is its own. */
export function admitSummoned(fight: Fight): void {
  for (const { id, uuid, side, rank } of fight.summoning ?? []) {
    const monster = fight.bestiary?.[uuid];
    if (!monster || findFighter(fight, id)) continue;
    const newcomer = { ...monster, id, combatant: { ...monster.combatant, side, rank } };
    (fight.fighters as Fighter[]).push(...draftOf({ ...fight, fighters: [newcomer] }).fighters);
  }
  fight.summoning &&= undefined;
}

/** An undo has left the encounter with `summoned`, and takes the others out of a draft. */
export function dismissAllBut(fight: Fight, summoned: readonly Summoned[]): void {
  const staying = new Set(summoned.map(({ id }) => id));
  const leaving = new Set(fight.encounter.summoned.flatMap(({ id }) => (staying.has(id) ? [] : id)));
  Object.assign(fight, { fighters: fight.fighters.filter(({ id }) => !leaving.has(id)) });
}
